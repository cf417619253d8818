//! The tree against the `toml` crate's, which read every room of the first release.

use toml::de::{DeTable, DeValue};

use super::*;
use crate::room::builtin;
use crate::room::testing::dice;

fn ours(value: &Value) -> String {
    match &value.data {
        Data::Text(text) => format!("{text:?}@{:?}", value.span()),
        Data::Integer(number) => format!("{number:?}"),
        Data::Flag(flag) => flag.to_string(),
        Data::Figure => "figure".to_owned(),
        Data::List(items) | Data::Tables(items) => {
            format!("[{}]", items.iter().map(ours).collect::<Vec<_>>().join(","))
        }
        Data::Table(table) => {
            let entries: Vec<_> =
                table.entries().iter().map(|(key, value)| key.name().to_owned() + &ours(value)).collect();
            format!("{{{}}}", entries.join(","))
        }
    }
}

fn theirs(value: &toml::Spanned<DeValue>) -> String {
    match value.get_ref() {
        DeValue::String(text) => format!("{text:?}@{:?}", value.span()),
        DeValue::Integer(number) => format!("{:?}", i64::from_str_radix(number.as_str(), number.radix()).ok()),
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::Float(_) | DeValue::Datetime(_) => "figure".to_owned(),
        DeValue::Array(items) => format!("[{}]", items.iter().map(theirs).collect::<Vec<_>>().join(",")),
        DeValue::Table(table) => {
            let entries: Vec<_> = table.iter().map(|(key, value)| key.to_string() + &theirs(value)).collect();
            format!("{{{}}}", entries.join(","))
        }
    }
}

/// Returns whether the text is valid.
#[track_caller]
fn assert_agree(text: &str) -> bool {
    let expected =
        DeTable::parse(text).map(|root| theirs(&toml::Spanned::new(0..0, DeValue::Table(root.into_inner()))));
    let document = parse(text);
    assert_eq!(document.errors.is_empty().then(|| ours(&document.root)), expected.clone().ok(), "{text}");
    expected.is_ok()
}

#[test]
fn every_built_in_room_reads_the_same() {
    assert!(builtin::all().all(|room| assert_agree(room.source)));
}

#[test]
fn any_mix_of_headings_and_keys_is_read_or_refused_alike() {
    const LINES: &str = "[a]|[b]|[a.b]|[a.c]|[a.b.c]|[[a]]|[[a.b]]|[[b]]|a = 1|b = 'x'|c = 0x1F|a.b = true|b.c = 2.5|\
        b.d = []|'a'.\"d\" = \"\\u00e9\"|a = { b.c = 1, b.d = [1, { e = 2 }] }|b = { c = 1, c = 2 }|c = [\n1, # one\n2,\n]|\
        d = {\ne = 1,\n}|e = { f = {}, f.g = 1 }|[a|d =|= 1|e = [1|f = { g }|g = 1 2";
    let lines: Vec<&str> = LINES.split('|').collect();
    let is_valid = |seed: &u64| {
        let mut dice = dice(*seed);
        assert_agree(&(0..=dice.below(5)).map(|_| format!("{}\n", dice.pick(&lines).unwrap())).collect::<String>())
    };
    assert!((1_000..4_000).contains(&(0..5_000).filter(is_valid).count()));
}

#[test]
fn a_large_table_finds_its_keys_and_their_repeats() {
    let keys: String = (0..2_000).map(|number| format!("k{number} = [\n{number}]\n")).collect();
    assert!(assert_agree(&keys) && !assert_agree(&format!("{keys}k3 = 1")) && !assert_agree(&format!("{keys}k99 = 1")));
    assert!(parse(&keys).root.get("k1999").is_some());
}

#[test]
fn a_file_of_errors_is_not_read_to_its_end() {
    let document_of = |text: &str| (parse(text).is_whole, parse(text).errors.len());
    assert_eq!(document_of(&"= =\n".repeat(50_000)), (false, MOST_ERRORS + 1));
}
