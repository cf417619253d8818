//! Inside a room: which question is up, and what each answer does. Members, guests and authors all come through here.

mod actor;
mod battle;
pub(crate) mod grids;
mod items;
mod lists;
mod notebook;
pub(crate) mod panels;
mod puzzle;
mod stage;
mod story;

use self::actor::Actor;
pub(super) use self::story::words_of;
use super::arcade::Choice;
use super::{Act, Block, Context, Medium, Place, Reply, RoomPage, Screen, Tone, act, commands, place, team};
use crate::domain::{RunId, typed};
use crate::room::{self, Move, ThingId};
use crate::service::stage::{Change, Told};
use crate::service::{self, Refusal, Result, Snapshot};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Intent {
    Move(Move),
    Fight(ThingId),
    Strike(room::battle::Move),
    /// In a puzzle's arcade game.
    Play(ThingId, Choice),
    Jot(String),
    StrikeOut(String),
    Leave,
    GiveUp,
}

/// Where in a room the player stands.
#[derive(Clone, Copy)]
struct Spot {
    run: RunId,
    /// The puzzle that they have open. It is not saved: a run resumes at the stage's menu, one step away.
    at: Option<ThingId>,
}

impl Spot {
    fn place(self, page: fn(Option<ThingId>) -> RoomPage) -> Place {
        Place::Room(self.run, page(self.at))
    }

    fn stage(self) -> Place {
        Place::Room(self.run, RoomPage::Scene(None))
    }

    /// A slip of the finger must not throw a run away. A script means what it types.
    fn give_up(self, cx: &Context) -> Act {
        if cx.medium == Medium::Lines { Act::InRoom(Intent::GiveUp) } else { Act::Go(self.place(RoomPage::GiveUp)) }
    }
}

impl RoomPage {
    fn at(self) -> Option<ThingId> {
        match self {
            Self::Scene(at) | Self::Notes(at) | Self::Transcript(at) | Self::Jot(at) | Self::GiveUp(at) => at,
            Self::Retrace | Self::Items(_) => None,
        }
    }
}

pub(super) fn screen(cx: &Context, run: RunId, page: RoomPage) -> Result<Screen> {
    match team::in_room(cx, run, page)? {
        Some(screen) => Ok(screen),
        None => of_snapshot(cx, &service::stage::look(cx.player()?, run)?, page),
    }
}

pub(super) fn of_snapshot(cx: &Context, snapshot: &Snapshot, page: RoomPage) -> Result<Screen> {
    if !snapshot.is_open() {
        return place::instead(cx, &cx.home(), Vec::new());
    }
    let open = page.at().and_then(|thing| snapshot.puzzle(thing));
    let spot = Spot { run: snapshot.position().run, at: open.as_ref().map(|puzzle| puzzle.id) };
    let in_stage = || snapshot.view().map(|view| (stage::scene(cx, snapshot, &view), view)).ok_or(Refusal::Stale);
    let screen = match (page, &snapshot.battle(), &open) {
        (RoomPage::Notes(_), ..) => notebook::screen(cx, spot, snapshot),
        (RoomPage::Transcript(_), ..) => notebook::transcript(cx, spot, snapshot),
        (RoomPage::Jot(_), ..) => notebook::jot(cx, spot, snapshot),
        (RoomPage::GiveUp(_), ..) => {
            let question = t!(cx.language(), "room-give-up-question");
            Screen::confirming(cx, in_stage()?.0, question, Act::InRoom(Intent::GiveUp), spot.place(RoomPage::Scene))
        }
        (_, Some(fight), _) => Screen { place: spot.place(RoomPage::Scene), ..battle::screen(cx, spot, fight) },
        (_, None, Some(open)) => puzzle::screen(cx, spot, open, snapshot),
        (RoomPage::Items(item), None, None) => {
            let (scene, view) = in_stage()?;
            Screen::new(super::Scene { picture: None, ..scene }, items::menu(cx, spot, &view, item))
        }
        (RoomPage::Retrace, None, None) => {
            let (scene, view) = in_stage()?;
            Screen::new(scene, stage::retrace(cx, spot, &view))
        }
        (RoomPage::Scene(_), None, None) => {
            let (scene, view) = in_stage()?;
            let has_notebook = cx.medium == Medium::Browser && cx.is_read;
            let notebook = if has_notebook { notebook::pages(cx.language(), snapshot) } else { Vec::new() };
            Screen { place: spot.stage(), notebook, ..stage::screen(cx, spot, scene, &view) }
        }
    };
    Ok(Screen { seen: Some(snapshot.position()), ..screen })
}

