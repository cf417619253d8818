//! The Korean texts of help and usage errors. They have no English twins, so they are not among `words`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::domain::Language;

pub(super) const COMMANDS: &str = include_str!("../../../assets/locales/ko/help/commands.ftl");
const CLAP: &str = include_str!("../../../assets/locales/ko/help/clap.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(Language::Korean.keyword().parse().into_iter().collect());
    // Terminals draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    for source in [COMMANDS, CLAP] {
        bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(usable, _)| usable));
    }
    bundle
});

/// `id` is `message` or `message.attribute`.
pub(super) fn find(id: &str, arguments: &[(&str, &str)]) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((message, attribute)) => BUNDLE.get_message(message)?.get_attribute(attribute)?.value(),
        None => BUNDLE.get_message(id)?.value()?,
    };
    let arguments: FluentArgs = arguments.iter().copied().collect();
    Some(BUNDLE.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
}

/// A text that is missing comes out as its id.
pub(super) fn say(id: &str, arguments: &[(&str, &str)]) -> String {
    find(id, arguments).unwrap_or_else(|| id.to_owned())
}
