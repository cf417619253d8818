//! Everything that a member does at the prompt can be done on the pages.

use std::collections::BTreeMap;

use super::{among_widgets, served};
use crate::support::http::Browser;
use crate::support::server::Server;
use crate::support::{Game, PASSWORD, signup};

#[test]
fn a_newcomer_escapes_shops_and_is_honoured_in_either_language() {
    for (preferred, language, id, escaped) in
        [("fr, en-GB;q=0.8", "en", "mina", "Escaped: Locked In"), ("ko-KR,en;q=0.5", "ko", "민아", "탈출 성공: 갇혔다")]
    {
        let (game, server) = served();
        let mut browser = server.browser().with("accept-language", preferred);
        assert!(browser.open("/").offers("signup").tags().any(|tag| tag.is("lang", language) && tag.name() == "html"));
        browser.sign_up(id).accepted().shows(id).shows("1,000");
        browser.play("play\nlocked-in");
        browser.play(&game.walkthrough(id)).shows(escaped).offers("shop");
        browser.play("shop\nrich\nyes\nbeggar\nyes\nback\nhall").shows(id);
        assert_eq!((game.money(id), game.member(id)["grade"].as_str()), (99_990, Some("beggar")));
        browser.open("/");
        browser.play("members").shows(id);
        game.assert_balances_match_ledgers();
    }
}

#[test]
fn every_built_in_room_and_todays_can_be_escaped() {
    let (game, server) = served();
    let (mut browser, rooms) = (server.member("mina"), game.json(&["room", "list"]));
    let ids = rooms.as_array().unwrap().iter().map(|room| room["id"].as_str().unwrap());
    for way_in in ids.map(|id| format!("play\n{id}")).chain(["daily\ndaily".to_owned()]) {
        browser.play(&way_in);
        browser.play(&game.walkthrough("mina")).shows("Escaped: ");
    }
    game.assert_balances_match_ledgers();
}

#[test]
fn a_run_begun_in_one_front_end_goes_on_in_the_other() {
    let (game, server) = served();
    game.play(signup("mina") + "play\nlocked-in\ndoors\ngrey\n").without_errors();
    let mut browser = server.browser();
    browser.log_in("mina", PASSWORD).accepted();
    browser.play("play\nlocked-in").shows("The staff kitchen");
    browser.play("table\ntin\nhatch").shows("Lost property");
    let rest = format!("play\nlocked-in\n{}", game.walkthrough("mina"));
    game.play_as("mina", &rest).without_errors().lacks("The staff kitchen").shows("Escaped: Locked In");
    browser.reload().offers("shop");
    assert_eq!(game.number("SELECT count(*) FROM ledger WHERE reason = 'room-fee'"), 1);
}

#[test]
fn hints_notes_a_battle_and_giving_up_work() {
    let (game, server) = served();
    let mut browser = among_widgets(&game, &server, "mina");
    browser.play("safe\nhint").shows("SECRET first hint").lacks("SECRET second hint");
    browser.fill(&[("answer", "11111")]).shows("It stays shut.");
    browser.play("notes").shows("SECRET first hint");
    browser.play("back\nback\ncupboard\nfight").shows("60/60");
    browser.play("chalk").shows("50/60");
    browser.play("leave");
    server.member("jun").play("play\nlocked-in\ngiveup\nyes").shows("You give up");
}

#[test]
fn the_language_is_switched_by_the_bar_or_the_menu_and_comes_back_to_the_page() {
    let (_game, server) = served();
    let mut browser = server.browser();
    browser.open("/");
    browser.choose("language").shows("로그인");
    for (back, landing) in [("/login", "/login"), ("//elsewhere.test", "/")] {
        let answer = browser.request("POST", "/language", format!("to=en&back={back}").as_bytes()).unwrap();
        assert_eq!(answer.header("location"), Some(landing));
    }
    browser.reload().lacks("로그인");
}

/// Plays as someone would who forgets no card.
fn clear_the_table(browser: &mut Browser) {
    let mut faces: BTreeMap<String, String> = BTreeMap::new();
    while browser.page.has_field("answer") {
        let (mut down, mut up) = (Vec::new(), None);
        for card in browser.page.tags().filter(|tag| tag.is("name", "press")) {
            let (spot, class) = (card.get("value").unwrap(), card.get("class").unwrap());
            if let Some((_, face)) = card.markup().split_once("data-face=\"") {
                faces.insert(spot.clone(), face.split('"').next().unwrap().to_owned());
            }
            match class.as_str() {
                "card" => down.push(spot),
                "card up" => up = Some(spot),
                _ => {}
            }
        }
        let twin = |of: &String| {
            down.iter().find(|spot| *spot != of && faces.contains_key(of) && faces.get(*spot) == faces.get(of))
        };
        let known = up.as_ref().map_or_else(|| down.iter().find(|spot| twin(spot).is_some()), twin);
        let next = known.or(down.iter().find(|spot| !faces.contains_key(*spot))).unwrap_or(&down[0]);
        browser.play(next);
    }
}

