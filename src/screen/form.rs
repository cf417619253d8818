//! A question that is answered by typing.

use crate::domain::LoginId;
use crate::room::ThingId;
use crate::room::challenge;
use crate::service::arcade::Mode;

/// A front end may send all its fields at once, or those so far: it is told which to ask for next.
pub(crate) struct Form {
    pub(crate) fields: Vec<Field>,
    /// What a button that sends it says.
    pub(crate) submit: String,
    /// The shape of a puzzle's answer.
    pub(crate) shape: Option<challenge::Form>,
    pub(super) subject: Subject,
}

pub(crate) struct Field {
    pub(crate) name: &'static str,
    /// For a prompt.
    pub(crate) question: String,
    /// For a page, where the prompt's words would not do.
    pub(crate) label: Option<String>,
    pub(crate) is_secret: bool,
    /// Values to offer. Another may still be typed.
    pub(crate) choices: Vec<String>,
    /// Whether a page may send it empty.
    pub(crate) is_optional: bool,
}

pub(super) enum Subject {
    SignUp,
    LogIn,
    ChangePassword,
    ResetPassword(LoginId),
    DeleteAccount,
    GameSetup(Mode),
    /// A move in the arcade, or in a room's arcade game.
    GameMove(Box<crate::games::View>, Option<ThingId>),
    Answer(ThingId),
    Jotting,
    /// With the code, once it is known to be right.
    Join(Option<String>),
    Team,
}

/// The values sent so far, in the order of the form's fields.
pub(super) struct Filled<'a> {
    pub(super) form: &'a Form,
    pub(super) values: &'a [String],
}

impl Form {
    pub(super) fn new(subject: Subject, submit: String, fields: Vec<Field>) -> Self {
        Self { fields, submit, shape: None, subject }
    }
}

impl Field {
    pub(super) fn new(name: &'static str, question: String) -> Self {
        Self { name, question, label: None, is_secret: false, is_optional: false, choices: Vec::new() }
    }

    pub(super) fn labelled(self, label: String) -> Self {
        Self { label: Some(label), ..self }
    }

    pub(super) fn secret(self) -> Self {
        Self { is_secret: true, ..self }
    }
}

impl Filled<'_> {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let index = self.form.fields.iter().position(|field| field.name == name)?;
        self.values.get(index).map(String::as_str)
    }

    /// For a form of one field.
    pub(super) fn line(&self) -> &str {
        self.values.first().map_or("", String::as_str)
    }
}
