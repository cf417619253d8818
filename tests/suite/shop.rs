//! Every branch of the shop.

mod bonus;

use crate::support::{Game, signup};

fn member_with(money: i64) -> Game {
    let game = Game::new();
    game.play(signup("mina"));
    game.set_money("mina", money);
    game
}

#[test]
fn each_grade_is_refused_one_won_short_and_sold_at_its_edge() {
    for (grade, edge, short, cause, left) in [
        ("rich", 900_000, 899_999, "1 won short", 0),
        ("beggar", 10, 9, "1 won short", 0),
        ("debtor", -1_000_000, -999_999, "1 won worse off", 0),
        ("bug", 0, -1, "in debt", 0),
        ("tycoon", 5_000_000, 4_999_999, "1 won short", 0),
    ] {
        let game = member_with(short);
        game.play_as("mina", &format!("shop\n{grade}\nback\n")).with_errors(&[cause]).lacks("[yes]");
        assert_eq!(game.money("mina"), short);
        game.set_money("mina", edge);
        game.play_as("mina", &format!("shop\n{grade}\nyes\nback\n")).without_errors();
        assert_eq!((game.member("mina")["grade"].as_str(), game.money("mina")), (Some(grade), left));
        game.assert_balances_match_ledgers();
    }
}

#[test]
fn the_shop_shows_prices_and_reasons_and_no_means_no() {
    let game = member_with(1_000);
    let ran = game.play_as("mina", "shop\nbeggar\nmaybe\nno\n").with_errors(&["\"maybe\""]);
    ran.shows("Rich: 900,000 won (899,000 won short)").shows("1,000,000 won of debt (you owe too little)");
    assert_eq!((game.member("mina")["grade"].as_str(), game.money("mina")), (Some("regular"), 1_000));
}

#[test]
fn nothing_is_bought_twice_and_debt_is_forgiven_once() {
    let game = member_with(-3_000_000);
    game.play_as("mina", "shop\ndebtor\nyes\ndebtor\nback\nprofile\ngrades\nregular\nback\nshop\ndebtor\nyes\n")
        .with_errors(&["wearing that grade already"])
        .shows("Wear it again, for free?");
    assert_eq!((game.member("mina")["grade"].as_str(), game.money("mina")), (Some("debtor"), -2_000_000));
}

#[test]
fn some_grades_take_deeds_as_well_as_money() {
    let game = member_with(9_000_000);
    game.escape("mina", "locked-in");
    game.play_as("mina", "shop\nlocksmith\nlegend\nhigh-roller\n").with_errors(&[
        "escape 2 more",
        "escape 4 more",
        "3 more of the arcade",
    ]);
    let on_every_board =
        "INSERT INTO boards SELECT 1, value, 0, 0, 0 FROM json_each('[\"race\", \"cards\", \"bowling\"]')";
    game.sql().execute(on_every_board, []).unwrap();
    game.play_as("mina", "shop\nhigh-roller\nyes\n").without_errors().shows("-300,000 won");
}

#[test]
fn a_gain_on_a_huge_balance_is_refused_whole() {
    let game = member_with(i64::MAX - 10);
    game.play_as("mina", "play\nlocked-in\ndoors\ngolden\n").with_errors(&["past what can be counted"]);
    assert_eq!((game.member("mina")["grade"].as_str(), game.money("mina")), (Some("regular"), i64::MAX - 1_010));
}