#[test]
fn each_arcade_game_is_played_to_its_end_and_paid_for_once() {
    let (game, server) = served();
    let mut browser = server.member("mina");
    game.set_money("mina", 100_000);
    browser.play("arcade\nrace\nbolt").shows("Bolt").offers("cards");
    browser.play("cards");
    clear_the_table(&mut browser);
    browser.play("bowling");
    while browser.page.has_field("answer") {
        browser.play("1 hard");
    }
    let score = game.json(&["hall", "bowling"])[0]["score"].as_i64().unwrap();
    browser.page.shows(&format!("mina {score}"));
    assert_eq!(game.json(&["hall", "cards"])[0]["id"], "mina");
    assert_eq!(game.number("SELECT count(*) FROM runs WHERE kind = 'arcade' AND status = 'finished'"), 3);
    assert_eq!(game.number("SELECT count(*) FROM ledger WHERE reason = 'arcade-fee'"), 3);
    game.assert_balances_match_ledgers();
}

#[test]
fn a_guest_plays_in_the_arcade_and_leaves_nothing_behind() {
    let (game, server) = served();
    let mut browser = server.browser();
    browser.open("/");
    browser.play("arcade\nrace");
    browser.fill(&[("names", "zoom,zoom"), ("rounds", "5")]).refused("zoom");
    browser.fill(&[("names", "zoom,dash")]).accepted().shows("dash").offers("bowling");
    assert_eq!(game.number("SELECT (SELECT count(*) FROM runs) + (SELECT count(*) FROM members)"), 0);
}

#[test]
fn signing_up_follows_the_operators_rule() {
    let (game, server) = served();
    let mut browser = server.browser();
    let from_before = browser.open("/signup").filling(&[("id", "mina"), ("password", PASSWORD), ("again", PASSWORD)]);
    let printed = game.output(&["admin", "signup", "invite"]);
    let is_code = |word: &&str| word.contains('-') && !word.starts_with("Sign") && !word.starts_with("sign");
    let code = printed.split_whitespace().find(is_code).expect(&printed).trim_end_matches('.');
    browser.submit(&from_before).lacks("logout");
    browser.open("/signup");
    browser.fill(&[("invite", "guess"), ("id", "mina"), ("password", PASSWORD), ("again", PASSWORD)]).refused("invite");
    browser.page.lacks(PASSWORD).lacks(code);
    browser.fill(&[("invite", code), ("password", PASSWORD), ("again", PASSWORD)]).accepted().shows("Welcome, mina");
    game.output(&["admin", "signup", "closed"]);
    server.browser().submit(&from_before).refused("closed");
    assert_eq!(game.number("SELECT count(*) FROM members"), 1);
}

#[test]
fn the_first_page_takes_four_requests_and_sixty_kilobytes_at_most() {
    let (_game, server) = served();
    let front = server.browser().open("/").clone();
    let parts = front.tags().filter(|tag| tag.name() != "a").filter_map(|tag| tag.get("href").or(tag.get("src")));
    let mut browser = server.browser().with("accept-encoding", "gzip, deflate");
    let sizes: Vec<usize> = (parts.filter(|address| !address.starts_with('#')).chain(["/".to_owned()]))
        .map(|address| browser.open(&address).has_status(200).body.len())
        .collect();
    println!("{sizes:?} bytes");
    assert_eq!(browser.page.header("content-encoding"), Some("gzip"));
    assert!(sizes.len() <= 4 && sizes.iter().sum::<usize>() <= 60_000, "{sizes:?}");
}

#[test]
fn it_says_where_it_listens_and_why_it_cannot() {
    let game = Game::new();
    let mut server = Server::start(&game);
    assert!(server.process.until("Ctrl-C").contains("plain HTTP"));
    server.browser().open("/healthz").has_status(200);
    game.run(&["serve", "--listen", &format!("127.0.0.1:{}", server.port())], "").failed("Cannot listen");
    let urls = ["https://class.test/game", "class.test", "http://class.test:99999", "http://class.test:80a"];
    for flags in urls.map(|url| ["--public-url", url]).into_iter().chain([["--listen", "eighty"]]) {
        let ran = game.run(&[&["serve"], &flags[..]].concat(), "");
        assert!(ran.code == Some(2) && ran.err.contains(flags[0]), "{ran:?}");
    }
}

#[test]
fn any_words_can_be_jotted_and_an_old_page_strikes_out_only_what_it_names() {
    let (_game, server) = served();
    let mut browser = server.member("mina");
    let jot = format!("{}/jot", browser.play("play\nlocked-in").path());
    for words in ["first", "Back", "del 1"] {
        browser.open(&jot);
        browser.fill(&[("answer", words)]).accepted();
    }
    let presses = [(); 2].map(|()| {
        let page = browser.open(&jot).shows("Strike out: first");
        page.pressing(&page.tags().filter_map(|tag| tag.get("data-choice")).find(|key| key.starts_with("del")).unwrap())
    });
    for press in &presses {
        browser.submit(press);
    }
    browser.open(&jot).lacks("Strike out: first").shows("Strike out: Back").shows("Strike out: del 1");
    let mut guest = server.browser();
    guest.open("/arcade");
    guest.choose("race");
    guest.fill(&[("names", "back"), ("rounds", "3")]).refused("at least 2 names");
}
