//! Nobody gets in where they do not belong, and no page tells more than the player has found out.

use super::{among_widgets, served, turns};
use crate::support::Game;
use crate::support::http::exchange;
use crate::support::page::Page;
use crate::support::server::Server;

/// Every address of the run at `run`, whether or not a page links to it.
fn corners_of(run: &str) -> Vec<String> {
    let things = (0..12).map(|thing| format!("{run}/{thing}")).chain([run.to_owned()]);
    things
        .flat_map(|at| ["", "/notes", "/transcript", "/jot", "/giveup", "/retrace"].map(|page| format!("{at}{page}")))
        .collect()
}

#[test]
fn no_get_changes_the_database() {
    let (game, server) = served();
    let mut browser = among_widgets(&game, &server, "mina");
    game.set_money("mina", 1_000_000);
    let mut addresses = corners_of(browser.page.path());
    addresses.push(browser.play("leave\narcade\nbowling").path().to_owned());
    addresses.extend(
        ["/", "/arcade/race", "/?choice=logout", "/rooms?choice=locked-in", "/shop/rich?choice=yes"].map(String::from),
    );
    let addresses: Vec<&str> = addresses.iter().map(String::as_str).collect();
    let sql = game.sql();
    let version = || sql.query_row("PRAGMA data_version", [], |row| row.get::<_, i64>(0)).unwrap();
    let before = version();
    let pages = [browser.crawl(&addresses), server.browser().crawl(&addresses)].concat();
    assert!(pages.iter().any(|page| page.address == "/profile/delete/confirm"));
    assert!(pages.iter().all(|page| page.status < 500));
    assert_eq!(version(), before);
    browser.open("/rooms");
    browser.play("locked-in");
    assert_ne!(version(), before, "a change would not have been noticed");
}

#[test]
fn a_form_from_elsewhere_is_refused() {
    let (game, server) = served();
    let mut browser = server.member("mina");
    let enter = browser.choose("play").pressing("locked-in");
    let own = format!("http://127.0.0.1:{}", server.port());
    for origin in ["http://elsewhere.test", "null", "", "http://127.0.0.1:1", &format!("{own}.elsewhere.test")] {
        browser.clone().with("origin", origin).submit(&enter).has_status(403).refused("another site");
        browser.clone().with("origin", origin).request("POST", "/language", b"to=ko").unwrap().has_status(403);
    }
    for site in ["cross-site", "same-site"] {
        browser.clone().with("sec-fetch-site", site).submit(&enter).has_status(403);
    }
    assert_eq!(game.money("mina"), 1_000);
    browser.with("sec-fetch-site", "same-origin").submit(&enter).accepted();
    assert_eq!(game.money("mina"), 0);
}

#[test]
fn only_the_servers_own_names_are_answered() {
    let game = Game::new();
    let server = Server::start_with(&game, &["--public-url", "https://Class.test"]);
    let mut browser = server.member("mina");
    let enter = browser.choose("play").pressing("locked-in");
    for host in ["elsewhere.test", "class.test.elsewhere.test", "localhost.elsewhere.test", "127.0.0.1.elsewhere.test"]
    {
        let mut misled = browser.clone().with("host", host);
        misled.open("/profile").has_status(421).refused("--public-url").lacks("mina");
        misled.submit(&enter).has_status(421);
    }
    let nameless = exchange(server.port(), b"GET / HTTP/1.1\r\nconnection: close\r\n\r\n").unwrap();
    assert!(Page::parse("/", &nameless).unwrap().status >= 400);
    for host in ["localhost:8080", "[::1]:8080", "CLASS.test"] {
        browser.clone().with("host", host).open("/profile").accepted();
    }
    let named = browser.with("host", "class.test");
    // Whoever is on the network can forge a page at the plain address.
    named.clone().with("origin", "http://class.test").submit(&enter).has_status(403);
    assert_eq!(game.money("mina"), 1_000);
    named.with("origin", "https://class.test").submit(&enter).accepted();
}

