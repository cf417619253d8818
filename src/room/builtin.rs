//! The rooms that come with the game. They are ordinary room files: no rule knows one by name.

use super::file;
use crate::domain::{RoomId, Text};

/// Each room's id, with the names of its pictures: mostly those of its stages.
macro_rules! rooms {
    ($($id:literal $([$($stage:literal),+])?),+ $(,)?) => {
        &[$(Builtin {
            id: $id,
            source: include_str!(concat!("../../assets/rooms/", $id, ".toml")),
            pictures: &[$($((
                concat!($id, ".", $stage, ".svg"),
                include_str!(concat!("../../assets/rooms/", $id, ".", $stage, ".svg")),
            )),+)?],
        }),+]
    };
}

macro_rules! portraits {
    ($($name:literal),+) => {
        &[$((concat!("bonus.", $name, ".svg"), include_str!(concat!("../../assets/bonus/", $name, ".svg")))),+]
    };
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Builtin {
    pub(crate) id: &'static str,
    pub(crate) source: &'static str,
    /// By file name. A name is never withdrawn: saved runs show it.
    pictures: &'static [(&'static str, &'static str)],
}

impl Builtin {
    /// The title and the difficulty, for a list that need not read whole rooms.
    pub(crate) fn cover(&self) -> Option<(Text, u8)> {
        file::cover(self.source)
    }
}

/// In the order of the story. A new id starts with a digit, which no author's can.
pub(crate) const CAMPAIGN: &[Builtin] = rooms![
    "locked-in" ["hallway", "kitchen", "lost-property", "front-door"],
    "night-laundry" ["shop-floor", "odd-sock", "back-room"],
    "last-train" ["rear-carriage", "buffet", "quiet-coach", "drivers-cab"],
    "sunken-hotel" ["reception", "ballroom", "her-suite", "cellar"],
    "head-office" ["personnel", "works", "office", "threshold"],
    "2-dead-letters" ["counter", "sorting", "cellar", "roof"],
    "2-hole-works" ["shop", "floor", "office", "measuring"],
    "2-box-room" ["attic", "no-door", "outside", "home", "cat"],
];

/// The daily rooms that took turns before each weekday had its own.
pub(crate) const EARLY_DAILY: &[Builtin] = rooms!["daily-bakery", "daily-lighthouse", "daily-museum"];

/// From Monday to Sunday.
pub(crate) const WEEK: &[Builtin; 7] = rooms![
    "1-monday"["pavement"],
    "1-tuesday"["office"],
    "1-wednesday"["salon"],
    "1-thursday"["beds"],
    "1-friday"["tank"],
    "1-saturday"["wings"],
    "1-sunday"["study"],
];

/// The bonus stage's pictures.
const LADDER: &[(&str, &str)] =
    portraits!["foot", "gateau", "table", "agent", "sofa", "weathercock", "update", "paperwork", "top-step"];

/// They are not in the room list.
pub(crate) fn daily() -> impl Iterator<Item = &'static Builtin> {
    EARLY_DAILY.iter().chain(WEEK)
}

pub(crate) fn all() -> impl Iterator<Item = &'static Builtin> {
    CAMPAIGN.iter().chain(daily())
}

pub(crate) fn find(id: &RoomId) -> Option<&'static Builtin> {
    all().find(|room| room.id == id.as_str())
}

/// The game's own pictures, by file name. They are never stored in a database.
pub(crate) fn pictures() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    all().flat_map(|room| room.pictures).chain(LADDER)
}

pub(crate) fn picture(file: &str) -> Option<&'static str> {
    pictures().find(|(name, _)| *name == file).map(|(_, drawing)| *drawing)
}

/// Stands where a stored picture's hash would. A hash would have every terminal read a drawing that it never shows.
pub(crate) fn picture_key(file: &str) -> Option<String> {
    picture(file).map(|_| format!("_{file}"))
}

