//! Forms, and the locks that a puzzle's answer is typed into.

use maud::{Markup, html};

use super::{Page, icons, lists};
use crate::room::challenge::Form as Shape;
use crate::screen::{Field, Form, Place};

/// As far as the keypad goes, which must not tell how long the answer is.
const LONGEST_NUMBER: usize = 80;

pub(super) fn form(page: &Page) -> Markup {
    let Some(form) = &page.screen.form else { return html! {} };
    let digits = match form.shape {
        Some(Shape::Digits(count) | Shape::DistinctDigits(count)) => Some(count),
        _ => None,
    };
    let class = match form.shape {
        Some(
            Shape::Digits(_)
            | Shape::DistinctDigits(_)
            | Shape::Word
            | Shape::Anything
            | Shape::Number
            | Shape::Keys(_),
        ) => "answer lock",
        Some(_) => "answer typed",
        None if page.game().is_some() => "answer typed",
        None => "fields",
    };
    page.post(class, &html! {
        @for (index, asked) in form.fields.iter().enumerate() { (field(page, form, asked, index, digits.is_some())) }
        @if let Some(count) = digits { (keypad(page, count, "")) }
        @if form.shape == Some(Shape::Number) { (keypad(page, LONGEST_NUMBER, "-./")) }
        (lists::pad(page))
        button.button.main { @if class.ends_with("lock") { (icons::icon("key")) } (form.submit) }
    })
}

fn field(page: &Page, form: &Form, field: &Field, index: usize, is_digits: bool) -> Markup {
    let kept =
        page.told.and_then(|told| told.kept.iter().find(|(name, _)| *name == field.name)).map(|(_, value)| value);
    let wanted = page.told.and_then(|told| told.wanted);
    let autocomplete = match field.name {
        "id" => "username",
        "password" | "again" if page.screen.place != Place::LogIn => "new-password",
        "password" | "current" => "current-password",
        _ => "off",
    };
    // At a puzzle, a phone's keyboard would cover what there is to read.
    let has_focus =
        form.shape.is_none() && page.game().is_none() && wanted.map_or(index == 0, |name| name == field.name);
    let label = field.label.as_ref().unwrap_or(&field.question).trim_end_matches(':');
    if field.name == "name" && !field.choices.is_empty() {
        return html! { fieldset.names { legend { (label) } @for name in &field.choices {
            label { input type="radio" name=(field.name) value=(name) checked[kept == Some(name)] required; (name) }
        } } };
    }
    html! {
        @if !field.choices.is_empty() {
            datalist id=(field.name) { @for choice in &field.choices { option value=(choice) {} } }
            div.tools data-fills=(field.name) hidden {
                @for choice in &field.choices { button.entry.tool type="button" value=(choice) { (icons::icon("team")) (choice) } }
            }
        }
        label.field {
            span { (label) }
            // Phones would correct, capitalise and curl what is typed.
            input name=(field.name) type=(if field.is_secret { "password" } else { "text" }) value=[kept] list=[(!field.choices.is_empty()).then_some(field.name)]
                inputmode=[is_digits.then_some("numeric")] autocomplete=(autocomplete) autocapitalize="none"
                autocorrect="off" spellcheck="false" autofocus[has_focus] required[page.game().is_none() && !field.is_optional]
                aria-invalid=[(wanted == Some(field.name)).then_some("true")];
        }
    }
}

/// The script shows it, since only the script can make it type.
fn keypad(page: &Page, count: usize, signs: &str) -> Markup {
    html! {
        div.keypad data-keypad=(count) hidden {
            @for digit in "1234567890".chars() { button type="button" value=(digit) { (digit) } }
            @for sign in signs.chars() { button.sign type="button" value=(sign) { (sign) } }
            button type="button" value="" aria-label=(t!(page.language, "web-erase")) { (icons::icon("erase")) }
        }
    }
}
