//! The arcade: its menu, and what any game asks and tells. A room's arcade challenge uses the same.

pub(crate) mod bowling;
pub(crate) mod cards;
pub(crate) mod race;
pub(crate) mod setup;
pub(crate) mod stakes;

use super::form::Subject;
use super::{
    Act, Block, Context, Entry, Field, Figure, Form, Look, Medium, Menu, Next, Place, Reply, Scene, Screen, Tone,
};
use super::{commands, place, room};
use crate::domain::{Language, RunId, typed};
use crate::games::{self, Event, Move, Setup, View};
use crate::room::ThingId;
use crate::service::arcade::{self, Mode, Step};
use crate::service::{Error, Position, Refusal, Result, account};

pub(super) const PASS: &str = "pass";

/// What a player does when asked for a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Choice {
    Move(Move),
    Leave,
    GiveUp,
}

/// A game that waits for a move.
pub(super) struct Question<'a> {
    pub(super) view: &'a View,
    /// Odds are shown only if a fee was paid.
    pub(super) is_paid: bool,
    /// The worst place in a race that counts as a win.
    pub(super) place: usize,
    /// The puzzle that the game is, in a room.
    pub(super) thing: Option<ThingId>,
    /// Whether that puzzle can be passed without a win.
    pub(super) can_pass: bool,
    pub(super) here: Place,
}

pub(super) fn menu(cx: &Context) -> Result<Screen> {
    let language = cx.language();
    let scene = Scene::titled(t!(language, "menu-arcade"));
    let entry = |listed: Mode, played: Mode| Entry::new(listed.keyword(), label(language, listed), Act::Visit(played));
    let Some(session) = cx.member() else {
        let menu = Menu::default().with_all(Mode::FOR_GUESTS.map(|(listed, played)| entry(listed, played)));
        return Ok(Screen::new(
            Scene { backdrop: t!(language, "arcade-patter-guest"), ..scene },
            menu.back(cx, Place::Front),
        ));
    };
    let lobby = arcade::lobby(session)?;
    let menu = Menu::asking(stakes::today(language, &lobby))
        .with_all(Mode::ALL.iter().map(|&mode| entry(mode, mode).remark(stakes::terms(language, lobby.terms(mode)))))
        .with_if(cx.has_window, Entry::new("window", t!(language, "window-item"), Act::OpenWindow));
    place::with_standing(cx, Screen::new(scene, menu.back(cx, Place::Lobby)))
}

fn label(language: Language, mode: Mode) -> String {
    match mode {
        Mode::Race | Mode::Cards | Mode::Bowling => title(language, mode),
        Mode::Versus => t!(language, "arcade-versus"),
        Mode::Derby => t!(language, "arcade-derby"),
        Mode::Duel => t!(language, "arcade-duel"),
        Mode::Party => t!(language, "arcade-party"),
        Mode::Scorecard => t!(language, "arcade-scorecard"),
    }
}

pub(super) fn title(language: Language, mode: Mode) -> String {
    match mode {
        Mode::Race | Mode::Derby => t!(language, "race-title"),
        Mode::Cards | Mode::Versus | Mode::Duel => t!(language, "cards-title"),
        Mode::Bowling | Mode::Party | Mode::Scorecard => t!(language, "bowling-title"),
    }
}

/// Resumes the mode's unfinished game, or starts one. `setup` is asked for unless it is settled.
pub(crate) fn visit(cx: &mut Context, mode: Mode, setup: Option<Setup>) -> Result<Reply> {
    // A guest leaves nothing behind, not even an unfinished game.
    if cx.member().is_none() && cx.only_game.is_none() {
        cx.player = Some(account::guest("guest")?);
    }
    let (language, session) = (cx.language(), cx.player()?);
    let mut reply = match (arcade::resume(session, mode)?, setup.or(setup::settled(session, mode)?)) {
        (Some(saved), _) => begin(cx, vec![Block::Text(Tone::Quiet, t!(language, "arcade-resumed"))], &saved)?,
        (None, Some(setup)) => start(cx, setup)?,
        (None, None) => Reply::go(Place::GameSetup(mode)),
    };
    reply.news.insert(0, Block::title(title(language, mode)));
    Ok(reply)
}

pub(super) fn start(cx: &Context, setup: Setup) -> Result<Reply> {
    begin(cx, Vec::new(), &arcade::start(cx.player()?, setup, cx.seed())?)
}

fn begin(cx: &Context, mut news: Vec<Block>, step: &Step) -> Result<Reply> {
    news.extend(stakes::announce(cx.language(), step));
    news.extend(tell(cx, &[], &step.view));
    let unasked = match &step.view {
        // Only a damaged save is open and over at once. Closing it lets a new game start.
        view if view.outcome().is_some() => Choice::GiveUp,
        View::Race(race) if !race.takes_bets() => Choice::Move(Move::Race(games::race::Move::Start)),
        _ => return Ok(Reply::tell(news, Place::Game(step.position.run))),
    };
    let reply = act(cx, step.position, unasked)?;
    Ok(Reply { news: [news, reply.news].concat(), ..reply })
}

pub(super) fn screen(cx: &Context, run: RunId) -> Result<Screen> {
    let step = arcade::look(cx.player()?, run)?;
    if !step.is_open {
        return place::instead(cx, &outside(cx), Vec::new());
    }
    let question = Question {
        view: &step.view,
        is_paid: step.is_paid,
        place: 1,
        thing: None,
        can_pass: false,
        here: Place::Game(run),
    };
    Ok(Screen { seen: Some(step.position), ..question.screen(cx, title(cx.language(), step.mode)) })
}

