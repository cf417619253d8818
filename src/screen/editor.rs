//! What the editor says of a draft: the room that it makes, or what stands in the way.

pub(crate) mod grid;
pub(crate) mod intake;

use super::{Tone, faults};
use crate::domain::Language;
use crate::room::picture::{self, Unusable};
use crate::room::{self, Fault, Problem, Report, Room};
use crate::service::drafts::{self, Content, Held, Snag, Stored};

/// Past this, mending the first ones changes the rest.
const MOST_SHOWN: usize = 100;
/// Characters of a line that are quoted on each side of a fault.
const CONTEXT: usize = 60;

#[derive(Default)]
pub(crate) struct Review {
    /// The room file. Empty for a grid that has no question yet.
    pub(crate) source: String,
    /// None while anything must be mended.
    pub(crate) room: Option<Room>,
    /// The names of the pictures that the room shows.
    pub(crate) pictures: Vec<String>,
    pub(crate) findings: Vec<Finding>,
    /// Counting those that are not shown.
    pub(crate) errors: usize,
    pub(crate) unshown: usize,
    /// What kind of puzzle each sound row of a grid makes.
    pub(crate) readings: Vec<(usize, String)>,
}

pub(crate) struct Finding {
    /// The line of a text or the row of a grid, from 1.
    pub(crate) at: Option<usize>,
    pub(crate) is_warning: bool,
    pub(crate) cause: String,
    pub(crate) fix: Option<String>,
    /// Of its line: what is before the fault, the fault, and what is after it.
    pub(crate) quote: Option<[String; 3]>,
}

pub(crate) fn review(language: Language, Stored { draft, pictures, .. }: &Stored) -> Review {
    match &draft.content {
        Content::Grid(rows) => grid::review(language, &draft.name, rows, pictures),
        Content::Text(text) => of_source(language, picture::unsealed(&room::tidy(text)).to_owned(), pictures),
    }
}

fn of_source(language: Language, source: String, held: &[Held]) -> Review {
    // A draft's pictures passed when they were added. A stand-in spares decoding them again at every pause in typing.
    let stand_in = |name: &str| held.iter().any(|picture| picture.name == name).then(|| b"<svg/>".to_vec());
    let (Report { room, problems }, pictures) = picture::check_illustrated(&source, stand_in);
    // Warnings must not crowd out what stops the room.
    let (mut shown, warnings): (Vec<_>, Vec<_>) = problems.iter().partition(|problem| !problem.fault.is_warning());
    let errors = shown.len();
    shown.extend(warnings);
    let findings = shown.iter().take(MOST_SHOWN).map(|problem| finding(language, &source, problem)).collect();
    Review {
        source,
        room,
        pictures: pictures.into_keys().collect(),
        findings,
        errors,
        unshown: shown.len().saturating_sub(MOST_SHOWN),
        readings: Vec::new(),
    }
}

fn finding(language: Language, source: &str, problem: &Problem) -> Finding {
    let before = &source[..faults::quote::start(source, problem)];
    let (cause, fix) = faults::words(language, &problem.fault);
    let is_missing = matches!(problem.fault, Fault::BadPicture(_, Unusable::Missing));
    Finding {
        at: Some(before.matches('\n').count() + 1),
        is_warning: problem.fault.is_warning(),
        cause,
        fix: Some(if is_missing { t!(language, "editor-picture-missing-fix") } else { fix }),
        quote: Some(faults::quote::parts(source, problem, CONTEXT)),
    }
}

impl Review {
    /// In one line.
    pub(crate) fn verdict(&self, language: Language) -> (Tone, String) {
        match &self.room {
            Some(room) if self.readings.is_empty() => {
                (Tone::Good, t!(language, "editor-ready", stages = room.stage_count(), things = room.thing_count()))
            }
            Some(room) => (
                Tone::Good,
                t!(language, "editor-quiz-ready", stages = room.stage_count(), questions = self.readings.len()),
            ),
            None if self.errors == 0 => (Tone::Plain, t!(language, "editor-no-question")),
            None => (Tone::Bad, t!(language, "editor-problems", count = self.errors)),
        }
    }
}

pub(super) fn refusal(language: Language, snag: &Snag) -> String {
    match snag {
        Snag::NoSuchDraft => t!(language, "editor-no-such-draft"),
        Snag::TooMany => t!(language, "editor-too-many", most = drafts::MOST),
        Snag::TooBig => t!(language, "editor-too-big", most = drafts::BYTES >> 20),
        Snag::TooManyPictures(file) => intake::unusable(language, file, Unusable::TooMany),
        Snag::Changed => t!(language, "editor-changed"),
        Snag::RoomTaken(id) => t!(language, "editor-room-taken", id = id),
    }
}
