//! A seat's screens as a browser uses them: each answer goes to a screen that was rebuilt for it.

use crate::domain::{Language, RoomId};
use crate::screen::testing::Player;
use crate::screen::{Block, Context, Input, Medium, Next, Place, Reply, Tone, answer, answer_page, show};
use crate::service::gathering::Host;
use crate::service::gathering::host::{self, Order};
use crate::service::gathering::setup::{self, Plan};
use crate::service::library;
use crate::service::testing::World;

const SHED: &str = r#"
format = 1
id = "shed"
title = "Shed"
[[stage]]
id = "shed"
text = "Dark."
thing = [
  { id = "shelf", name = "Shelf", text = "Dust." },
  { id = "hook", name = "Hook", text = "A key.", item = "Key" },
  { id = "chest", name = "Chest", text = "It opens.", locked = "Locked.", use = "hook" },
  { id = "door", name = "Door", text = "Out.", needs = ["chest"], exit = true },
]
"#;

fn under_way(world: &World, room: &str) -> (Host, String) {
    let (host, plan) = (Host::Operator(world.backend.clone()), Plan::new(RoomId::new(room)));
    let code = setup::create(&host, &Plan { team_size: 2, ..plan }).unwrap().gathering.terms.code;
    host::steer(&host, &code, Order::Start).unwrap();
    (host, code)
}

fn joined(world: &World, fields: [&str; 3]) -> Player {
    let mut cx = Context::new(world.backend.clone(), Medium::Browser, Language::English, None);
    let form = show(&mut cx, &Place::Join(None)).unwrap();
    let reply = answer(&mut cx, &form, &Input::Fields(fields.map(str::to_owned).into())).unwrap();
    Player::arrive(cx, reply)
}

fn post(player: &mut Player, keyword: &str) -> Reply {
    let (place, seen) = (&player.screen.place, player.screen.seen.map(|seen| seen.turn));
    let mut now = show(&mut player.cx, place).unwrap();
    let is_same_place = now.place == *place;
    answer_page(&mut player.cx, &mut now, is_same_place, seen, &Input::Choice(keyword.to_owned())).unwrap()
}

#[test]
fn a_page_offers_the_teams_and_a_seat_sees_only_its_event() {
    let world = World::new();
    let (_, code) = under_way(&world, "locked-in");
    let mut ann = joined(&world, [&code, "Ann", "Owls"]);
    let asked = joined(&world, [&code, "", ""]).screen.form.unwrap().fields;
    assert_eq!((asked[1].name, &asked[1].choices[..]), ("team", &["Owls".to_owned()][..]));
    for place in [Place::Arcade, Place::Shop, Place::Hall(None), Place::Members(0), Place::SignUp, Place::Friends] {
        let screen = show(&mut ann.cx, &place).unwrap();
        assert!(screen.place == ann.screen.place && matches!(screen.lead[0], Block::Text(Tone::Error, _)), "{place:?}");
    }
}

#[test]
fn a_page_that_is_behind_is_told_of_the_pause_or_the_teammate() {
    let world = World::new();
    let (host, code) = under_way(&world, "locked-in");
    let [mut ann, mut ben] = ["Ann", "Ben"].map(|name| joined(&world, [&code, name, "Owls"]));
    ann.types("doors");
    assert!(matches!(post(&mut ben, "doors").next, Next::Go(place) if place == ann.screen.place));
    let right = host::walkthrough(&host, &code, "Owls", Language::English).unwrap().remove(1);
    host::steer(&host, &code, Order::Pause).unwrap();
    assert_eq!(post(&mut ann, &right).next, Next::Wait);
    host::steer(&host, &code, Order::Resume).unwrap();
    ben.screen = show(&mut ben.cx, &ann.screen.place).unwrap();
    ben.types(&right);
    assert!(matches!(&post(&mut ann, &right).news[..], [Block::Text(Tone::Good, _)]));
}

#[test]
fn a_page_tells_the_last_two_deeds_and_what_an_item_was_used_on() {
    let world = World::new();
    library::add(&world.backend, &crate::room::load(SHED).unwrap(), SHED).unwrap();
    let (_, code) = under_way(&world, "shed");
    let [mut ann, mut ben] = ["Ann", "Ben"].map(|name| joined(&world, [&code, name, "Owls"]));
    ann.types("shelf").types("hook").types("items").types("hook").types("chest");
    let notices = show(&mut ben.cx, &Place::Team).unwrap().team.unwrap().notices;
    let [found, used] = &notices[..] else { panic!("{notices:?}") };
    assert!(found.text.starts_with("Ann looked at: Hook."), "{found:?}");
    assert_eq!(used.text, "Ann used an item (Key): Chest.");
}
