//! The frame round an imported quiz: the Department of Questions, its rooms and its staff.

use crate::domain::Language;

pub(super) struct Place {
    pub(super) name: String,
    pub(super) text: String,
    pub(super) door: Door,
}

pub(super) struct Door {
    pub(super) name: String,
    pub(super) text: String,
    pub(super) after: String,
}

/// A member of staff, who asks one question.
#[derive(Clone)]
pub(super) struct Prop {
    pub(super) name: String,
    /// What stands for it on the door.
    pub(super) picture: String,
    pub(super) text: String,
    pub(super) after: String,
}

/// Reception comes once. A long quiz goes round the other places again.
pub(super) fn place(language: Language, index: usize, is_last: bool) -> Place {
    const OTHERS: usize = 4;
    let (name, text, door) = match index.checked_sub(1).map(|other| other % OTHERS) {
        None => (
            t!(language, "quiz-reception"),
            t!(language, "quiz-reception-text"),
            Door {
                name: t!(language, "quiz-reception-door"),
                text: t!(language, "quiz-reception-door-text"),
                after: t!(language, "quiz-reception-door-after"),
            },
        ),
        Some(0) => (
            t!(language, "quiz-library"),
            t!(language, "quiz-library-text"),
            Door {
                name: t!(language, "quiz-library-door"),
                text: t!(language, "quiz-library-door-text"),
                after: t!(language, "quiz-library-door-after"),
            },
        ),
        Some(1) => (
            t!(language, "quiz-canteen"),
            t!(language, "quiz-canteen-text"),
            Door {
                name: t!(language, "quiz-canteen-door"),
                text: t!(language, "quiz-canteen-door-text"),
                after: t!(language, "quiz-canteen-door-after"),
            },
        ),
        Some(2) => (
            t!(language, "quiz-lost"),
            t!(language, "quiz-lost-text"),
            Door {
                name: t!(language, "quiz-lost-door"),
                text: t!(language, "quiz-lost-door-text"),
                after: t!(language, "quiz-lost-door-after"),
            },
        ),
        Some(_) => (
            t!(language, "quiz-boiler"),
            t!(language, "quiz-boiler-text"),
            Door {
                name: t!(language, "quiz-boiler-door"),
                text: t!(language, "quiz-boiler-door-text"),
                after: t!(language, "quiz-boiler-door-after"),
            },
        ),
    };
    let round = index.div_ceil(OTHERS);
    Place {
        name: if round > 1 { t!(language, "quiz-again", name = name, round = round) } else { name },
        text,
        door: if is_last { way_out(language) } else { door },
    }
}

fn way_out(language: Language) -> Door {
    Door {
        name: t!(language, "quiz-exit-door"),
        text: t!(language, "quiz-exit-door-text"),
        after: t!(language, "quiz-exit-door-after"),
    }
}

/// More than a stage has questions, so that no door shows a picture twice.
pub(super) fn props(language: Language) -> [Prop; 12] {
    [
        Prop {
            name: t!(language, "quiz-parrot"),
            picture: t!(language, "quiz-parrot-picture"),
            text: t!(language, "quiz-parrot-text"),
            after: t!(language, "quiz-parrot-after"),
        },
        Prop {
            name: t!(language, "quiz-teapot"),
            picture: t!(language, "quiz-teapot-picture"),
            text: t!(language, "quiz-teapot-text"),
            after: t!(language, "quiz-teapot-after"),
        },
        Prop {
            name: t!(language, "quiz-armour"),
            picture: t!(language, "quiz-armour-picture"),
            text: t!(language, "quiz-armour-text"),
            after: t!(language, "quiz-armour-after"),
        },
        Prop {
            name: t!(language, "quiz-goldfish"),
            picture: t!(language, "quiz-goldfish-picture"),
            text: t!(language, "quiz-goldfish-text"),
            after: t!(language, "quiz-goldfish-after"),
        },
        Prop {
            name: t!(language, "quiz-toaster"),
            picture: t!(language, "quiz-toaster-picture"),
            text: t!(language, "quiz-toaster-text"),
            after: t!(language, "quiz-toaster-after"),
        },
        Prop {
            name: t!(language, "quiz-portrait"),
            picture: t!(language, "quiz-portrait-picture"),
            text: t!(language, "quiz-portrait-text"),
            after: t!(language, "quiz-portrait-after"),
        },
        Prop {
            name: t!(language, "quiz-cactus"),
            picture: t!(language, "quiz-cactus-picture"),
            text: t!(language, "quiz-cactus-text"),
            after: t!(language, "quiz-cactus-after"),
        },
        Prop {
            name: t!(language, "quiz-printer"),
            picture: t!(language, "quiz-printer-picture"),
            text: t!(language, "quiz-printer-text"),
            after: t!(language, "quiz-printer-after"),
        },
        Prop {
            name: t!(language, "quiz-skeleton"),
            picture: t!(language, "quiz-skeleton-picture"),
            text: t!(language, "quiz-skeleton-text"),
            after: t!(language, "quiz-skeleton-after"),
        },
        Prop {
            name: t!(language, "quiz-clock"),
            picture: t!(language, "quiz-clock-picture"),
            text: t!(language, "quiz-clock-text"),
            after: t!(language, "quiz-clock-after"),
        },
        Prop {
            name: t!(language, "quiz-umbrella"),
            picture: t!(language, "quiz-umbrella-picture"),
            text: t!(language, "quiz-umbrella-text"),
            after: t!(language, "quiz-umbrella-after"),
        },
        Prop {
            name: t!(language, "quiz-snail"),
            picture: t!(language, "quiz-snail-picture"),
            text: t!(language, "quiz-snail-text"),
            after: t!(language, "quiz-snail-after"),
        },
    ]
}
