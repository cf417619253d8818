//! What is told must determine the answer, and every formula must have a result.

use crate::domain::Language;
use crate::room::testing::{Player, faults, one_puzzle, sound};
use crate::room::{Fault, ThingId, Twins, Undefined, mermaid};

fn number(draws: &str, text: &str, keys: &str) -> Vec<Fault> {
    faults(&one_puzzle(draws, &format!("text = '{text}'\nnumber = {{ {keys} }}")))
}

#[track_caller]
fn twins(found: &[Fault]) -> &Twins {
    let [Fault::Undetermined(twins)] = found else { panic!("{found:?}") };
    twins
}

#[test]
fn an_answer_that_follows_from_what_is_told_passes() {
    let square = "x = { from = 2, to = 15 }\narea.multiply = ['x', 'x']";
    assert_eq!(faults(&one_puzzle(square, "text = '{area}'\nlock.answer = '{x}'")), []);
    let sides = "x = { from = -9, to = 9 }\nb = { from = 1, to = 9 }\nc.formula = '5 * x + b - 2 * x'";
    assert_eq!(number(sides, "5x + {b} = 2x + {c}", "answer = 'x'"), []);
    let sums =
        "x = { from = 2, to = 9 }\nfive.multiply = [5, 'x']\ntwo.multiply = [2, 'x']\nc.subtract = ['five', 'two', 6]";
    assert_eq!(number(sums, "{c}", "answer = 'x'"), []);
    assert!(matches!(number(&sums.replace('6', "7"), "{c}", "answer = 'x'")[..], [Fault::SumOutOfRange { .. }]));
    let pair = "x = { from = 1, to = 20 }\ny = { from = 1, to = 20 }\nsum.formula = 'x + y'\ngap.formula = 'x - y'";
    assert_eq!(number(pair, "{sum} and {gap}", "answer = 'x * y'"), []);
}

#[test]
fn two_runs_that_are_told_the_same_are_both_shown() {
    let square = "x = { from = -3, to = 3, except = [-2, -1] }\narea.formula = 'x ^ 2'";
    let found = number(square, "{area}", "answer = 'x'");
    assert_eq!(
        (twins(&found).shown.as_str(), &twins(&found).draws),
        ("area = 9", &["x = -3", "x = 3"].map(str::to_owned))
    );
    assert_eq!(number(square, "{area}", "answer = 'abs(x) + 1'"), []);
    let either =
        one_puzzle(&format!("{square}\nminus.formula = '-x'"), "text = '{area}'\nlock.answer = ['{x}', '{minus}']");
    assert_eq!(faults(&either), []);
    let untold = number(&format!("{square}\ny = {{ from = 1, to = 5 }}"), "{x}", "answer = 'area + y'");
    assert_eq!(untold, [Fault::NeverTold { draw: "y".to_owned(), language: None }]);
}

#[test]
fn a_tolerance_may_cover_what_rounding_hides_but_not_every_run() {
    let draws = "x = { from = 1, to = 9, step = 0.1 }\nabout.formula = 'round(x)'";
    twins(&number(draws, "{about}", "answer = 'x', within = 0.3"));
    assert_eq!(number(draws, "{about}", "answer = 'x', within = 0.5"), []);
    assert_eq!(number(draws, "{about}", "answer = 'x', within = 4"), [Fault::WideTolerance("5".to_owned())]);
    assert!(matches!(number(draws, "{x}, {about}", "answer = 'sqrt(x)'")[..], [Fault::NeedsTolerance(_)]));
}

#[test]
fn a_formula_without_a_result_is_shown_with_its_run() {
    let draws = "a = { from = -2, to = 5 }";
    let fails = |cause, run: &str| vec![Fault::NoResult(cause, run.to_owned())];
    assert_eq!(number(draws, "{a}", "answer = '6 / (a - 4)'"), fails(Undefined::DivisionByZero, "a = 4"));
    assert_eq!(
        number(&format!("{draws}\nb.formula = 'sqrt(a)'"), "{b}", "answer = 1"),
        fails(Undefined::RootOfNegative, "a = -2")
    );
    assert_eq!(number("", "-", "answer = '9^9^9'"), fails(Undefined::TooLarge, ""));
    let wide = "a = { from = 1, to = 9999 }\nb = { from = -9999, to = 9999, except = 0 }";
    assert_eq!(number(wide, "{a} {b}", "answer = 'a / b', within = 0.001"), []);
    assert_eq!(number(wide, "{a} {b}", "answer = 'a / (2 * b + 1)'"), [Fault::SampledArithmetic]);
}

#[test]
fn a_sample_finds_twins_among_billions_and_is_never_called_a_proof() {
    let draws = "x = { from = -999999, to = 999999 }\ny = { from = 1, to = 999999 }";
    twins(&number(&format!("{draws}\nc.formula = 'x + y'"), "{c}", "answer = 'x'"));
    twins(&number(&format!("{draws}\nc.formula = 'x * x + y'"), "{c} {y}", "answer = 'x'"));
    assert_eq!(number(&format!("{draws}\nc.formula = '3 * x + y'"), "{c} {y}", "answer = 'x'"), [Fault::Sampled]);
}

#[test]
fn a_final_code_of_many_unknowns_is_proved_one_unknown_at_a_time() {
    let draws: String = (0..8).map(|n| format!("x{n} = {{ from = 1, to = 9 }}\nc{n}.formula = 'a * x{n}'\n")).collect();
    let boards: String =
        (0..8).map(|n| format!("[[stage.thing]]\nid = 't{n}'\nname = 'T'\ntext = '{{c{n}}}'\n")).collect();
    let code = (0..8).map(|n| format!("x{n}")).collect::<Vec<_>>().join(" + ");
    let draws = format!("a = {{ from = 2, to = 9 }}\n{draws}code.formula = '{code}'");
    let source = one_puzzle(&draws, &format!("text = '{{a}}'\nnumber.answer = 'code'\n{boards}"));
    assert_eq!(faults(&source), []);
    assert!(mermaid(&sound(&source), Language::English).contains(&"  t8 -.-> t0".to_owned()));
}

#[test]
fn a_looked_up_entry_tells_its_place_only_if_no_other_place_has_it() {
    let asked = |list: &str| {
        number(&format!("n = {{ from = 1, to = 3 }}\nw = {{ pick = [{list}], by = 'n' }}"), "{w}", "answer = 'n'")
    };
    assert_eq!(asked("'ant', 'bee', 'cow'"), []);
    assert_eq!(twins(&asked("'ant', 'bee', 'ant'")).draws, ["n = 1", "n = 3"]);
    assert_eq!(twins(&asked("'ant', 'bee'")).draws, ["n = 1", "n = 3"]);
    let of_words = "v.pick = ['ant', 'bee']\nw = { pick = [1, 2], by = 'v' }";
    assert!(number(of_words, "{v}", "answer = 'w'").contains(&Fault::BadOperand("v".to_owned())));
}

#[test]
fn a_lookup_counts_from_one_and_wraps_round_either_way() {
    for (place, word) in [(1, "ant"), (3, "cow"), (4, "ant"), (0, "cow"), (-1, "bee")] {
        let draws = format!("n.formula = '{place}'\nw = {{ pick = ['ant', 'bee', 'cow'], by = 'n' }}");
        let room = sound(&one_puzzle(&draws, "text = '{n}'\nlock.answer = '{w}'"));
        assert_eq!(Player::new(&room, 0).solution(ThingId(0)).unwrap().en, word);
    }
}
