//! The room editor, for a browser without JavaScript.

use super::served;
use crate::support::Game;
use crate::support::http::Browser;
use crate::support::page::{Form, Page};
use crate::support::server::Server;

const HOME: &str = "/desk/drafts";
const ROOM: &str = "format = 1\nid = \"attic\"\ntitle = \"The <b>attic\"\nprize = 5000\n\n[[stage]]\nid = \"top\"\ntext = \"Dusty.\"\n\n\
    [[stage.thing]]\nid = \"hatch\"\nname = \"A <i>hatch\"\ntext = \"Say the word.\"\nlock = { answer = \"sesame\" }\n\
    hints = [\"It is {answer}.\"]\nexit = true\n";

fn host(game: &Game, server: &Server, id: &str) -> Browser {
    let browser = server.member(id);
    game.run(&["admin", "host", id], "").succeeded();
    browser
}

/// Sends a form with one file, and follows where it leads.
fn send_file<'a>(browser: &'a mut Browser, form: &Form, field: &str, name: &str, bytes: &[u8]) -> &'a Page {
    let head = |field: &str| format!("--cut\r\nContent-Disposition: form-data; name=\"{field}\"");
    let fields: String = form.fields.iter().map(|(name, value)| format!("{}\r\n\r\n{value}\r\n", head(name))).collect();
    let opening = format!("{fields}{}; filename=\"{name}\"\r\n\r\n", head(field));
    let body = [opening.as_bytes(), bytes, b"\r\n--cut--\r\n"].concat();
    let mut sender = browser.clone().with("content-type", "multipart/form-data; boundary=cut");
    browser.page = sender.request("POST", &form.action, &body).unwrap();
    match browser.page.header("location").map(str::to_owned) {
        Some(address) => browser.open(&address),
        None => &browser.page,
    }
}

fn upload<'a>(browser: &'a mut Browser, name: &str, bytes: impl AsRef<[u8]>) -> &'a Page {
    let form = browser.open(HOME).filling(&[("file", "")]);
    send_file(browser, &form, "file", name, bytes.as_ref())
}

/// The draft's form as a browser would send it for this button.
fn pressing(page: &Page, order: &str) -> Form {
    let mut form = page.filling(&[("revision", "")]);
    let revision = page.tags().find(|tag| tag.is("name", "revision")).unwrap().get("value").unwrap();
    form.fields.last_mut().unwrap().1 = revision;
    for area in page.tags().filter(|tag| tag.name() == "textarea") {
        let text = area.markup().strip_prefix('\n').unwrap_or(area.markup());
        let text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
        form.fields.push((area.get("name").unwrap(), text.replace('\n', "\r\n")));
    }
    form.fields.push(("do".to_owned(), order.to_owned()));
    form
}

/// With the `nth` field of that name changed.
fn typing(mut form: Form, name: &str, nth: usize, value: &str) -> Form {
    form.fields.iter_mut().filter(|(known, _)| known == name).nth(nth).unwrap().1 = value.to_owned();
    form
}

fn press<'a>(browser: &'a mut Browser, order: &str) -> &'a Page {
    browser.submit(&pressing(&browser.page, order))
}

#[test]
fn a_sheet_of_ten_questions_becomes_an_event() {
    let (game, server) = served();
    let mut mina = host(&game, &server, "mina");
    let rows: String = (1..=10).map(|number| format!("Which word is number {number}?,word{number}\n")).collect();
    upload(&mut mina, "Week 3.csv", format!("question,answer\nDiscuss.,\n{rows}")).shows("Discuss.").shows("no answer");
    press(&mut mina, "event").refused("not ready");
    press(&mut mina, "remove-1").shows("Ready: 10 questions in 3 stages").lacks("Discuss.");
    let desk = press(&mut mina, "event").accepted();
    assert!(desk.html().contains("<option value=\"week-3\" selected>Week 3"), "{}", desk.html());
    let mut plan = desk.filling(&[("team_size", "1")]);
    plan.fields.push(("room".to_owned(), "week-3".to_owned()));
    assert!(mina.submit(&plan).accepted().shows("Week 3").path().starts_with("/desk/events/"));
}

