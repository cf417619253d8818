//! Every `t!` in the source has its sentence in both languages, with the very same arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

type Arguments = BTreeSet<String>;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn find_calls(stream: TokenStream, calls: &mut Vec<(String, Arguments)>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if index >= 2 && tokens[index - 2].to_string() == "t" && tokens[index - 1].to_string() == "!" {
            let words: Vec<String> = group.stream().into_iter().map(|token| token.to_string()).collect();
            let names =
                words.windows(3).filter(|three| three[0] == "," && three[2] == "=").map(|three| three[1].clone());
            let id = words.iter().find(|word| word.starts_with('"')).map_or("", String::as_str);
            calls.push((id.trim_matches('"').to_owned(), names.collect()));
        }
        find_calls(group.stream(), calls);
    }
}

fn find_variables(pattern: &Pattern<&str>, names: &mut Arguments) {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                variants.iter().for_each(|variant| find_variables(&variant.value, names));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => drop(names.insert(id.name.to_owned())),
            InlineExpression::FunctionReference { id, arguments } if id.name == "PARTICLE" => {
                assert!(
                    matches!(arguments.positional.first(), Some(InlineExpression::VariableReference { id }) if names.contains(id.name))
                );
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("only variables and literals are checked, not {other:?}"),
        }
    }
}

fn messages(language: &str) -> BTreeMap<String, Arguments> {
    let mut messages = BTreeMap::new();
    let embedded = fs::read_to_string("src/words.rs").unwrap();
    let folder = Path::new("assets/locales").join(language);
    // Help is not reached through `t!`, and has tests of its own.
    for path in files_under(&folder).into_iter().filter(|path| !path.starts_with(folder.join("help"))) {
        let (source, area) = (fs::read_to_string(&path).unwrap(), path.file_stem().unwrap().to_str().unwrap());
        assert!(embedded.contains(&format!("\"{area}\"")), "{path:?} is not listed in src/words.rs");
        let resource =
            fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut names) = (message.id.name, Arguments::new());
            assert!(id.starts_with(&format!("{area}-")), "{id} does not belong in {path:?}");
            find_variables(&message.value.unwrap(), &mut names);
            assert!(messages.insert(id.to_owned(), names).is_none(), "{id} stands twice in {path:?}");
        }
    }
    messages
}

#[test]
fn the_source_and_both_languages_agree() {
    let mut calls = Vec::new();
    for path in files_under(Path::new("src")).iter().filter(|path| path.extension().is_some_and(|kind| kind == "rs")) {
        find_calls(fs::read_to_string(path).unwrap().parse().unwrap(), &mut calls);
    }
    let mut faults = Vec::new();
    for language in ["en", "ko"] {
        let messages = messages(language);
        for (id, given) in calls.iter().filter(|(id, given)| messages.get(id) != Some(given)) {
            faults.push(format!("{language}: {id} is called with {given:?}, but has {:?}", messages.get(id)));
        }
        for id in messages.keys().filter(|id| calls.iter().all(|(called, _)| called != *id)) {
            faults.push(format!("{language}: {id} is never used"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
