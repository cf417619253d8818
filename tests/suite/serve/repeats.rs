//! Reload, Back, a second tab, a double tap and a restart each lose nothing and repeat nothing.

use std::sync::Barrier;
use std::thread;

use super::{among_widgets, served, turns};
use crate::support::PASSWORD;
use crate::support::http::Browser;
use crate::support::page::Form;

const STALE: &str = "moved on elsewhere";

/// Sends the form several times at once. Each tap must land on the one result.
fn tap_at_once(browser: &mut Browser, form: &Form) {
    const TAPS: usize = 6;
    let ready = Barrier::new(TAPS);
    let tap = || {
        let mut tab = browser.clone();
        ready.wait();
        tab.submit(form).accepted();
        tab
    };
    let mut tabs = thread::scope(|scope| [(); TAPS].map(|()| scope.spawn(tap)).map(|tap| tap.join().unwrap()).to_vec());
    assert!(tabs.iter().all(|tab| tab.page.text() == tabs[0].page.text() && tab.cookies == tabs[0].cookies));
    *browser = tabs.remove(0);
}

#[test]
fn a_reload_tells_the_same_and_does_nothing() {
    let (game, server) = served();
    let mut browser = server.member("mina");
    let told = browser.play("play\nlocked-in\ndoors\ngolden").shows("+50,000").text();
    let before = turns(&game);
    assert_eq!(browser.reload().text(), told);
    assert_eq!((turns(&game), game.money("mina")), (before, 50_000));
}

#[test]
fn a_double_tap_counts_once_whatever_it_is_on() {
    let (game, server) = served();
    let mut browser = server.browser();
    let sign_up = browser.open("/signup").filling(&[("id", "mina"), ("password", PASSWORD), ("again", PASSWORD)]);
    tap_at_once(&mut browser, &sign_up);
    for keyword in ["play", "locked-in", "doors", "golden", "hint"] {
        if keyword == "play" {
            browser.choose(keyword);
        } else {
            let form = browser.page.pressing(keyword);
            tap_at_once(&mut browser, &form);
        }
    }
    browser.page.shows("Hint 1 of").lacks("Hint 2 of");
    assert_eq!(game.money("mina"), 50_000);
    let roll = browser.play("back\nleave\narcade\nbowling").filling(&[("answer", "0")]);
    let before = turns(&game);
    tap_at_once(&mut browser, &roll);
    browser.submit(&roll).accepted();
    assert_eq!(turns(&game), before + 1);
    browser.open("/profile/password");
    let change = browser.page.filling(&[("current", PASSWORD), ("password", "new words"), ("again", "new words")]);
    tap_at_once(&mut browser, &change);
    browser.open("/profile").accepted();
}

#[test]
fn a_form_from_an_old_page_is_not_played_again() {
    let (game, server) = served();
    let mut browser = among_widgets(&game, &server, "mina");
    let (wrong, hint) = (browser.choose("safe").filling(&[("answer", "11111")]), browser.page.pressing("hint"));
    browser.submit(&wrong).shows("It stays shut.");
    browser.play("22222");
    let before = turns(&game);
    browser.submit(&wrong).shows("It stays shut.");
    browser.submit(&hint).refused(STALE).lacks("SECRET");
    assert_eq!(turns(&game), before);
    let late = browser.page.filling(&[("answer", "33333")]);
    browser.play("73914").shows("SECRET contents");
    browser.submit(&late).refused(STALE).offers("parrot");
}

#[test]
fn a_second_tab_is_brought_up_to_date_and_plays_on() {
    let (game, server) = served();
    let mut first = server.member("mina");
    first.play("play\nlocked-in\ndoors");
    let mut second = first.clone();
    first.play("grey");
    second.choose("golden").refused(STALE).shows("The staff kitchen");
    assert_eq!(game.money("mina"), 0);
    second.play("fridge").shows("Colin");
    first.choose("table").refused(STALE);
    first.play("table\ntin").shows("sticky key");
}

#[test]
fn what_one_tab_was_told_outlasts_a_move_in_another() {
    let (_game, server) = served();
    let mut room = server.member("mina");
    let golden = room.play("play\nlocked-in\ndoors").pressing("golden");
    let told = room.submit(&golden).shows("+50,000").text();
    let mut profile = room.clone();
    profile.open("/profile/grades");
    profile.play("locked-in:gravy-boat");
    assert_eq!(room.reload().text(), told);
    assert_eq!(room.submit(&golden).text(), told);
}

#[test]
fn what_a_member_was_told_is_not_shown_to_the_next_at_that_browser() {
    let (_game, server) = served();
    let mut browser = server.member("mina");
    let address = browser.play("play\nlocked-in\ndoors\ngolden").shows("+50,000").address.clone();
    browser.open("/");
    browser.choose("logout");
    browser.open(&address).lacks("50,000");
    browser.sign_up("jun").accepted();
    browser.open(&address).lacks("50,000");
}

#[test]
fn a_page_from_before_a_restart_works_once() {
    let (game, mut server) = served();
    let mut browser = server.member("mina");
    let enter = browser.choose("play").pressing("locked-in");
    browser.submit(&enter);
    let golden = browser.play("doors").pressing("golden");
    server.restart(&game);
    browser.submit(&golden).accepted().shows("+50,000");
    let buy = browser.open("/shop/beggar").pressing("yes");
    browser.submit(&buy).accepted();
    let before = (turns(&game), game.money("mina"));
    server.restart(&game);
    browser.submit(&golden).refused(STALE);
    browser.submit(&buy);
    browser.submit(&enter).accepted().shows("Two doors");
    assert_eq!((turns(&game), game.money("mina")), before);
}