#[test]
fn a_grid_names_the_row_to_mend_and_outlasts_the_server() {
    let (game, mut server) = served();
    let mut mina = host(&game, &server, "mina");
    let mut begin = mina.open(HOME).filling(&[("file", "")]);
    begin.fields.push(("do".to_owned(), "grid".to_owned()));
    mina.submit(&begin).shows("Type a question and its answer.");
    let form = typing(pressing(&mina.page, "add"), "question", 0, "Capital of Peru?");
    let form = typing(typing(form, "answer", 0, "Lima"), "question", 2, "</textarea> 수도는?");
    mina.submit(&form).refused("not ready").shows("Row 2 It has no answer.").shows("1 problem to mend");
    assert_eq!(game.number("SELECT count(*) FROM rooms"), 0);
    server.restart(&game);
    mina.reload().shows("</textarea> 수도는?");
    press(&mut mina, "remove-2").shows("Ready: 1 question in 1 stage").lacks("수도는");
    press(&mut mina, "text").accepted().shows("lock.answer").shows("Ready: 1 stage, 2 things");
}

#[test]
fn a_texts_problem_has_its_line_and_the_download_is_the_text() {
    let (game, server) = served();
    let mut mina = host(&game, &server, "mina");
    let page = upload(&mut mina, "attic.txt", ROOM.replace("hints", "hnits"));
    page.shows("Line 15").shows("Did you mean \"hints\"?");
    let address = page.path().to_owned();
    mina.submit(&typing(pressing(&mina.page, "check"), "text", 0, ROOM)).shows("A <i>hatch").lacks("<i>");
    let file = press(&mut mina, "download");
    assert_eq!(file.html(), ROOM);
    assert!(file.header("content-disposition").unwrap().ends_with("''attic.toml"));
    mina.open(&address).shows("Not on the list of rooms yet.");
}

#[test]
fn what_a_grid_would_lose_opens_as_text() {
    let (game, server) = served();
    let mut mina = host(&game, &server, "mina");
    upload(&mut mina, "plain.gift", "A young frog is a {=tadpole =polliwog}.").shows("Ready: 1 question");
    upload(&mut mina, "rich.gift", "A young frog is a {=tadpole ~%0%calf#That is a cow.}")
        .shows("That is a cow.")
        .shows("[[stage]]");
}

#[test]
fn bad_uploads_are_refused_with_the_cause() {
    let (game, server) = served();
    let mut mina = host(&game, &server, "mina");
    let too_big = vec![b'a'; (4 << 20) + 1];
    for (name, bytes, cause) in [
        ("empty.csv", &b""[..], "There are no questions"),
        ("letter.pdf", b"%PDF-1.4", "neither plain text nor an xlsx"),
        ("cut.xlsx", b"PK\x03\x04\x14\0", "damaged"),
        ("essay.gift", b"Discuss. {}", "It is an essay"),
        ("<b>.toml", b"a\0b\0\0\0c", "<b>.toml is not plain text"),
        ("big.csv", &too_big, "larger than 4 MiB"),
        ("big.toml", &too_big, "limit for a room is 4 MiB"),
    ] {
        upload(&mut mina, name, bytes).refused(cause);
    }
    assert_eq!(game.number("SELECT count(*) FROM drafts"), 0);
}

#[test]
fn a_trial_is_played_to_the_end_and_stores_nothing() {
    let (game, server) = served();
    let mut mina = host(&game, &server, "mina");
    let draft = upload(&mut mina, "attic.toml", ROOM).path().to_owned();
    let money = game.money("mina");
    press(&mut mina, "try").shows("Nothing is paid or ranked.").shows("Dusty.");
    assert!(mina.play("hatch\nnotes\nback\nwrong").path().starts_with(&format!("{draft}/try/run/")));
    mina.play("sesame").shows("Back to the editor");
    assert_eq!(mina.page.path(), format!("{draft}/try"));
    assert_eq!((game.money("mina"), game.number("SELECT count(*) FROM runs")), (money, 0));
    mina.open("/").offers("logout");
    mina.open(&format!("{draft}/try/shop")).has_status(404);
}

#[test]
fn a_draft_and_its_room_are_out_of_everyone_elses_reach() {
    let (game, server) = served();
    let (mut mina, mut joon) = (host(&game, &server, "mina"), host(&game, &server, "joon"));
    let draft = upload(&mut mina, "secret.toml", ROOM).path().to_owned();
    let forms = ["check", "add", "delete"].map(|order| typing(pressing(&mina.page, order), "text", 0, "gone"));
    for mut other in [joon.clone(), server.member("pupil"), server.browser()] {
        other.open(HOME).lacks("secret");
        for page in ["", "/file", "/try"] {
            other.open(&format!("{draft}{page}")).has_status(403).lacks("sesame");
        }
        for form in forms.iter().cloned().chain([Form { action: format!("{draft}/check"), ..forms[0].clone() }]) {
            assert_eq!(other.submit(&form).alerts().len(), 1);
        }
    }
    mina.reload().shows("sesame");
    press(&mut mina, "add").shows("Added the room attic.");
    upload(&mut joon, "mine.toml", ROOM.replace("sesame", "barley"));
    press(&mut joon, "event").refused("belongs to a room that is not yours");
    assert_eq!(game.number("SELECT count(*) FROM room_texts WHERE source LIKE '%barley%'"), 0);
}

