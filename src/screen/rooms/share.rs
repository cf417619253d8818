//! The daily result, as a text to paste into a chat.

use super::{date, difficulty};
use crate::domain::{Board, Language};
use crate::screen::{Block, Context, Figure, format};
use crate::service::Result;
use crate::service::daily::{self, Outcome, Solved};

/// None unless this is a day's board and the member has escaped that day's room.
pub(in crate::screen) fn result(cx: &Context, board: &Board) -> Result<Option<Block>> {
    let (Board::Daily(day), Some(session)) = (board, cx.member()) else { return Ok(None) };
    Ok(daily::outcome(session, *day)?.map(|outcome| {
        let (heading, text) = (t!(cx.language(), "room-share"), text(cx.language(), &outcome));
        Block::Figure(Figure::Share(heading.clone(), text.clone()), vec![heading, text])
    }))
}

fn text(language: Language, outcome: &Outcome) -> String {
    t!(
        language,
        "room-share-text",
        game = t!(language, "menu-title"),
        date = date(language, outcome.day),
        marks = outcome.puzzles.iter().copied().map(mark).collect::<Vec<_>>().join(" "),
        clean = mark(Solved::Clean),
        slipped = mark(Solved::Slipped),
        hinted = mark(Solved::Hinted),
        time = format::duration(outcome.time),
        difficulty = difficulty(language, outcome.difficulty),
        streak = t!(language, "room-streak", days = outcome.streak)
    )
}

/// They differ in shape, and no chat takes them for markup.
fn mark(solved: Solved) -> &'static str {
    match solved {
        Solved::Clean => "○",
        Solved::Slipped => "△",
        Solved::Hinted => "?",
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::domain::Day;
    use crate::screen::Medium;
    use crate::screen::testing::Player;
    use crate::service::testing::World;

    const DAY: i64 = 86_400;

    fn escape(player: &mut Player) -> String {
        let way_out = player.walkthrough().join("|");
        player.types(&way_out).text()
    }

    #[test]
    fn an_escape_gives_a_result_that_stays_for_the_day() {
        let result = "Escape Room, Friday 2027-01-15\n? △ ○ ○\n(○ clean, △ slipped, ? hinted)\n\
                      Time 4:05, difficulty 4 of 5\nStreak: 1 day in a row\n";
        for (medium, way_in) in [(Medium::Terminal, "daily|daily"), (Medium::Lines, "daily")] {
            let world = World::new();
            let mut player = Player::member(&world, medium);
            player.types(way_in).types("scales|999|hint|back|special|nonsense|back");
            world.pass_seconds(245);
            let (escaped, again) = (escape(&mut player), player.types("daily").text());
            assert!(escaped.contains(result) && again.contains(result), "{escaped}{again}");
            if medium == Medium::Terminal {
                player.types("back");
            }
            world.pass_seconds(DAY);
            let tomorrow = player.types("daily").text();
            assert!(tomorrow.contains("Saturday 2027-01-16: ") && !tomorrow.contains('○'), "{tomorrow}");
        }
    }

    #[test]
    fn giving_up_gives_no_result() {
        let page = Player::member(&World::new(), Medium::Lines).types("daily|giveup|daily").text();
        assert!(page.contains("Friday 2027-01-15: ") && page.contains("difficulty 4 of 5") && !page.contains('○'));
    }

    #[test]
    fn a_room_finished_after_midnight_is_shared_under_its_own_date() {
        let world = World::new();
        let mut player = Player::member(&world, Medium::Terminal);
        player.types("daily|daily|leave");
        world.pass_seconds(DAY);
        assert!(player.types("daily").text().contains("Friday 2027-01-15: "));
        assert!(escape(player.types("daily")).contains("Escape Room, Friday 2027-01-15"));
    }

    #[test]
    fn no_line_of_it_wraps_at_40_columns() {
        let (puzzles, time) = (vec![Solved::Clean; 4], Duration::from_secs(90_000));
        let wednesday = Outcome { day: Day(20_817), difficulty: 2, puzzles, time, streak: 1_000 };
        assert!(text(Language::Korean, &wednesday).starts_with("방탈출 2026-12-30 수요일\n○ ○ ○ ○\n"));
        for text in Language::ALL.iter().map(|language| text(*language, &wednesday)) {
            assert!(text.lines().all(|line| console::measure_text_width(line) < 40), "{text}");
        }
    }
}
