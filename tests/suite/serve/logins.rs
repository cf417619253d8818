//! What a login's cookie is, when it ends, and whose guesses count against whom.

use super::served;
use crate::support::PASSWORD;
use crate::support::http::Browser;

const LOGIN: &str = "escape_login";

#[track_caller]
fn assert_logged_out(browser: &mut Browser) {
    browser.open("/profile").offers("login").lacks("logout");
}

fn guess_five_times(browser: &mut Browser) {
    for _ in 0..5 {
        browser.log_in("mina", "a wrong guess").refused("wrong password");
    }
}

#[test]
fn the_cookie_is_random_hidden_from_scripts_and_stored_only_as_a_hash() {
    let (game, server) = served();
    let (first, mut second) = (server.member("mina"), server.browser());
    second.cookies.insert(LOGIN.to_owned(), "1".repeat(32));
    let form = second.open("/login").filling(&[("id", "mina"), ("password", PASSWORD)]);
    let (answer, secret) = (second.post(&form).unwrap(), second.cookies[LOGIN].clone());
    let line = format!("{LOGIN}={secret}; Path=/; Max-Age=1209600; HttpOnly; SameSite=Lax");
    assert_eq!(answer.headers("set-cookie"), [line]);
    assert!(secret.len() == 32 && secret != first.cookies[LOGIN] && secret != "1".repeat(32));
    let stored: Vec<u8> =
        ["game.db", "game.db-wal"].iter().flat_map(|name| std::fs::read(game.path(name)).unwrap()).collect();
    for text in second.cookies.values() {
        let number = u128::from_str_radix(text, 16).unwrap();
        for form in [text.as_bytes(), &number.to_le_bytes(), &number.to_be_bytes()] {
            assert!(!stored.windows(form.len()).any(|window| window == form));
        }
    }
    second.open("/profile").accepted().lacks(&secret);
    assert_eq!(game.number("SELECT count(*) FROM logins"), 2);
}

#[test]
fn a_login_survives_a_restart_but_not_its_expiry() {
    let (game, mut server) = served();
    let mut browser = server.member("mina");
    server.restart(&game);
    browser.open("/profile").accepted().shows("mina");
    game.sql().execute("UPDATE logins SET expires_at = expires_at - 14 * 86400000", []).unwrap();
    assert_logged_out(&mut browser);
}

#[test]
fn logging_out_ends_that_login_even_for_a_copy_of_its_cookie() {
    let (_game, server) = served();
    let (mut browser, mut elsewhere) = (server.member("mina"), server.browser());
    elsewhere.log_in("mina", PASSWORD).accepted();
    let mut copy = browser.clone();
    browser.choose("logout").accepted();
    assert!(!browser.cookies.contains_key(LOGIN));
    assert_logged_out(&mut copy);
    elsewhere.open("/profile").accepted();
}

#[test]
fn a_new_password_ends_every_login_but_the_one_that_chose_it() {
    let (_game, server) = served();
    let (mut browser, mut elsewhere) = (server.member("mina"), server.browser());
    elsewhere.log_in("mina", PASSWORD).accepted();
    let mut copy = browser.clone();
    browser.play("profile\npassword");
    browser
        .fill(&[("current", PASSWORD), ("password", "new words"), ("again", "new words")])
        .accepted()
        .shows("changed");
    elsewhere.open("/shop").refused("logged out");
    assert_logged_out(&mut elsewhere);
    assert_logged_out(&mut copy);
}

#[test]
fn a_reset_a_suspension_and_a_deletion_each_end_a_login_for_good() {
    let (game, server) = served();
    let [mut reset, mut suspended, mut deleted] = ["mina", "jun", "sora"].map(|id| server.member(id));
    let enter = reset.choose("play").pressing("locked-in");
    game.run(&["admin", "reset-password", "mina"], "new words\nnew words\n").succeeded();
    reset.submit(&enter).refused("logged out");
    assert_eq!(game.money("mina"), 1_000);

    let mut asleep = suspended.clone();
    game.output(&["admin", "suspend", "jun"]);
    suspended.open("/shop").refused("suspended");
    suspended.log_in("jun", PASSWORD).refused("suspended");
    game.output(&["admin", "unsuspend", "jun"]);
    assert_logged_out(&mut asleep);

    let mut copy = deleted.clone();
    deleted.play("profile\ndelete\nyes");
    deleted.fill(&[("current", PASSWORD)]).accepted().shows("deleted");
    server.member("sora");
    assert_logged_out(&mut copy);
}

#[test]
fn a_known_browser_is_not_locked_out_by_a_classmates_guesses() {
    let (_game, server) = served();
    let (mut own, mut classmate) = (server.member("mina"), server.member("jun"));
    own.choose("logout");
    classmate.choose("logout");
    guess_five_times(&mut classmate);
    classmate.log_in("mina", PASSWORD).refused("Too many failed logins");
    own.log_in("mina", PASSWORD).accepted();
    own.play("profile\npassword");
    own.fill(&[("current", PASSWORD), ("password", "new words"), ("again", "new words")]).accepted();
    own.play("delete\nyes");
    own.fill(&[("current", "new words")]).accepted().shows("deleted");
}

#[test]
fn a_known_browser_waits_for_its_own_guesses_until_a_reset() {
    let (game, server) = served();
    let mut own = server.member("mina");
    own.choose("logout");
    guess_five_times(&mut own);
    own.log_in("mina", PASSWORD).refused("Too many failed logins");
    game.run(&["admin", "reset-password", "mina"], "new words\nnew words\n").succeeded();
    own.log_in("mina", "new words").accepted();
}
