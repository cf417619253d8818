//! Name, grade and money: at the top of a terminal, and as a line of its own in line mode.

use super::grades;
use super::prompt::{Block, Flow, Scene, Ui};
use crate::service::Session;

/// Sets the scene of a menu at which a member should know where they stand.
pub(super) fn enter(ui: &mut Ui, session: &Session, scene: Scene) -> Flow<()> {
    let member = ui.attempt(session.refresh())?.unwrap_or_else(|| session.member());
    ui.set_scene(scene);
    ui.set_status(Some(&member));
    let line = t!("menu-status", id = member.login, grade = grades::name(&member.grade), money = member.money);
    ui.show(Block::Figure { drawn: Vec::new(), plain: vec![line] });
    Ok(())
}
