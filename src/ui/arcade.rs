//! The arcade menu.

use super::prompt::{Flow, Menu, Ui};
use crate::service::Session;

pub(super) fn for_guest(ui: &mut Ui) -> Flow<()> {
    ui.choose(Menu::new("").back(()))
}

pub(super) fn for_member(ui: &mut Ui, _session: &Session) -> Flow<()> {
    ui.choose(Menu::new("").back(()))
}