/// For a player who has just entered or come back.
pub(crate) fn greet(cx: &Context, entered: &Change) -> Result<Reply> {
    let Change { told, after } = entered;
    let spot = Spot { run: after.position().run, at: None };
    let Some(view) = after.view() else { return Ok(Reply::go(cx.home())) };
    let mut news = vec![Block::Scene(stage::scene(cx, after, &view))];
    news.extend(story::tell(cx, spot, entered)?);
    if let Some(about) = after.room().about.as_ref().filter(|_| !told.contains(&Told::Resumed)) {
        news.push(Block::plain(about.get(cx.language())));
    }
    if let Some(passage) = after.arrival().filter(|_| after.battle().is_none()) {
        news.extend(story::passage(cx.language(), &passage));
    }
    Ok(Reply::tell(news, spot.stage()))
}

pub(super) fn act(cx: &Context, screen: &Screen, intent: &Intent) -> Result<Reply> {
    let (language, actor, seen) = (cx.language(), Actor::of(cx, screen)?, screen.position()?);
    let at = if let Place::Room(_, page) = screen.place { page.at() } else { None };
    let mut spot = Spot { run: seen.run, at };
    let play = |chosen: Move| actor.play(seen, chosen);
    let change = match intent {
        Intent::Move(chosen) => {
            if let Move::Open(thing) = chosen {
                spot.at = Some(*thing);
            }
            play(chosen.clone())?
        }
        Intent::Fight(thing) => actor.fight(seen, *thing)?,
        Intent::Strike(blow) => actor.strike(seen, *blow)?,
        Intent::Play(thing, Choice::Move(chosen)) => play(Move::Play(*thing, Some(*chosen)))?,
        Intent::Play(thing, Choice::GiveUp) => play(Move::Play(*thing, None))?,
        Intent::Play(_, Choice::Leave) => return Ok(Reply::go(spot.stage())),
        Intent::Jot(line) => return actor.jot(seen.run, line).map(|()| notebook::after_jotting(cx, spot)),
        Intent::StrikeOut(line) => {
            return actor.strike_out(seen.run, line).map(|()| notebook::after_jotting(cx, spot));
        }
        Intent::Leave => {
            let words = if cx.member().is_none() { t!(language, "room-left-guest") } else { t!(language, "room-left") };
            return Ok(Reply::note(Tone::Plain, words, cx.home()));
        }
        Intent::GiveUp => {
            actor.give_up(seen)?;
            return Ok(Reply::note(Tone::Bad, t!(language, "room-given-up"), cx.home()));
        }
    };
    spot.at = spot.at.filter(|thing| change.after.is_unsolved(*thing));
    let next = if change.after.is_escaped() { actor.way_out(cx) } else { spot.place(RoomPage::Scene) };
    Ok(Reply::tell(story::tell(cx, spot, &change)?, next))
}

/// A line typed at a puzzle. No answer can be one of the game's own words, but one can be spelt like a shortcut to
/// them, and then the answer wins.
pub(super) fn answer(cx: &mut Context, screen: &Screen, thing: ThingId, line: &str) -> Result<Reply> {
    let word = typed::fold(line);
    let command = match commands::keyword_for(line).and_then(|keyword| screen.menu.by_keyword(keyword)) {
        Some(_) if Actor::of(cx, screen)?.look(screen.position()?.run)?.is_opened_by(thing, line) => None,
        Some(shortcut) => Some(shortcut),
        None if word.is_empty() && cx.medium == Medium::Terminal => screen.menu.way_out().map(|entry| &entry.act),
        None => screen.menu.by_keyword(&word),
    };
    match command {
        Some(command) => act::perform(cx, screen, command),
        None => act(cx, screen, &Intent::Move(Move::Answer(thing, line.to_owned()))),
    }
}