#[test]
fn a_second_tab_overwrites_only_when_told_to() {
    let (game, server) = served();
    let mut mina = host(&game, &server, "mina");
    upload(&mut mina, "attic.toml", ROOM);
    let mut other_tab = mina.clone();
    other_tab.reload();
    mina.submit(&typing(pressing(&mina.page, "check"), "text", 0, "# from the first"));
    other_tab.submit(&typing(pressing(&other_tab.page, "check"), "text", 0, "# from the second"));
    press(&mut other_tab, "check").refused("changed in another tab").shows("# from the second");
    mina.reload().shows("# from the first");
    press(&mut other_tab, "overwrite").accepted();
    mina.reload().shows("# from the second");
}

#[test]
fn a_double_tap_makes_one_draft_and_looking_changes_nothing() {
    let (game, server) = served();
    let mut mina = host(&game, &server, "mina");
    let form = mina.open(HOME).filling(&[("file", "")]);
    for _ in 0..2 {
        send_file(&mut mina, &form, "file", "attic.toml", ROOM.as_bytes());
    }
    let (watcher, draft) = (game.sql(), mina.page.path().to_owned());
    let version = || watcher.query_row("PRAGMA data_version", [], |row| row.get::<_, i64>(0)).unwrap();
    let before = version();
    assert!(mina.crawl(&[HOME, &format!("{draft}?do=delete"), &format!("{draft}/file")]).len() > 3);
    assert_eq!((version(), game.number("SELECT count(*) FROM drafts")), (before, 1));
    let delete = pressing(&mina.page, "delete");
    for _ in 0..2 {
        mina.submit(&delete).accepted().shows("The draft is deleted.");
    }
}

#[test]
fn every_template_is_ready_for_two_hosts_to_add() {
    let (game, server) = served();
    for mut browser in [host(&game, &server, "mina"), host(&game, &server, "joon")] {
        for template in ["algebra", "science", "history"] {
            let mut begin = browser.open(HOME).filling(&[("file", "")]);
            begin.fields.push(("do".to_owned(), template.to_owned()));
            browser.submit(&begin).shows("Ready:");
            press(&mut browser, "add").accepted().shows("This version is on the list");
        }
    }
}

#[test]
fn a_picture_goes_from_a_grid_into_a_trial_a_download_and_the_room() {
    const SVG: &[u8] = b"<svg xmlns='http://www.w3.org/2000/svg'/>";
    let (game, server) = served();
    let (mut mina, mut joon) = (host(&game, &server, "mina"), host(&game, &server, "joon"));
    let draft = upload(&mut mina, "shapes.csv", "question,answer\nWhat is this?,a square\n").path().to_owned();
    let form = pressing(&mina.page, "picture");
    send_file(&mut mina, &form, "pictures", "notes.png", b"no picture").refused("is no picture");
    let form = pressing(&mina.page, "picture");
    send_file(&mut mina, &form, "pictures", "../Mina's.svg", SVG).accepted().shows("Added the picture -Mina-s.svg.");
    let chosen = |page: &Page, order: &str| {
        let mut form = pressing(page, order);
        let first_alt = form.fields.iter().position(|(name, _)| name == "alt").unwrap();
        form.fields.insert(first_alt, ("picture".to_owned(), "-Mina-s.svg".to_owned()));
        form
    };
    mina.submit(&chosen(&mina.page, "check")).shows("Say what its picture shows");
    mina.submit(&typing(chosen(&mina.page, "try"), "alt", 0, "Four {equal} sides"));
    let image = mina.choose("q1").tags().find(|tag| tag.is("alt", "Four {equal} sides")).unwrap().get("src").unwrap();
    assert_eq!(mina.open(&image).body, SVG);
    assert!(mina.page.header("content-security-policy").unwrap().starts_with("sandbox"));
    joon.open(&image).has_status(403);
    assert_eq!(game.number("SELECT count(*) FROM pictures"), 0);

    let packed = mina.open(&format!("{draft}/file")).body.clone();
    upload(&mut joon, "shapes.zip", &packed).shows("Ready:").shows("-Mina-s.svg");
    press(&mut joon, "add").accepted();
    assert_eq!(server.browser().open(&image[image.find("/pictures/").unwrap()..]).body, SVG);
    press(&mut joon, "drop--Mina-s.svg").shows("Add a file of exactly that name");
    upload(&mut joon, "cut.zip", &packed[..40]).refused("damaged zip");
}
