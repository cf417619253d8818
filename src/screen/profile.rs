//! The profile: statement, grades and language.

use super::pages::Pages;
use super::{Act, Block, Column, Context, Entry, Menu, Place, Reply, Scene, Screen, Table, Tone};
use super::{bonus, format, front, grades, place, receipts};
use crate::domain::{Board, Gear, Grade, Language, Reason, RoomId, Text};
use crate::service::profile::{self, Goal};
use crate::service::{self, Result, account, library};

pub(super) fn screen(cx: &Context) -> Result<Screen> {
    let language = cx.language();
    let joined = t!(language, "account-joined", date = format::date(cx.require_member()?.member()?.joined_at));
    let menu = Menu::default()
        .with(Entry::link("statement", t!(language, "account-statement"), Place::Statement(0)))
        .with(Entry::link("grades", t!(language, "account-grades"), Place::Grades))
        .with(Entry::link("goals", t!(language, "account-goals"), Place::Goals))
        .with(Entry::link("password", t!(language, "account-change-password"), Place::ChangePassword));
    let menu = front::with_languages(cx, menu, Act::SaveLanguage)
        .with(Entry::link("delete", t!(language, "account-delete"), Place::DeleteAccount { is_confirmed: false }))
        .back(cx, Place::Lobby);
    place::with_standing(
        cx,
        Screen::new(Scene { backdrop: joined, ..Scene::titled(t!(language, "menu-profile")) }, menu),
    )
}

pub(super) fn save_language(cx: &mut Context, language: Language) -> Result<Reply> {
    account::set_language(cx.require_member()?, language)?;
    cx.member_language = Some(language);
    Ok(Reply::note(Tone::Good, t!(language, "account-language-saved"), Place::Profile))
}

pub(super) fn statement(cx: &Context, page: usize) -> Result<Screen> {
    let (language, session) = (cx.language(), cx.require_member()?);
    let titles = library::titles(&cx.backend)?;
    let row = |entry: &service::Entry| {
        let (what, amount) = (receipts::reason(language, entry.reason), format::signed_won(language, entry.amount));
        vec![what, amount, format::date_and_time(entry.at), subject(language, entry, &titles)]
    };
    let table = |entries: &[service::Entry]| Table {
        columns: vec![
            Column::left(t!(language, "account-column-what")),
            Column::right(t!(language, "account-column-amount")),
            Column::left(t!(language, "account-column-when")).optional(),
            Column::left(t!(language, "account-column-where")).optional(),
        ],
        rows: entries.iter().map(row).collect(),
    };
    let title = t!(language, "account-statement");
    let pages = Pages { title, if_empty: String::new(), place: Place::Statement, back: Place::Profile };
    pages.screen(cx, page, |skip, most| profile::statement(session, skip, most), table)
}

/// The name of what a ledger row is about. A room that has been removed keeps its id.
fn subject(language: Language, entry: &service::Entry, titles: &[(RoomId, Text)]) -> String {
    let name = match entry.reason {
        Reason::Welcome | Reason::DailyPrize => None,
        Reason::BonusPrize => Some(t!(language, "battle-bonus")),
        Reason::Coins if entry.subject == Board::Ladder.keyword() => Some(t!(language, "battle-bonus")),
        Reason::Shop => crate::domain::StandardGrade::from_keyword(&entry.subject)
            .map(|grade| grades::name(language, &grade.into()))
            .or_else(|| Gear::from_keyword(&entry.subject).map(|gear| bonus::gear_name(language, gear))),
        Reason::ArcadeFee | Reason::ArcadePrize => {
            service::arcade::Mode::from_keyword(&entry.subject).map(|mode| super::arcade::title(language, mode))
        }
        Reason::RoomFee | Reason::Story | Reason::Coins | Reason::Bounty | Reason::RoomPrize => {
            titles.iter().find(|(id, _)| id.as_str() == entry.subject).map(|(_, title)| title.get(language).to_owned())
        }
    };
    name.unwrap_or_else(|| entry.subject.clone())
}

pub(super) fn collection(cx: &Context) -> Result<Screen> {
    let (language, session) = (cx.language(), cx.require_member()?);
    let worn = session.member()?.grade;
    let entry = |grade: &Grade| {
        let entry = Entry::new(grade.keyword(), grades::name(language, grade), Act::Wear(grade.keyword().to_owned()));
        entry.remark((grade.keyword() == worn.keyword()).then(|| t!(language, "account-worn")))
    };
    let menu =
        Menu::asking(t!(language, "account-wear-question")).with_all(profile::collection(session)?.iter().map(entry));
    Ok(Screen::new(
        Scene::titled(t!(language, "account-grades")),
        menu.back(cx, Place::Profile).start_on(worn.keyword()),
    ))
}

pub(super) fn wear(cx: &Context, keyword: &str) -> Result<Reply> {
    let receipt = profile::wear_again(cx.require_member()?, keyword)?;
    Ok(Reply::tell(receipts::blocks(cx.language(), receipt.as_slice()), Place::Profile))
}

pub(super) fn goals(cx: &Context) -> Result<Screen> {
    let (language, session) = (cx.language(), cx.require_member()?);
    let held = profile::collection(session)?;
    let row = |goal: Goal| match goal {
        Goal::Standard(grade) => vec![grades::name(language, &grade.into()), grades::how_earned(language, grade)],
        Goal::InRoom { grade, room, how } => {
            vec![grades::name(language, &grade), t!(language, "grade-how-room", room = room, how = how)]
        }
    };
    let rows: Vec<Vec<String>> = profile::goals(session, &held)?.into_iter().map(row).collect();
    let mut body = vec![Block::plain(t!(language, "account-goals-count", held = held.len(), left = rows.len()))];
    if !rows.is_empty() {
        let columns =
            vec![Column::left(t!(language, "hall-column-grade")), Column::left(t!(language, "account-column-how"))];
        body.push(Block::Table(Table { columns, rows }));
    }
    Ok(Screen::reading(cx, t!(language, "account-goals"), body, Place::Profile))
}