#[test]
fn every_page_carries_a_strict_policy_and_needs_nothing_that_it_forbids() {
    let (game, server) = served();
    let mut browser = among_widgets(&game, &server, "mina");
    let run = browser.page.address.clone();
    for page in browser.crawl(&["/", &run, "/nowhere", "/assets/nothing"]) {
        let policy = page.header("content-security-policy").unwrap();
        for rule in ["default-src 'none'", "script-src 'self';", "form-action 'self'", "frame-ancestors 'none'"] {
            assert!(policy.contains(rule) && !policy.contains("unsafe"), "{policy}");
        }
        assert_eq!(page.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(page.header("cache-control"), Some("no-store"));
        assert_eq!(page.header("referrer-policy"), Some("same-origin"));
        page.lacks("<style").lacks(" style=\"").lacks("=\"http");
        assert!(page.tags().filter(|tag| tag.name() == "script").all(|script| script.markup().is_empty()));
    }
}

#[test]
fn names_and_a_rooms_texts_stay_text() {
    const HOSTILE: &str = "\"><b id=planted>";
    let (game, server) = served();
    let mut browser = among_widgets(&game, &server, "mina");
    let run = browser.page.path().to_owned();
    let mut pages = vec![browser.page.shows("</p><script id=planted>alert(1)</script> & more").clone()];
    pages.extend(["poster", "shelf", "back", "parrot", HOSTILE].map(|line| match line {
        HOSTILE => browser.fill(&[("answer", line)]).clone(),
        _ => browser.choose(line).clone(),
    }));
    let field =
        browser.open(&format!("{run}/jot")).tags().find(|tag| tag.is("type", "text")).unwrap().get("name").unwrap();
    pages.push(browser.fill(&[(&field, HOSTILE)]).shows(HOSTILE).clone());
    pages.extend(browser.crawl(&["/", &run, "/hall/%22%3E%3Cb%20id%3Dplanted%3E"]));
    browser.open(&run);
    pages.push(browser.play("cupboard\nfight").shows("<b id=planted>Bones</b>").clone());
    let mut guest = server.browser();
    pages.push(guest.sign_up(HOSTILE).refused("An ID").clone());
    pages.push(guest.log_in(HOSTILE, "a wrong guess").clone());
    guest.open("/arcade");
    guest.choose("race");
    guest.fill(&[("names", "<xmp>,\"&amp"), ("rounds", "3")]).shows("<xmp>").shows("\"&amp").lacks("<xmp>");
    for page in pages {
        assert!(page.tags().all(|tag| !tag.has_bare_word("id=planted")), "{}", page.html());
    }
}

#[test]
fn no_page_carries_an_answer_or_a_hidden_thing() {
    const DRAWN: [&str; 7] = ["svg", "path", "rect", "circle", "ellipse", "line", "text"];
    let (game, server) = served();
    let mut browser = among_widgets(&game, &server, "mina");
    let run = browser.page.path().to_owned();
    let way_out = game.walkthrough("mina");
    let mut pages = vec![browser.page.clone()];
    for thing in ["safe", "parrot", "fuses", "shelf", "alarm", "diary", "cupboard"] {
        pages.extend([browser.choose(thing).clone(), browser.choose("back").clone()]);
    }
    let corners = corners_of(&run);
    pages.extend(browser.crawl(&corners.iter().map(String::as_str).collect::<Vec<_>>()));
    let answer_to = |thing: &str| way_out.lines().skip_while(|line| *line != thing).nth(1).unwrap();
    for page in &pages {
        page.lacks("SECRET").lacks("trapdoor").lacks("개나리").lacks(answer_to("diary"));
        // Digits also turn up by chance, inside random ids and drawings.
        let values: Vec<String> =
            page.tags().filter(|tag| !DRAWN.contains(&tag.name())).flat_map(|tag| tag.values()).collect();
        for answer in [answer_to("safe"), answer_to("alarm"), answer_to("shelf")] {
            assert!(!values.iter().any(|value| value == answer), "{answer}: {}", page.html());
        }
        assert!(!page.text().contains(answer_to("safe")));
    }
    let mut by_name = browser.open(&run).pressing("safe");
    by_name.fields.last_mut().unwrap().1 = "trapdoor".to_owned();
    assert_eq!(browser.submit(&by_name).lacks("SECRET").alerts().len(), 1);
    browser.play(&way_out).shows("SECRET ending");
}

#[test]
fn face_down_cards_look_alike_whatever_was_dealt() {
    let (_game, server) = served();
    let table = |page: &Page| -> Vec<String> {
        page.tags()
            .filter(|tag| tag.is("name", "press"))
            .map(|card| format!("{:?}{}", card.values(), card.markup()))
            .collect()
    };
    let [mut mina, mut jun] = ["mina", "jun"].map(|id| server.member(id));
    let dealt = table(mina.play("arcade\ncards").lacks("data-face"));
    assert_eq!(dealt, table(jun.play("arcade\ncards")));
    let turned = table(mina.play("1,1"));
    assert!(turned[0] != dealt[0] && turned[1..] == dealt[1..]);
    assert_eq!(mina.page.html().matches("data-face").count(), 1);
}

#[test]
fn another_members_run_is_refused_by_its_address() {
    let (game, server) = served();
    let mut mina = server.member("mina");
    game.set_money("mina", 100_000);
    let look = mina.play("play\nlocked-in").pressing("cat");
    let roll = mina.play("leave\narcade\nbowling").filling(&[("answer", "0")]);
    let (before, mut guest) = (turns(&game), server.browser());
    guest.open("/arcade");
    guest.choose("race");
    let strangers =
        [(server.member("jun"), "not one of yours"), (guest, "not one of yours"), (server.browser(), "Log in")];
    for (mut stranger, cause) in strangers {
        for form in [&look, &roll] {
            stranger.open(&form.action).refused(cause).lacks("mina");
            stranger.submit(form).refused(cause).lacks("mina");
        }
        stranger.open(&format!("{}/notes", look.action)).refused(cause);
        stranger.open(&mina.page.address).lacks("mina").lacks("won. You have");
    }
    assert_eq!(turns(&game), before);
}
