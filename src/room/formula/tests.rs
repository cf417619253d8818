use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::room::limits;
use crate::room::testing::dice;

const PARTS: &[&str] = &[
    "x",
    "y",
    "0",
    "1",
    "2",
    "9",
    "99999999999",
    ".5",
    "1e30",
    "1e-30",
    "e",
    ".",
    "+",
    "-",
    "*",
    "/",
    "%",
    "^",
    "(",
    ")",
    ",",
    " ",
    "{",
    "}",
    "round(",
    "sqrt(",
    "abs(",
    "min(",
    "max(",
    "gcd(",
    "−",
    "×",
    "한",
    "\u{0}",
];

fn parse(text: &str) -> Result<Formula, Misspelling> {
    Formula::parse(text, &mut |name| ["x", "y"].iter().position(|known| *known == name))
}

fn value(text: &str) -> Result<String, Undefined> {
    parse(text).unwrap().work_out(|draw| [3, -4][draw].into()).map(|number| number.to_string())
}

/// What must hold of any text. Returns whether it is a formula.
fn exercise(text: &str) -> bool {
    let Ok(formula) = parse(text) else { return false };
    let ranges = [(1, 9), (-9, 9)];
    let extent = |draw: usize| Extent::of_range(ranges[draw].0.into(), ranges[draw].1.into(), Number::ONE, draw == 1);
    let is_called_safe = formula.extent(|draw| Some(extent(draw))).is_some();
    for run in [[1, -9], [1, 0], [2, 1], [7, -1], [9, 9]] {
        match formula.work_out(|draw| run[draw].into()) {
            Ok(number) => {
                assert_eq!(
                    serde_json::from_str::<Number>(&serde_json::to_string(&number).unwrap()).unwrap(),
                    number,
                    "{text}"
                );
                assert!(Number::parse(&number.to_string()).is_none_or(|read| read == number), "{text}");
            }
            Err(cause) => assert!(!is_called_safe, "{text} was called safe, and gives {cause:?} for {run:?}"),
        }
    }
    true
}

#[test]
fn arithmetic_is_exact_and_as_taught_at_school() {
    for (text, expected) in [
        ("0.1 + 0.2", "0.3"),
        ("1 + 2 * x ^ 2", "19"),
        ("-2^2", "-4"),
        ("2^3^2", "512"),
        ("2^-2", "0.25"),
        ("x-y-1", "6"),
        ("10 / {X}", "10/3"),
        ("y % x", "2"),
        ("round(-2.5) + round(2/3, 2)", "-2.33"),
        ("min(x, y, 0) × max(1, 2) ÷ gcd(12, y)", "-2"),
        ("sqrt(x^2 + y^2) + sqrt(1/4) + abs(y)", "9.5"),
        ("sqrt(2)", "1.41421356237"),
        ("6.02e23 * 1.5e-24", "0.903"),
    ] {
        assert_eq!(value(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn what_has_no_result_says_why() {
    for (texts, cause) in [
        (&["1 / (x - 3)", "x % 0", "0^-1"][..], Undefined::DivisionByZero),
        (&["sqrt(y)"], Undefined::RootOfNegative),
        (&["4^0.5", "gcd(1.5, 2)", "round(1, 0.5)"], Undefined::NotWhole),
        (&["9^9^9", "1e30 * 1e30", "round(1, 99)", "0.5^999"], Undefined::TooLarge),
    ] {
        texts.iter().for_each(|text| assert_eq!(value(text), Err(cause), "{text}"));
    }
}

#[test]
fn what_is_no_formula_says_where() {
    assert_eq!(parse("2x + 1"), Err(Misspelling::Unexpected("x + 1".to_owned())));
    assert_eq!(parse("(x + 1"), Err(Misspelling::Unfinished));
    assert_eq!(parse("min(1)"), Err(Misspelling::Function("min".to_owned())));
    assert_eq!(parse(&"9".repeat(60)), Err(Misspelling::LongNumber));
    for nesting in ["(", "-", "2^", "abs("] {
        assert_eq!(parse(&nesting.repeat(100_000)), Err(Misspelling::TooDeep));
    }
    assert!(parse(&format!("{}1", "-".repeat(limits::FORMULA_DEPTH - 1))).is_ok());
}

/// A formula of whole numbers, with its value by Rust's own arithmetic.
fn whole_formula() -> impl Strategy<Value = (String, i64)> {
    let leaf = prop_oneof![(0..10_i64).prop_map(|digit| (digit.to_string(), digit)), Just(("y".to_owned(), -4))];
    leaf.prop_recursive(3, 16, 3, |inner| {
        (inner.clone(), inner.clone(), inner, 0..3).prop_map(|((a, first), (b, second), (c, third), shape)| match shape
        {
            0 => (format!("({a} - {b} - {c})"), first - second - third),
            1 => (format!("({a}+{b}*-{c})"), first + second * -third),
            _ => (format!("max({a}, {b} % 7, abs({c}))"), first.max(second.rem_euclid(7)).max(third.abs())),
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whole_formulas_agree_with_the_machine((text, expected) in whole_formula()) {
        prop_assert_eq!(value(&text), Ok(expected.to_string()));
    }
}

/// Splices texts that are formulas, so that most tries get past the parser. Returns how many did.
fn mutate(rounds: u64) -> u64 {
    let mut pool =
        ["round(x / 3, 2) - y ^ 2", "sqrt(abs(y)) * gcd(x, 6) % 5", "min(x, y) / (x + 1)"].map(str::to_owned).to_vec();
    let (mut dice, mut formulas) = (dice(1), 0);
    for _ in 0..rounds {
        let mut letters: Vec<char> = dice.pick(&pool).unwrap().chars().collect();
        let (at, spliced) = (dice.below(letters.len() + 1), format!("({})", dice.pick(&pool).unwrap()));
        let end = letters.len().min(at + dice.below(4));
        let parts = [*dice.pick(PARTS).unwrap(), ["", &spliced, *dice.pick(PARTS).unwrap()][dice.below(3)]];
        letters.splice(at..end, parts.concat().chars());
        let text: String = letters.into_iter().collect();
        if text.len() <= limits::NAME_CHARACTERS && exercise(&text) {
            formulas += 1;
            pool.push(text);
            if pool.len() > 500 {
                pool.swap_remove(3 + dice.below(497));
            }
        }
    }
    formulas
}

/// `FORMULA_MUTATIONS` makes a long run of it.
#[test]
fn no_mutation_panics_or_is_wrongly_called_safe() {
    let rounds = std::env::var("FORMULA_MUTATIONS").map_or(3_000, |rounds| rounds.parse().unwrap());
    let formulas = mutate(rounds);
    println!("{formulas} of {rounds} were formulas");
    assert!(formulas > rounds / 50);
}
