use super::*;
use crate::domain::{Dice, Turn, Zone};
use crate::room::State;
use crate::room::testing::sound;
use crate::service::admin::timezone;
use crate::service::testing::World;

const HOUR: i64 = 3_600;
const DAY: i64 = 24 * HOUR;

/// At 08:00 UTC, this many days after Monday 2026-12-28.
fn world_on(days: i64) -> World {
    let world = World::new();
    world.pass_seconds((days - 18) * DAY);
    world
}

fn newcomer(world: &World, id: &str) -> Snapshot {
    enter(&world.member(id)).unwrap().after
}

fn seed(world: &World, day: Day) -> crate::domain::Seed {
    world.backend.database.read(settings::daily_secret).unwrap().derive(&day.0.to_le_bytes())
}

#[test]
fn earlier_days_keep_their_room_and_draws_and_then_each_weekday_has_its_own() {
    let world = world_on(-3);
    assert_eq!(current_day(&world.backend).unwrap().to_string(), "2026-12-25");
    let early = ["daily-lighthouse", "daily-museum", "daily-bakery"];
    let week = ["1-monday", "1-tuesday", "1-wednesday", "1-thursday", "1-friday", "1-saturday", "1-sunday"];
    for (number, id) in early.iter().chain(&week).chain(&week).enumerate() {
        let session = world.member(&format!("member{number}"));
        let (promised, run) = (today(&session).unwrap().room, enter(&session).unwrap().after);
        assert_eq!((run.room().id.as_str(), &run.room().title), (*id, &promised.title));
        let mut dice = Dice::new(seed(&world, promised.day), Turn::default());
        assert_eq!(*run.state(), State::begin(run.room(), &mut dice));
        world.pass_seconds(DAY);
    }
}

#[test]
fn the_week_starts_at_midnight_in_the_zone_of_the_database() {
    let world = world_on(-1);
    timezone::set(&world.backend, Zone::named("Asia/Seoul").unwrap()).unwrap();
    world.pass_seconds(7 * HOUR - 1);
    assert_eq!(newcomer(&world, "mina").room().id.as_str(), "daily-bakery");
    world.pass_seconds(1);
    assert_eq!(newcomer(&world, "joon").room().id.as_str(), "1-monday");
}

#[test]
fn a_day_begun_under_another_version_keeps_that_room_for_everyone() {
    let reworded = builtin::WEEK[2].source.replacen("title = { en = \"", "title = { en = \"Formerly ", 1);
    assert_ne!(reworded, builtin::WEEK[2].source);
    for earlier in [builtin::EARLY_DAILY[0].source, &reworded] {
        let world = world_on(2);
        let (mina, day) = (world.member("mina"), current_day(&world.backend).unwrap());
        let hers = stage::start(&mina, earlier, Some(day), seed(&world, day)).unwrap().after;
        stage::give_up(&mina, hers.position()).unwrap();
        assert_eq!(today(&world.member("ara")).unwrap().room.title, sound(earlier).title);
        let his = newcomer(&world, "joon");
        assert_eq!((&his.row().origin, his.state()), (&hers.row().origin, hers.state()));
        world.pass_seconds(DAY);
        assert_eq!(enter(&mina).unwrap().after.room().id.as_str(), "1-thursday");
    }
}
