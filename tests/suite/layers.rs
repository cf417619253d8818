//! Imports run one way between the layers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// Each layer may import those after it.
const LAYERS: [&str; 13] = [
    "cli",
    "web",
    "window",
    "terminal",
    "screen",
    "words",
    "service",
    "repository",
    "sheet",
    "room",
    "games",
    "domain",
    "platform",
];
const FORBIDDEN: [(&str, &str); 16] = [
    ("web", "terminal"),
    ("web", "repository"),
    ("cli", "repository"),
    ("window", "repository"),
    ("window", "terminal"),
    ("terminal", "repository"),
    ("screen", "repository"),
    ("screen", "platform"),
    ("repository", "room"),
    ("repository", "games"),
    ("service", "platform"),
    ("repository", "sheet"),
    ("sheet", "platform"),
    ("room", "platform"),
    ("games", "platform"),
    ("domain", "platform"),
];

fn sources(folder: &Path, found: &mut BTreeMap<String, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources(&path, found);
        } else {
            let name = path.strip_prefix("src").unwrap().with_extension("").to_str().unwrap().replace('\\', "/");
            found.insert(name, fs::read_to_string(&path).unwrap());
        }
    }
}

/// The layers named right after `crate::`, alone or in a group.
fn imports(stream: TokenStream, found: &mut BTreeSet<String>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let follows_crate =
            index >= 3 && tokens[index - 3].to_string() == "crate" && tokens[index - 1].to_string() == ":";
        match token {
            TokenTree::Group(group) if follows_crate => {
                let inner: Vec<String> = group.stream().into_iter().map(|token| token.to_string()).collect();
                found.extend(inner.split(|token| token == ",").filter_map(|path| path.first().cloned()));
            }
            TokenTree::Group(group) => imports(group.stream(), found),
            TokenTree::Ident(name) if follows_crate => drop(found.insert(name.to_string())),
            _ => {}
        }
    }
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let (mut files, mut breaches, mut edges) = (BTreeMap::new(), Vec::new(), 0);
    sources(Path::new("src"), &mut files);
    for (file, source) in files.iter().filter(|(file, _)| !["lib", "main"].contains(&file.as_str())) {
        let layer = file.split('/').next().unwrap();
        let rank = |name: &str| {
            LAYERS.iter().position(|layer| *layer == name).unwrap_or_else(|| panic!("{file}: {name} is no layer"))
        };
        let mut used = BTreeSet::new();
        imports(source.parse().unwrap(), &mut used);
        edges += used.len();
        let is_breach = |other: &&String| rank(other) < rank(layer) || FORBIDDEN.contains(&(layer, other));
        breaches.extend(used.iter().filter(is_breach).map(|other| format!("{file} imports {other}")));
        for (word, home) in [
            ("rusqlite", "repository"),
            ("dialoguer::", "terminal"),
            ("cfg(unix)", "platform"),
            ("cfg(windows)", "platform"),
        ] {
            breaches.extend((layer != home && source.contains(word)).then(|| format!("{file} uses {word}")));
        }
    }
    assert!(edges > 100 && breaches.is_empty(), "{breaches:#?}");
}