pub(super) fn act(cx: &Context, seen: Position, choice: Choice) -> Result<Reply> {
    let (language, session) = (cx.language(), cx.player()?);
    let moved = match choice {
        Choice::Move(chosen) => arcade::play(session, seen, chosen),
        Choice::Leave if session.is_guest() => return Ok(Reply::go(outside(cx))),
        Choice::Leave => return Ok(Reply::note(Tone::Plain, t!(language, "arcade-saved"), outside(cx))),
        Choice::GiveUp => match arcade::give_up(session, seen) {
            Ok(()) => return Ok(Reply::note(Tone::Bad, t!(language, "arcade-given-up"), outside(cx))),
            Err(error) => Err(error),
        },
    };
    let (mut news, step) = match moved {
        Ok(step) => (Vec::new(), step),
        Err(stale @ Error::Refused(Refusal::Stale)) => {
            (Reply::of_error(cx, stale, Next::Again)?.news, arcade::look(session, seen.run)?)
        }
        Err(error) => return Err(error),
    };
    news.extend(tell(cx, &step.events, &step.view));
    if step.is_open {
        return Ok(Reply::tell(news, Place::Game(seen.run)));
    }
    news.extend(stakes::winnings(language, &step).into_iter().map(|(tone, words)| Block::Text(tone, words)));
    if cx.only_game.is_none() {
        news.push(Block::Beat);
    }
    Ok(Reply::tell(news, outside(cx)))
}

/// Where a player is when no game is on.
fn outside(cx: &Context) -> Place {
    if cx.only_game.is_some() { Place::End } else { Place::Arcade }
}

impl Question<'_> {
    pub(super) fn screen(&self, cx: &Context, title: String) -> Screen {
        let language = cx.language();
        let entry = |keyword: &str, name: String, choice: Choice| Entry::new(keyword, name, act_of(choice, self.thing));
        let pass = self.thing.filter(|_| self.can_pass).map(|thing| {
            Entry::new(
                PASS,
                t!(language, "room-pass"),
                Act::InRoom(room::Intent::Move(crate::room::Move::Choose(thing, 0))),
            )
        });
        let ways_out = |menu: Menu| {
            menu.with(entry("leave", t!(language, "arcade-leave"), Choice::Leave).look(Look::WayOut))
                .with(entry("giveup", t!(language, "arcade-give-up"), Choice::GiveUp).look(Look::Tool))
                .with_all(pass)
                .unlisted("back", act_of(Choice::Leave, self.thing))
        };
        let body = vec![Block::Figure(Figure::Game(self.view.clone()), Vec::new())];
        let (question, submit) = match self.view {
            View::Race(view) => {
                return Screen {
                    body,
                    ..Screen::new(Scene::titled(title), ways_out(race::menu(language, view, self)))
                };
            }
            View::Cards(view) => (cards::question(language, view), t!(language, "cards-turn-over")),
            View::Bowling(view) => bowling::question(language, view),
        };
        let subject = Subject::GameMove(Box::new(self.view.clone()), self.thing);
        let label = match self.view {
            View::Cards(_) => Some(t!(language, "cards-label")),

            View::Bowling(view) => view.rack.map(|_| t!(language, "bowling-label")),
            View::Race(_) => None,
        };
        let form = Form::new(subject, submit, vec![Field { label, ..Field::new("answer", question) }]);
        // Where the arrow keys make the move, Esc opens this menu, and closes it again.
        let is_picked =
            cx.medium == Medium::Terminal && !matches!(self.view, View::Bowling(view) if view.rack.is_none());
        let play_on = Entry::link("resume", t!(language, "arcade-play-on"), self.here.clone()).look(Look::WayOut);
        let menu = ways_out(Menu::asking(t!(language, "arcade-paused")).with_if(is_picked, play_on)).start_on("resume");
        Screen { body, form: Some(form), ..Screen::new(Scene::titled(title), menu) }
    }
}

pub(super) fn act_of(choice: Choice, thing: Option<ThingId>) -> Act {
    thing.map_or(Act::InGame(choice), |thing| Act::InRoom(room::Intent::Play(thing, choice)))
}

/// The one line that makes a move: its `Display`, `leave` or `giveup`.
pub(super) fn read_move(view: &View, line: &str) -> std::result::Result<Choice, games::Refusal> {
    let line = commands::in_keywords(line);
    Ok(match (typed::fold(&line).as_str(), view) {
        ("leave" | "back" | "quit", _) => Choice::Leave,
        ("giveup", _) => Choice::GiveUp,
        (_, View::Cards(_)) => Choice::Move(Move::Cards(games::cards::Move(games::cards::Spot::parse(&line)?))),
        (_, View::Bowling(view)) => Choice::Move(Move::Bowling(bowling::read_move(view, &line)?)),
        (_, View::Race(_)) => return Err(games::Refusal::NoSuchMove),
    })
}

/// What one move did, and the `view` that it led to. Without events, a game that has just been started or resumed.
pub(super) fn tell(cx: &Context, events: &[Event], view: &View) -> Vec<Block> {
    let words = match view {
        View::Race(view) => race::tell(cx, &Event::of_race(events), view),
        View::Cards(view) => cards::tell(cx.language(), &Event::of_cards(events), view),
        View::Bowling(view) => bowling::tell(cx, &Event::of_bowling(events), view),
    };
    let is_to_draw = !events.is_empty() || view.outcome().is_some();
    let figure = is_to_draw.then(|| Block::Figure(Figure::Played(events.to_vec(), view.clone()), Vec::new()));
    figure.into_iter().chain(words).collect()
}
