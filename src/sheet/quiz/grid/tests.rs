use super::*;
use crate::sheet::quiz::read;
use crate::sheet::quiz::tests::{briefs, causes};
use crate::sheet::testing::{sheet_of, workbook};

/// Rows of `answer` and `wrong`, parted by a tab.
fn sheet(rows: &[&str]) -> String {
    rows.iter().fold("question\tanswer\twrong\n".to_owned(), |all, row| all + "Q\t" + row + "\n")
}

const KINDS: [(&str, &str); 21] = [
    ("Paris | paname", "lock +Paris;+paname"),
    ("Oslo\tRome|Bern|Oslo", "choice Bern;+Oslo;Rome"),
    ("All of the above\tred|blue", "choice blue;red;+All of the above"),
    ("2|7\t9", "select +2;+7;9"),
    ("TRUE\tfalse", "true"),
    ("거짓", "false"),
    ("−3.50", "number -3.5"),
    ("3 / 4", "number 3/4"),
    ("9.81 +/- 0.01 m/s²", "number 9.81 0.01 m/s²"),
    ("4 ± 0 moons", "number 4 moons"),
    ("12 cm", "number 12 cm"),
    ("1.5E3", "number 1500"),
    ("12 345.5", "number 12345.5"),
    ("100 200", "lock +100 200"),
    ("CO -> gas | Co -> metal | Fe -> metal", "match CO:gas;Co:metal;Fe:metal"),
    ("007", "lock +007"),
    ("1990s", "lock +1990s"),
    ("|x|", "lock +|x|"),
    (r"a \| b \-> c", "lock +a | b -> c"),
    ("Na -> sodium | K → potassium", "match Na:sodium;K:potassium"),
    ("egg -> larva -> moth", "order egg;larva;moth"),
];

#[test]
fn the_cells_tell_the_kind() {
    assert_eq!(briefs(sheet(&KINDS.map(|(cells, _)| cells))), KINDS.map(|(_, kind)| format!("Q => {kind}")));
}

#[test]
fn a_quiz_comes_back_from_its_rows() {
    let staged = "문제,정답,힌트,단계,해설\n왜?,그냥,a\\|b|c,둘,까닭\n";
    for text in [&sheet(&KINDS.map(|(cells, _)| cells)), staged] {
        let quiz = read(text.as_bytes()).unwrap();
        assert_eq!(from_rows(&to_rows(&quiz)), Ok(quiz));
    }
}

#[test]
fn columns_are_found_by_their_headings_in_text_and_in_a_workbook() {
    let text = "Week 3\n\nNo,HINT (optional),Stage,Wrong 1,Answer,Wrong 2,Question\n1,Think|Harder,Sea,cod,eel,ray,Longest?\n2\n3,,,,salt,,Taste?";
    for bytes in [text.as_bytes().to_vec(), workbook(&[&sheet_of(text)], "")] {
        assert_eq!(briefs(&bytes), ["Longest? => choice cod;+eel;ray", "Taste? => lock +salt"]);
        let [first, second] = &read(&bytes).unwrap().questions[..] else { panic!() };
        assert_eq!(first.hints, ["Think", "Harder"]);
        assert_eq!((second.line, second.stage.as_deref()), (6, Some("Sea")));
    }
}

#[test]
fn options_in_columns_are_named_by_text_letter_or_number() {
    for header in ["A,B,C", "Option 1,Option 2,Option 3", "보기1,보기2,보기3", "Answer 1,Answer 2,Answer 3"] {
        let text = format!("question,{header},correct\nQ,x,y,z,Y\nQ,x,y,z,b\nQ,x,y,z,②");
        assert_eq!(briefs(text), ["Q => choice x;+y;z"; 3]);
    }
    let doubtful = "question,a,b,answer\nQ,2,4,2\nQ,x,y,w";
    assert_eq!(causes(doubtful), [(2, Cause::OptionOrPosition("2".into())), (3, Cause::NoSuchOption("w".into()))]);
}

#[test]
fn the_other_numbers_settle_a_comma_or_it_is_asked_about() {
    assert_eq!(
        briefs(sheet(&["1,250", "0,5", "1.234,5"])),
        ["Q => number 1.25", "Q => number 0.5", "Q => number 1234.5"]
    );
    assert_eq!(briefs(sheet(&["1,250", "0.5"]))[0], "Q => number 1250");
    assert_eq!(briefs("문제\t정답\n값은?\t1,250\n근은?\t2,3"), ["값은? => number 1250", "근은? => lock +2,3"]);
    assert_eq!(briefs(sheet(&["1.250", "192.168.100.200"])), ["Q => number 1.25", "Q => lock +192.168.100.200"]);
    assert_eq!(causes(sheet(&["1,250"])), [(2, Cause::AmbiguousNumber("1,250".into()))]);
    assert_eq!(causes(sheet(&["0,5", "1.250"])), [(3, Cause::AmbiguousNumber("1.250".into()))]);
}

#[test]
fn a_row_that_makes_no_puzzle_is_listed_with_its_cause() {
    let long = "w".repeat(limits::OPTION + 1);
    for (cells, cause) in [
        ("\tonly wrong", Cause::NoAnswer),
        ("x\tx", Cause::NoWrongOption),
        ("02-Jan", Cause::Mangled("02-Jan".into())),
        ("x\t#NAME?", Cause::Mangled("#NAME?".into())),
        ("a -> b -> a", Cause::Repeated("a".into())),
        ("a -> x | b -> x", Cause::NoWrongOption),
        ("a -> | b -> c", Cause::BadPair),
        (&long, Cause::LongAnswer),
        (&format!("x\t{long}"), Cause::LongText { text: typed::excerpt(&long), most: limits::OPTION }),
    ] {
        assert_eq!(causes(sheet(&["fine", cells])), [(3, cause)]);
    }
    assert_eq!(causes("question,answer\n,x"), [(2, Cause::NoQuestion)]);
    let dated = sheet_of("question,answer\nHalf?")
        .replace("Half?</t></is></c>", r#"Half?</t></is></c><c s="3"><v>45293</v></c>"#);
    assert_eq!(causes(workbook(&[&dated], "")), [(2, Cause::Mangled("2024-01-02".into()))]);
}

#[test]
fn an_escaped_answer_finds_its_option_in_a_column() {
    assert_eq!(briefs("question,A,B,answer\nQ,a|b,c,a\\|b"), ["Q => choice +a|b;c"]);
}

#[test]
fn a_letter_means_the_column_with_that_heading_wherever_it_stands() {
    assert_eq!(briefs("answer,C,B,A,question\nA,Salt,Neon,Iron,Q"), ["Q => choice +Iron;Neon;Salt"]);
    assert_eq!(briefs("question,option 2,option 1,answer\nQ,Neon,Iron,2"), ["Q => choice Iron;+Neon"]);
    assert_eq!(briefs("question,option,option 2,answer\nQ,Iron,Neon,2"), ["Q => choice Iron;+Neon"]);
}
