//! One question as a thing's text, hints and challenge.

use super::toml::{Document, figure, inline, literal};
use crate::domain::{Language, typed};
use crate::room::keyword::RESERVED;
use crate::sheet::quiz::{Answer, Kind, Question};

/// `scene` comes before the question, and `reward` after its feedback.
pub(super) fn write(file: &mut Document, language: Language, question: &Question, scene: &str, reward: &str) {
    let is_polite = matches!(&question.kind, Kind::Lock(answers) if answers.iter().any(|answer| answer.is_right && is_reserved(answer)));
    let mut text = format!("{scene}\n\n{}", literal(&question.text));
    if is_polite {
        text += &format!("\n\n{}", t!(language, "quiz-polite-lock", please = t!(language, "quiz-please")));
    }
    file.text("text", &text);
    if let Some([name, alt]) = &question.picture {
        file.raw("picture", &format!("{{ file = {}, alt = {} }}", inline(name), inline(&literal(alt))));
    }
    let feedback = question.feedback.as_ref().map(|feedback| literal(feedback) + "\n\n");
    file.text("after", &(feedback.unwrap_or_default() + reward));
    let mut hints: Vec<_> = question.hints.iter().map(|hint| literal(hint)).collect();
    if hints.is_empty() {
        hints.push(literal(&nudge(language, &question.kind)));
    }
    hints.push(last_hint(language));
    file.texts("hints", &hints);
    match &question.kind {
        Kind::Lock(answers) => lock(file, language, answers, is_polite),
        Kind::Number { answer, within, unit } => {
            let within = within.as_ref().map(|within| format!(", within = {}", figure(within))).unwrap_or_default();
            let unit = unit.as_ref().map(|unit| format!(", unit = {}", inline(unit))).unwrap_or_default();
            file.raw("number", &format!("{{ answer = {}{within}{unit} }}", inline(answer)));
        }
        Kind::Choice(options) => {
            if !options.iter().any(Answer::refers_to_others) {
                file.raw("shuffle", "true");
            }
            choice(file, language, options, &option_ids(options));
        }
        Kind::Truth { is_true, if_wrong } => {
            let option = |text: String, is_right: bool| Answer {
                text,
                is_right,
                feedback: if_wrong.clone().filter(|_| !is_right),
            };
            let options = [option(t!(language, "quiz-true"), *is_true), option(t!(language, "quiz-false"), !is_true)];
            choice(file, language, &options, &["true", "false"].map(str::to_owned));
        }
        Kind::Select(options) => {
            for (key, is_right) in [("select.right", true), ("select.wrong", false)] {
                let those = options.iter().filter(|option| option.is_right == is_right);
                file.list(key, those.map(|option| inline(&option.text)).collect());
            }
        }
        Kind::Match(pairs) => {
            file.list(
                "match.pairs",
                pairs.iter().map(|[left, right]| format!("[{}, {}]", inline(left), inline(right))).collect(),
            );
        }
        Kind::Order(items) => {
            file.texts("order.items", items);
            file.raw("order.fixed", "true");
        }
    }
}

pub(super) fn last_hint(language: Language) -> String {
    t!(language, "quiz-hint-answer", answer = "{answer}")
}

/// A first hint, so that asking once does not give the answer away.
fn nudge(language: Language, kind: &Kind) -> String {
    let particular = match kind {
        Kind::Lock(answers) => answers.iter().find(|answer| answer.is_right).and_then(|answer| {
            let mut letters = answer.text.chars();
            letters
                .next()
                .filter(|_| letters.next().is_some())
                .map(|first| t!(language, "quiz-hint-begins", first = first))
        }),
        Kind::Choice(options) if options.len() > 2 => options
            .iter()
            .find(|option| !option.is_right)
            .map(|option| t!(language, "quiz-hint-not", option = option.text)),
        Kind::Select(options) => {
            Some(t!(language, "quiz-hint-count", count = options.iter().filter(|option| option.is_right).count()))
        }
        Kind::Match(pairs) if pairs.len() > 2 => {
            pairs.first().map(|[left, right]| t!(language, "quiz-hint-pair", left = left, right = right))
        }
        Kind::Order(items) => items.first().map(|first| t!(language, "quiz-hint-first", first = first)),
        Kind::Choice(_) | Kind::Match(_) | Kind::Number { .. } | Kind::Truth { .. } => None,
    };
    particular.unwrap_or_else(|| t!(language, "quiz-hint-reread"))
}

fn is_reserved(answer: &Answer) -> bool {
    RESERVED.contains(&typed::squeeze(&answer.text).as_str())
}

/// The game would take an answer such as `back` for its own word, so a polite lock wants "please" after every answer.
fn lock(file: &mut Document, language: Language, answers: &[Answer], is_polite: bool) {
    let spellings = |answer: &Answer| {
        let polite = is_polite.then(|| format!("{} {}", answer.text, t!(language, "quiz-please")));
        let bare = (!is_reserved(answer)).then(|| answer.text.clone());
        polite.into_iter().chain(bare).map(|text| inline(&literal(&text))).collect::<Vec<_>>()
    };
    let right: Vec<_> = answers.iter().filter(|answer| answer.is_right).flat_map(spellings).collect();
    match &right[..] {
        [only] => file.raw("lock.answer", only),
        _ => file.list("lock.answer", right),
    }
    let near = answers.iter().filter(|answer| !answer.is_right).filter_map(|answer| {
        let (spellings, text) = (spellings(answer).join(", "), inline(&literal(answer.feedback.as_ref()?)));
        (!spellings.is_empty()).then(|| format!("{{ answer = [{spellings}], text = {text} }}"))
    });
    let near: Vec<_> = near.collect();
    if !near.is_empty() {
        file.list("lock.near", near);
    }
}

/// Letters, unless an option is itself named by one, as the article `a` is: typing it would pick another.
fn option_ids(options: &[Answer]) -> Vec<String> {
    let letters: Vec<_> = ('a'..='z').take(options.len()).map(String::from).collect();
    let is_clash = options.iter().any(|option| letters.contains(&typed::fold(&option.text)));
    if is_clash { letters.iter().map(|letter| format!("option-{letter}")).collect() } else { letters }
}

fn choice(file: &mut Document, language: Language, options: &[Answer], ids: &[String]) {
    let mut rebukes =
        [t!(language, "quiz-wrong-1"), t!(language, "quiz-wrong-2"), t!(language, "quiz-wrong-3")].into_iter().cycle();
    let option = |(option, id): (&Answer, &String)| {
        let usual = if option.is_right { Some(t!(language, "quiz-right")) } else { rebukes.next() };
        let text = option.feedback.as_deref().map(literal).or(usual).unwrap_or_default();
        let leads_on = if option.is_right { ", leads_on = true" } else { "" };
        format!("{{ id = {}, name = {}, text = {}{leads_on} }}", inline(id), inline(&option.text), inline(&text))
    };
    file.list("choice", options.iter().zip(ids).map(option).collect());
}
