//! The member list.

use super::prompt::{Column, Flow, Scene, Table, Ui};
use super::{format, grades, pages};
use crate::service::{Backend, Member, hall};

pub(super) fn run(ui: &mut Ui, backend: &Backend) -> Flow<()> {
    ui.set_scene(Scene::titled(t!("menu-members")));
    let fetch = |earlier: &[Vec<Member>], most: usize| {
        let after = earlier.last().and_then(|page| page.last()).map(|member| member.id);
        hall::gather(|visit| hall::each_member(backend, after, Some(most), visit))
    };
    pages::browse(ui, fetch, table, &t!("hall-no-members"))
}

pub(crate) fn table(members: &[Member]) -> Table {
    let columns = vec![
        Column::left(t!("hall-column-id")),
        Column::left(t!("hall-column-grade")),
        Column::right(t!("hall-column-money")),
        Column::left(t!("hall-column-joined")).optional(),
    ];
    let row = |it: &Member| {
        vec![it.login.to_string(), grades::name(&it.grade), format::won(it.money), format::date(it.joined_at)]
    };
    Table { columns, rows: members.iter().map(row).collect() }
}
