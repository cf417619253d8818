use proptest::prelude::*;

use super::*;
use crate::games::seeded_cases;
use crate::sheet::quiz::tests::{briefs, causes};

#[test]
fn each_kind_of_question_is_read() {
    for (gift, expected) in [
        ("Red?{~sky#Blue. =rose#Yes. ####Thorns.}", "Red? => choice sky#Blue.;+rose#Yes. ##Thorns."),
        ("::T::Owls {~bark~=hoot} at\n night.", "Owls _____ at night. => choice bark;+hoot"),
        ("She {1:MC:go~=goes}.", "She _____. => choice go;+goes"),
        ("She {1:SA:=is~=was} in.", "She _____ in. => lock +is;+was"),
        ("Best?{~%50%good =best ~bad}", "Best? => choice good;+best;bad"),
        ("Even?{~%50%2 ~%-100%3 ~%50%4}", "Even? => select +2;3;+4"),
        ("Ice sinks.{F#It floats.#Right.}", "Ice sinks. => false#It floats. ##Right."),
        ("::Ice melts.::{true}", "Ice melts. => true"),
        ("Pet?{=cat#Purr. =%50%lion#Too big. =%0%*#No. =c*}", "Pet? => lock +cat;lion#Too big. ##Purr."),
        ("Pet?{#3,5:0,25}", "Pet? => number 3.5 0.25"),
        ("Cold?{#-2..0.1}", "Cold? => number -0.95 1.05"),
        ("Year?{#\n=1969:0#Moon.\n=%50%1969:2\n~#No.\n}", "Year? => number 1969 ##Moon."),
        ("Roots?{#=2 =-2}", "Roots? => lock +2;+-2"),
        ("Pair.{=a -> 1 =b->2 = -> 3}", "Pair. => match a:1;b:2"),
        (r"\{a\} \= \\ \: x\ny \neq \frac{1}{2}{=\~\#}", "{a} = \\ : x\ny \\neq \\frac{1}{2} => lock +~#"),
        ("True?{\n=2 + 2 = 4#as 4 = 4\n~2+2=5\n}", "True? => choice +2 + 2 = 4#as 4 = 4;2+2=5"),
    ] {
        assert_eq!(briefs(gift), [expected]);
    }
}

