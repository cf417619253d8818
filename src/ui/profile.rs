//! The profile: statement, grades, password, language and deleting the account.

use super::prompt::{Block, Column, Flow, Menu, Scene, Stop, Table, Tone, Ui};
use super::{format, grades, pages, receipts, status};
use crate::domain::{Grade, Language, StandardGrade};
use crate::room::RoomGrade;
use crate::service::{Entry, Password, Session, account, library, profile};
use crate::words;

#[derive(Clone, Copy)]
enum Choice {
    Statement,
    Grades,
    Goals,
    Password,
    Speak(Language),
    Delete,
    Back,
}

pub(super) fn run(ui: &mut Ui, session: &Session) -> Flow<()> {
    loop {
        let joined = t!("account-joined", date = format::date(session.member().joined_at));
        status::enter(ui, session, Scene { backdrop: joined, ..Scene::titled(t!("menu-profile")) })?;
        match ui.choose(menu())? {
            Choice::Statement => statement(ui, session)?,
            Choice::Grades => collection(ui, session)?,
            Choice::Goals => goals(ui, session)?,
            Choice::Password => change_password(ui, session)?,
            Choice::Speak(language) => {
                if ui.attempt(account::set_language(session, language))?.is_some() {
                    words::speak(language);
                    ui.note(Tone::Good, t!("account-language-saved"));
                }
            }
            Choice::Delete => delete(ui, session)?,
            Choice::Back => return Ok(()),
        }
    }
}

fn menu() -> Menu<Choice> {
    let menu = Menu::new("")
        .item("statement", t!("account-statement"), Choice::Statement)
        .item("grades", t!("account-grades"), Choice::Grades)
        .item("goals", t!("account-goals"), Choice::Goals)
        .item("password", t!("account-change-password"), Choice::Password)
        .item("language", t!("menu-language"), Choice::Speak(words::spoken().other()))
        .item("delete", t!("account-delete"), Choice::Delete)
        .back(Choice::Back);
    Language::ALL.iter().fold(menu, |menu, &language| menu.unlisted(language.keyword(), Choice::Speak(language)))
}

fn statement(ui: &mut Ui, session: &Session) -> Flow<()> {
    ui.set_scene(Scene::titled(t!("account-statement")));
    let fetch =
        |earlier: &[Vec<Entry>], most: usize| profile::statement(session, earlier.iter().map(Vec::len).sum(), most);
    let row = |it: &Entry| {
        vec![
            receipts::reason(it.reason),
            format::signed_won(it.amount),
            format::date_and_time(it.at),
            it.subject.clone(),
        ]
    };
    let table = |entries: &[Entry]| Table {
        columns: vec![
            Column::left(t!("account-column-what")),
            Column::right(t!("account-column-amount")),
            Column::left(t!("account-column-when")).optional(),
            Column::left(t!("account-column-where")).optional(),
        ],
        rows: entries.iter().map(row).collect(),
    };
    pages::browse(ui, fetch, table, "")
}

fn collection(ui: &mut Ui, session: &Session) -> Flow<()> {
    ui.set_scene(Scene::titled(t!("account-grades")));
    let Some(held) = ui.attempt(profile::collection(session))? else { return Ok(()) };
    let worn = session.member().grade;
    let menu = held.iter().fold(Menu::new(t!("account-wear-question")), |menu, grade| {
        let name = grades::name(grade);
        menu.item(grade.keyword(), if *grade == worn { t!("account-worn", grade = name) } else { name }, Some(grade))
    });
    if let Some(grade) = ui.choose(menu.back(None).start_on(worn.keyword()))?
        && let Some(receipt) = ui.attempt(profile::wear_again(session, grade.keyword()))?
    {
        receipts::show(ui, &receipt);
    }
    Ok(())
}

fn goals(ui: &mut Ui, session: &Session) -> Flow<()> {
    ui.set_scene(Scene::titled(t!("account-goals")));
    let Some(held) = ui.attempt(profile::collection(session))? else { return Ok(()) };
    let standard = StandardGrade::ALL.iter().map(|&grade| (Grade::from(grade), grades::how_earned(grade)));
    let in_story = library::campaign().flat_map(|room| {
        let in_room = move |it: RoomGrade| Some((it.grade, t!("grade-how-room", room = room.title, how = it.how?)));
        room.grades.into_iter().filter_map(in_room)
    });
    let rows: Vec<Vec<String>> = standard
        .chain(in_story)
        .filter(|(grade, _)| held.iter().all(|it| it.keyword() != grade.keyword()))
        .map(|(grade, how)| vec![grades::name(&grade), how])
        .collect();
    ui.say(t!("account-goals-count", held = held.len(), left = rows.len()));
    if !rows.is_empty() {
        ui.show(Block::Table(Table {
            columns: vec![Column::left(t!("hall-column-grade")), Column::left(t!("account-column-how"))],
            rows,
        }));
    }
    ui.pause()
}

/// Asks until a valid password has been typed twice alike.
pub(crate) fn ask_new_password(ui: &mut Ui) -> Flow<Password> {
    loop {
        let question = t!("account-ask-new-password", least = Password::LENGTH.start(), most = Password::LENGTH.end());
        let typed = ui.secret(&question)?;
        let Some(password) = ui.attempt(Password::choose(&typed))? else { continue };
        if Password::attempt(&ui.secret(&t!("account-ask-password-again"))?) == password {
            return Ok(password);
        }
        ui.error(t!("account-passwords-differ"));
    }
}

/// None if the member leaves it empty.
fn ask_current_password(ui: &mut Ui) -> Flow<Option<Password>> {
    let typed = ui.secret(&t!("account-ask-current-password"))?;
    Ok((!typed.is_empty()).then(|| Password::attempt(&typed)))
}

fn change_password(ui: &mut Ui, session: &Session) -> Flow<()> {
    ui.set_scene(Scene::titled(t!("account-change-password")));
    let Some(current) = ask_current_password(ui)? else { return Ok(()) };
    let new = ask_new_password(ui)?;
    if ui.attempt(account::change_password(session, &current, &new))?.is_some() {
        ui.note(Tone::Good, t!("account-password-changed"));
    }
    Ok(())
}

fn delete(ui: &mut Ui, session: &Session) -> Flow<()> {
    ui.set_scene(Scene::titled(t!("account-delete")));
    if ui.confirm(t!("account-delete-question"))?
        && let Some(password) = ask_current_password(ui)?
        && ui.attempt(account::delete(session, &password))?.is_some()
    {
        ui.say(t!("account-deleted"));
        return Err(Stop::LoggedOut);
    }
    Ok(())
}
