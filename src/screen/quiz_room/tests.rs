use proptest::prelude::*;

use super::*;
use crate::games::seeded_cases;
use crate::sheet::quiz;

fn room_of(quiz: &str, name: &str) -> String {
    write(&quiz::read(quiz.as_bytes()).unwrap(), name).unwrap()
}

fn shape(stage_cells: &[&str]) -> Vec<Vec<usize>> {
    let sheet = stage_cells.iter().fold("question,answer,stage\n".to_owned(), |all, stage| all + "Q,a," + stage + "\n");
    let quiz = quiz::read(sheet.as_bytes()).unwrap();
    stages(&quiz.questions).iter().map(|stage| stage.questions.iter().map(|(number, _)| *number).collect()).collect()
}

#[test]
fn questions_are_dealt_into_stages_of_a_few() {
    assert_eq!(shape(&[""; 10]), [vec![1, 2, 3, 4], vec![5, 6, 7], vec![8, 9, 10]]);
    assert_eq!(shape(&["Sky", "Sea", "", "sky"]), [[1, 4], [2, 3]]);
    assert_eq!(shape(&["10", "Stage 2", "1단계"]), [[3], [2], [1]]);
    assert_eq!(shape(&["Sea"; LONGEST_STAGE]).len(), 1);
    assert_eq!(shape(&["Sea"; LONGEST_STAGE + 1]).len(), 3);
}

#[test]
fn any_name_gives_an_id_that_can_be_added() {
    for (name, id) in [
        ("Cells (3B)", "cells-3b"),
        ("과학 퀴즈", "과학-퀴즈"),
        ("2026", "quiz-2026"),
        ("race", "quiz-race"),
        ("locked-in", "quiz-locked-in"),
        ("", "quiz"),
    ] {
        assert_eq!(room::check(&room_of("Say?{=a}", name)).room.unwrap().id.as_str(), id);
    }
}

#[test]
fn the_longest_quiz_makes_a_room_without_a_warning() {
    for question in ["Say?{=word}\n", "무엇?{=낱말}\n"] {
        assert_eq!(room::check(&room_of(&question.repeat(crate::sheet::limits::QUESTIONS), "long")).problems, []);
    }
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn whatever_the_cells_hold_the_room_passes(
        rows in prop::collection::vec(prop::array::uniform6(r#"([a-c가{}"'\\|,\n\t\x1b ]|[0-9.]{1,3}|->|±|back|'''|\{answer\}){0,6}"#), 1..4),
        name in "\\PC{0,50}",
    ) {
        let header = ["question", "answer", "wrong", "hint", "stage", "feedback"].map(str::to_owned);
        let rows = [header].into_iter().chain(rows).zip(1..).filter_map(|(cells, line)| crate::sheet::Row::new(line, cells.iter().map(String::as_str)));
        if let Some(text) = quiz::grid::from_rows(&rows.collect::<Vec<_>>()).ok().and_then(|quiz| write(&quiz, &name)) {
            let report = room::check(&text);
            prop_assert!(report.room.is_some(), "{:?}\n{text}", report.problems);
        }
    }
}
