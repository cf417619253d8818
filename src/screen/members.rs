//! The member list.

use super::pages::Pages;
use super::{Column, Context, Place, Screen, Table, format, grades};
use crate::domain::Language;
use crate::service::{Member, Result, hall};

pub(super) fn screen(cx: &Context, page: usize) -> Result<Screen> {
    let language = cx.language();
    let (title, if_empty) = (t!(language, "menu-members"), t!(language, "hall-no-members"));
    let fetch = |skip, most| hall::members_page(&cx.backend, skip, most);
    Pages { title, if_empty, place: Place::Members, back: cx.home() }
        .screen(cx, page, fetch, |rows| table(language, rows))
}

pub(crate) fn table(language: Language, members: &[Member]) -> Table {
    let columns = vec![
        Column::left(t!(language, "hall-column-id")),
        Column::left(t!(language, "hall-column-grade")),
        Column::right(t!(language, "hall-column-money")),
        Column::left(t!(language, "hall-column-joined")).optional(),
    ];
    let row = |member: &Member| {
        let (grade, money) = (grades::name(language, &member.grade), format::won(language, member.money));
        vec![member.login.to_string(), grade, money, format::date(member.joined_at)]
    };
    Table { columns, rows: members.iter().map(row).collect() }
}