pub(crate) fn picture_by_key(key: &str) -> Option<&'static str> {
    picture(key.strip_prefix('_')?)
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use super::*;
    use crate::domain::Language;
    use crate::room::challenge::Challenge;
    use crate::room::testing::{Player, builtin_rooms, dice, sound};
    use crate::room::{Room, check};

    const FIRST_SEASON: usize = 5;

    fn later_rooms() -> impl Iterator<Item = Room> {
        CAMPAIGN[1..FIRST_SEASON].iter().map(|room| sound(room.source))
    }

    #[test]
    fn every_room_passes_the_checker_without_a_warning() {
        for room in all() {
            let report = check(room.source);
            assert_eq!(report.problems, [], "{}", room.id);
            assert_eq!(report.room.unwrap().id.as_str(), room.id);
        }
    }

    #[test]
    fn every_sign_in_a_picture_has_a_korean_form_that_lines_up() {
        // Letters are also strokes and eyes, but never three different ones in a row.
        let has_word = |line: &str| {
            let mut runs = line.split(|mark: char| !mark.is_ascii_alphabetic() && mark != ' ');
            runs.any(|run| run.chars().filter(char::is_ascii_uppercase).collect::<HashSet<_>>().len() > 2)
        };
        // The column of each stroke that closes a frame.
        let frame = |line: &str| -> Vec<usize> {
            line.match_indices(['|', '/']).map(|(at, _)| console::measure_text_width(&line[..at])).collect()
        };
        for room in builtin_rooms() {
            for art in
                room.stages.iter().map(|stage| &stage.art).chain(room.monsters.iter().map(|monster| &monster.art))
            {
                assert!(!art.ko.lines().any(has_word), "{}", art.ko);
                assert!(art.en.lines().map(frame).eq(art.ko.lines().map(frame)), "{}", art.ko);
            }
        }
    }

    #[test]
    fn every_cover_agrees_with_its_room() {
        for builtin in all() {
            let room = sound(builtin.source);
            assert_eq!(builtin.cover(), Some((room.title, room.difficulty)));
        }
    }

    #[test]
    fn every_room_is_escaped_cleanly_by_its_walkthrough_on_40_seeds_in_both_languages() {
        for room in builtin_rooms() {
            let mut walkthroughs = HashSet::new();
            for seed in 0..40 {
                let start = Player::new(&room, seed);
                for &language in Language::ALL {
                    let (mut player, lines) = (start.clone(), start.walkthrough(language).unwrap());
                    player.follow(&lines);
                    assert!(player.state.is_escaped(&room) && player.state.slips() == 0, "{} on seed {seed}", room.id);
                    assert!(!lines.iter().any(|line| line == "fight"), "{} needs a battle", room.id);
                    if language == Language::English {
                        walkthroughs.insert(lines);
                    }
                }
            }
            assert!(walkthroughs.len() > 34, "{} has only {} different ways out", room.id, walkthroughs.len());
        }
    }

    #[test]
    fn a_random_player_stopped_anywhere_can_still_get_out() {
        for room in builtin_rooms() {
            let mut stages = BTreeSet::new();
            for seed in 0..6 {
                let (mut player, mut whim) = (Player::new(&room, seed), dice(1_000 + seed));
                for _ in 0..30 {
                    (0..=whim.below(6)).for_each(|_| player.blunder(&mut whim));
                    stages.insert(player.state.stage);
                    // As from a database: whatever the state does not save must not matter.
                    player.state = serde_json::from_str(&serde_json::to_string(&player.state).unwrap()).unwrap();
                    let mut helped = player.clone();
                    let lines =
                        player.walkthrough(Language::Korean).unwrap_or_else(|| panic!("{} on seed {seed}", room.id));
                    helped.follow(&lines);
                    assert!(helped.state.is_escaped(&room) && helped.state.slips() == player.state.slips());
                    // Moves on a little, or an arcade game's mark would hold a blunderer for ever.
                    player.follow(&lines[..lines.len().min(whim.below(8))]);
                }
            }
            assert!(
                (0..room.stage_count()).all(|stage| stages.contains(&stage)),
                "{} was stopped only in {stages:?}",
                room.id
            );
        }
    }

    #[test]
    fn the_week_gets_harder_in_short_rooms_of_generated_puzzles() {
        let week = WEEK.map(|room| sound(room.source));
        assert!(week.is_sorted_by_key(|room| room.difficulty));
        assert_eq!((week[0].difficulty, week[6].difficulty), (1, crate::room::limits::HARDEST));
        for room in &week {
            let puzzles: Vec<_> = room.things.iter().filter(|thing| thing.challenge.is_some()).collect();
            let mut kinds = puzzles.iter().flat_map(|thing| &thing.challenge).map(Challenge::key);
            assert!(kinds.any(|kind| ["nonogram", "grille", "maze"].contains(&kind)), "{}", room.id);
            assert!((3..=4).contains(&puzzles.len()), "{}", room.id);
            assert!(puzzles.iter().all(|thing| thing.hints.len() == 3), "{}", room.id);
            assert!(room.id.as_str().starts_with(|first: char| first.is_ascii_digit()), "{}", room.id);
        }
    }

    #[test]
    fn every_stage_of_the_story_has_a_picture_with_things_to_tap() {
        for builtin in CAMPAIGN {
            let room = sound(builtin.source);
            for stage in &room.stages {
                let file = &stage.picture.as_ref().unwrap().file.en;
                assert_eq!(*file, format!("{}.{}.svg", room.id, stage.id));
                assert!(picture_by_key(&picture_key(file).unwrap()).unwrap().starts_with("<svg"), "{file}");
                assert!(room.things[stage.things.clone()].iter().any(|thing| thing.spot.is_some()), "{file}");
            }
        }
    }

    #[test]
    fn the_second_season_is_full_sized_and_leaves_the_worksheets_behind() {
        for room in CAMPAIGN[FIRST_SEASON..].iter().map(|room| sound(room.source)) {
            let kinds: Vec<&str> =
                room.things.iter().filter_map(|thing| Some(thing.challenge.as_ref()?.key())).collect();
            assert!(kinds.len() > 8, "{}", room.id);
            assert!(
                !kinds.iter().any(|kind| ["switches", "codebreaker", "arcade", "cipher"].contains(kind)),
                "{}",
                room.id
            );
            assert!(room.things.iter().filter(|thing| !thing.uses.is_empty()).count() >= 3, "{}", room.id);
            assert!(room.things.iter().any(|thing| thing.effects.grade.is_some()), "{} has no secret", room.id);
            assert!(
                room.id.as_str().starts_with(|first: char| first.is_ascii_digit()),
                "an author may have {}",
                room.id
            );
        }
    }

    #[test]
    fn the_later_rooms_rise_in_difficulty_and_are_full_sized() {
        let mut games = HashSet::new();
        for (room, difficulty) in later_rooms().zip(2..) {
            let challenges: Vec<_> =
                room.things.iter().filter_map(|thing| Some((thing, thing.challenge.as_ref()?))).collect();
            let (battles, puzzles): (Vec<_>, Vec<_>) =
                challenges.into_iter().partition(|(_, challenge)| matches!(challenge, Challenge::Battle(_)));
            let kinds: HashSet<_> = puzzles.iter().map(|(_, challenge)| challenge.key()).collect();
            assert_eq!(room.difficulty, difficulty);
            assert!(
                room.stage_count() >= 3 && puzzles.len() >= 8 && kinds.len() >= 4 && !battles.is_empty(),
                "{}",
                room.id
            );
            assert!(puzzles.iter().all(|(thing, _)| thing.hints.len() == 3), "{}", room.id);
            assert!(room.stages.iter().all(|stage| !stage.art.en.is_empty()), "{}", room.id);
            assert!(room.things.iter().any(|thing| thing.effects.grade.is_some()), "{} has no secret", room.id);
            games.extend(puzzles.iter().filter_map(|(_, challenge)| {
                if let Challenge::Arcade(game) = challenge { Some(std::mem::discriminant(game)) } else { None }
            }));
        }
        assert_eq!(games.len(), 3);
    }
}