#[test]
fn html_becomes_text_and_what_only_looks_like_it_stays() {
    for (gift, expected) in [
        (
            "[html]<p>Caf&eacute;&nbsp;<u>x</u><sup>n+1</sup></p>\n<ul><li>a<li>b</ul>{T}",
            "Café _x_^(n+1)\n- a\n- b => true",
        ),
        (r#"Who?{=<span style="color:#f00">Al&#39;s</span> ~<b>Bo</b>}"#, "Who? => choice +Al's;Bo"),
        (r#"[html]<img src="a.png" alt="a square"> is round.{F}"#, "[a square] is round. => false"),
        ("Is a<b and c>d, or <b> a tag & so on?{T}", "Is a<b and c>d, or <b> a tag & so on? => true"),
        ("[markdown]Say **hi**.{=**hi**}", "Say *hi*. => lock +hi"),
    ] {
        assert_eq!(briefs(gift), [expected]);
    }
}

#[test]
fn questions_are_parted_despite_missing_and_stray_blank_lines() {
    let gift = "One?{T}\nTwo?{F}\n// note\n::3::\n\nThree?\n\n{\n=a\n\n~b#Long\n\nfeedback\n}\n::4::A {=b} and\nc.\nFive\nlines?{T}";
    let expected = [
        "One? => true",
        "Two? => false",
        "Three? => choice +a;b#Long feedback",
        "A _____ and c. => lock +b",
        "Five lines? => true",
    ];
    assert_eq!(briefs(gift), expected);
}

#[test]
fn what_makes_no_puzzle_is_listed_and_spoils_no_other_question() {
    let deep = format!("Deep{{={}{}}}", "{".repeat(limits::NESTING), "}".repeat(limits::NESTING));
    for (gift, cause) in [
        ("Discuss.{}", Cause::Essay),
        ("::Intro::Read this.", Cause::NoAnswer),
        ("Open{=a ~b", Cause::Unbalanced),
        ("Shut =a}", Cause::Unbalanced),
        ("{=a} and {=b}", Cause::SeveralGaps),
        ("None{~a ~b}", Cause::NoRightAnswer),
        ("Any{=*cat*}", Cause::Wildcard),
        ("Sum{#ten}", Cause::BadNumber("ten".into())),
        ("Sum{#1e29:1e-9}", Cause::BadNumber(format!("1{} ± 0.000000001", "0".repeat(29)))),
        ("Sum{#=1:1 =9:1}", Cause::SeveralRanges),
        ("Pair{=a->1 =b}", Cause::BadPair),
        (r#"<img src="map.png">Where?{T}"#, Cause::Media),
        (&deep, Cause::TooDeep),
    ] {
        let text = format!("First?{{T}}\n\n{gift}\n\nLast?{{\n=a\n~b\n}}");
        assert_eq!(causes(&text), [(3, cause)], "{gift}");
        assert_eq!(read(&text).unwrap().questions.len(), 2, "{gift}");
    }
}

#[test]
fn categories_are_stages_if_there_are_several() {
    let stages =
        |gift: &str| read(gift).unwrap().questions.into_iter().map(|question| question.stage).collect::<Vec<_>>();
    assert_eq!(
        stages("$CATEGORY: top/Sea\nA{T}\n$CATEGORY: top/Sky\n\nB{T}"),
        [Some("Sea".into()), Some("Sky".into())]
    );
    assert_eq!(stages("$CATEGORY: top/Default\nA{T}\n\nB{T}"), [None, None]);
}

#[test]
fn a_right_option_that_always_comes_first_is_moved() {
    assert_eq!(briefs("A{=z ~y}\n\nB{=x ~w}"), ["A => choice y;+z", "B => choice w;+x"]);
}

fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|character| "~=#{}:\\".contains(character).then_some('\\').into_iter().chain([character]))
        .collect()
}

const WORDS: &str = r#"[a-z가-힣][a-z가-힣~=#{}:\\"'%/]{0,8}( [a-z~=#{}:\\]{1,5}){0,2}"#;

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn escaped_text_comes_back_in_any_layout(
        questions in prop::collection::vec((WORDS, WORDS, WORDS, WORDS), 1..5),
        between in prop::sample::select(vec!["\n", "\n\n", "\n// note\n\n\n"]),
        within in prop::sample::select(vec!["", " ", "\n", "\n\n  "]),
    ) {
        let (mut gift, mut expected) = (String::new(), Vec::new());
        for (text, wrong, feedback, right) in &questions {
            expected.push(format!("{text} => choice w{wrong}#{feedback};+r{right}"));
            let [text, wrong, feedback, right] = [text, wrong, feedback, right].map(|text| escaped(text));
            gift += &format!("{text}{{{within}~w{wrong}#{feedback}{within}=r{right}{within}}}{between}");
        }
        prop_assert_eq!(briefs(gift), expected);
    }

    #[test]
    fn every_paragraph_of_any_text_is_accounted_for(paragraphs in prop::collection::vec(r"[a-cT1{}~=#%:<>&;.\\ \n-]{0,30}", 1..6)) {
        let gift: String = paragraphs.iter().map(|text| format!("::t::{text}\n\n")).collect();
        let quiz = read(&gift).unwrap();
        let lines: Vec<_> = quiz.questions.iter().map(|question| question.line).chain(quiz.omitted.iter().map(|omission| omission.line)).collect();
        for (line, _) in (1..).zip(gift.lines()).filter(|(_, text)| text.starts_with("::t::")) {
            prop_assert!(lines.contains(&line), "{line} in {gift:?}");
        }
    }
}
