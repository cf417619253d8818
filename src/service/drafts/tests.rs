use super::*;
use crate::repository::gatherings;
use crate::room;
use crate::service::testing::{World, refusal};

fn host(world: &World, id: &str) -> Host {
    let session = world.member(id);
    world.backend.database.write(|tx| gatherings::set_may_host(tx, session.member, true)).unwrap();
    Host::Member(session)
}

fn text(words: &str) -> Draft {
    Draft { name: "Cells".to_owned(), content: Content::Text(words.to_owned()) }
}

fn fresh(words: &str) -> Beginning {
    Beginning { draft: text(words), left_out: Vec::new(), pictures: Pictures::new() }
}

fn source(id: &str, title: &str) -> String {
    format!(
        "format = 1\nid = '{id}'\ntitle = '{title}'\n[[stage]]\nid = 's'\ntext = 'x'\nthing = [{{ id = 't', name = 'x', text = 'x', exit = true }}]"
    )
}

fn add(host: &Host, id: &str, title: &str) -> Result<bool> {
    let source = source(id, title);
    publish(host, &room::check(&source).room.unwrap(), &source, &Pictures::new())
}

#[test]
fn a_host_has_a_bounded_number_of_bounded_drafts() {
    let world = World::new();
    let (mina, joon) = (host(&world, "mina"), host(&world, "joon"));
    let ids: Vec<_> = (0..MOST).map(|_| create(&mina, &fresh("")).unwrap()).collect();
    assert_eq!(refusal(create(&mina, &fresh(""))), Snag::TooMany.into());
    assert_eq!(refusal(create(&joon, &fresh(&" ".repeat(BYTES + 1)))), Snag::TooBig.into());
    create(&joon, &fresh(&" ".repeat(BYTES))).unwrap();
    delete(&mina, ids[0]).unwrap();
    assert!(!ids.contains(&create(&mina, &fresh("")).unwrap()));
}

#[test]
fn a_page_saves_over_its_own_work_but_not_over_another_pages() {
    let host = Host::Operator(World::new().backend);
    let id = create(&host, &fresh("first")).unwrap();
    let save =
        |words: &str, revision: Option<i64>, writer: &str| save(&host, id, &text(words), Basis { revision, writer });
    save("first", Some(0), "idle").unwrap();
    save("second", Some(0), "one").unwrap();
    save("third", Some(0), "one").unwrap();
    assert_eq!(refusal(save("stale", Some(0), "two")), Snag::Changed.into());
    assert_eq!(open(&host, id).unwrap().draft, text("third"));
    save("insisted", None, "two").unwrap();
    assert_eq!(refusal(save("fourth", Some(0), "one")), Snag::Changed.into());
}

#[test]
fn only_its_host_and_the_operator_replace_a_room() {
    let world = World::new();
    let (mina, joon, operator) = (host(&world, "mina"), host(&world, "joon"), Host::Operator(world.backend.clone()));
    let taken = |id: &str| Snag::RoomTaken(RoomId::new(id)).into();
    assert!(!add(&mina, "cells", "Mina").unwrap() && !add(&operator, "atoms", "Operator").unwrap());
    for id in ["cells", "atoms", "locked-in"] {
        assert_eq!(refusal(add(&joon, id, "Joon")), taken(id));
        assert_eq!(refusal(withdraw(&joon, &RoomId::new(id))), taken(id));
    }
    assert_eq!(refusal(add(&operator, "locked-in", "Operator")), taken("locked-in"));
    assert!(add(&operator, "cells", "Mended").unwrap() && add(&mina, "cells", "Mina again").unwrap());
    let source = source("cells", "Mended from a file");
    library::add(&world.backend, &room::check(&source).room.unwrap(), &source).unwrap();
    withdraw(&mina, &RoomId::new("cells")).unwrap();
    assert!(!add(&joon, "cells", "Joon").unwrap());
}

#[test]
fn a_drafts_pictures_are_bounded_and_go_with_it() {
    let host = Host::Operator(World::new().backend);
    let svg = picture::Picture::prepare(b"<svg/>").unwrap();
    let named =
        |numbers: std::ops::Range<usize>| numbers.map(|number| (format!("{number}.svg"), svg.clone())).collect();
    let id = create(&host, &Beginning { pictures: named(1..limits::PICTURES), ..fresh("") }).unwrap();
    assert_eq!(refusal(pictures::add(&host, id, &named(100..102))), Snag::TooManyPictures("101.svg".to_owned()).into());
    pictures::add(&host, id, &named(0..2)).unwrap();
    assert_eq!(pictures::load(&host, id, |_| true).unwrap(), named(0..limits::PICTURES));
    delete(&host, id).unwrap();
    assert_eq!(host.backend().database.read(|tx| drafts::pictures(tx, id)).unwrap(), []);
}
