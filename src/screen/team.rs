//! A seat's screens: the waiting room, the team's room, and the result.

pub(crate) mod status;

pub(crate) use self::status::{Notice, TeamStatus};
use super::room::{self, Intent};
use super::{
    Act, Block, Context, Entry, Figure, Look, Medium, Menu, Next, Place, Reply, RoomPage, Scene, Screen, Status, Tone,
};
use super::{desk, errors, format, front};
use crate::domain::{Phase, RunId};
use crate::room::keyword;
use crate::service::gathering::{
    HINT_COST, Happening, Hindsight, Obstacle, PassKind, Seat, Sight, Teaming, WRONG_COST,
};
use crate::service::stage::Change;
use crate::service::{Refusal, Result};

const MOVE_SEAT: &str = "move-seat";

/// Wherever the event has got to.
pub(super) fn screen(cx: &Context) -> Result<Screen> {
    let seat = cx.require_seat()?;
    let Sight { run, team } = seat.look(hindsight(cx))?;
    let entered = Change { told: Vec::new(), after: run };
    let is_in_play = team.gathering.clock.phase == Phase::Running && !team.score.is_escaped;
    let lead = if is_in_play { room::greet(cx, &entered)?.news } else { Vec::new() };
    Ok(Screen { lead, ..of_sight(cx, seat, &Sight { run: entered.after, team }, None)? })
}

/// None if the run is not the team's, and may be the member's own.
pub(super) fn in_room(cx: &Context, run: RunId, page: RoomPage) -> Result<Option<Screen>> {
    let Some(seat) = &cx.seat else { return Ok(None) };
    let sight = seat.look(hindsight(cx))?;
    if sight.run.position().run == run {
        return of_sight(cx, seat, &sight, Some(page)).map(Some);
    }
    match cx.member().map(|member| crate::service::stage::look(member, run)) {
        Some(Ok(_)) => Ok(None),
        // The host has moved the seat to another team.
        Some(Err(_)) | None => screen(cx).map(Some),
    }
}

/// A page keeps up by itself. A terminal hears all that it has missed at its next question.
fn hindsight(cx: &Context) -> Hindsight {
    match cx.medium {
        _ if !cx.is_read => Hindsight::None,
        Medium::Browser => Hindsight::Short,
        Medium::Terminal | Medium::Lines => Hindsight::Long,
    }
}

fn of_sight(cx: &Context, seat: &Seat, sight: &Sight, page: Option<RoomPage>) -> Result<Screen> {
    let (team, phase) = (&sight.team, sight.team.gathering.clock.phase);
    let screen = if team.score.is_escaped || phase.is_over() {
        Screen { place: Place::Team, ..result(cx, seat, sight)? }
    } else if phase.is_held() {
        // The place is kept, so that after a pause everyone is where they were.
        let place = page.map_or(Place::Team, |page| Place::Room(sight.run.position().run, page));
        Screen { place: place.clone(), ..waiting(cx, sight, place) }
    } else {
        playing(cx, sight, page.unwrap_or(RoomPage::Scene(None)))?
    };
    let is_named = team.gathering.terms.teaming != Teaming::Friends && team.name != team.own_name;
    let (name, money) = (team.own_name.clone(), format::won(cx.language(), team.purse));
    let status = Some(Status {
        name,
        grade: if is_named { team.name.clone() } else { t!(cx.language(), "event-purse") },
        money,
    });
    let was_overtaken = matches!(page, Some(RoomPage::Scene(Some(thing))) if sight.run.is_done(thing));
    Ok(Screen { status, team: Some(TeamStatus { was_overtaken, ..TeamStatus::of(cx, sight) }), ..screen })
}

fn playing(cx: &Context, sight: &Sight, page: RoomPage) -> Result<Screen> {
    let mut screen = room::of_snapshot(cx, &sight.run, page)?;
    if screen.place == Place::End {
        screen.place = Place::Room(sight.run.position().run, page);
    }
    // Nobody ends the run for a whole team.
    let gives_up =
        |act: &Act| matches!(act, Act::InRoom(Intent::GiveUp) | Act::Go(Place::Room(_, RoomPage::GiveUp(_))));
    screen.menu.entries.retain(|entry| !gives_up(&entry.act));
    let is_at_stage =
        screen.menu.entries.iter().any(|entry| entry.act == Act::InRoom(Intent::Move(crate::room::Move::Hint(None))));
    if is_at_stage && screen.menu.by_keyword(MOVE_SEAT).is_none() {
        screen.menu = screen.menu.with(move_seat(cx)).unlisted(keyword::GIVE_UP, Act::InRoom(Intent::GiveUp));
    }
    Ok(screen)
}

/// Nothing of the room shows here, or a pause would be time to think.
fn waiting(cx: &Context, sight: &Sight, here: Place) -> Screen {
    let (language, team, clock) = (cx.language(), &sight.team, sight.team.gathering.clock);
    let why = match (clock.phase, clock.starts_at) {
        (Phase::Paused, _) => t!(language, "event-wait-paused"),
        (_, Some(start)) => t!(language, "event-wait-until", time = format::date_and_time(start)),
        (_, None) => t!(language, "event-wait-for-host"),
    };
    let seated = t!(language, "event-seated", name = team.own_name, team = team.name);
    let title = match clock.phase {
        Phase::Paused => desk::phase(language, clock.phase),
        _ => t!(language, "event-waiting-room", title = sight.run.room().title),
    };
    let marking = t!(language, "event-marking", wrong = WRONG_COST, hint = HINT_COST);
    let body = vec![Block::Text(Tone::Good, seated), Block::plain(why), Block::Text(Tone::Quiet, marking)];
    // Elsewhere the waiting room takes no answer but `leave`.
    let may_change = cx.medium == Medium::Browser && team.gathering.lets_players_change_teams();
    let change = Entry::link("change-team", t!(language, "event-change-team"), Place::ChangeTeam).look(Look::Tool);
    Screen { body, ..Screen::new(Scene::titled(title), outside_menu(cx, here).with_if(may_change, change)) }
}

fn result(cx: &Context, seat: &Seat, sight: &Sight) -> Result<Screen> {
    let (language, team, score) = (cx.language(), &sight.team, &sight.team.score);
    let heading = match team.gathering.clock.phase {
        _ if score.is_escaped => t!(language, "room-summary"),
        Phase::TimeUp => t!(language, "event-result-time-up"),
        _ => t!(language, "event-result-ended"),
    };
    let (wrong, hints) = (score.wrong_answers, score.hints);
    let mut lines = vec![
        t!(language, "event-result-solved", solved = score.solved, puzzles = score.puzzles),
        t!(language, "room-summary-time", time = format::duration(score.time)),
        t!(language, "room-summary-slips", slips = wrong.saturating_add(hints), wrong = wrong, hints = hints),
    ];
    if team.gathering.terms.teaming != Teaming::Friends {
        lines.extend(seat.place()?.map(|(place, of)| t!(language, "event-result-place", place = place, teams = of)));
    }
    let body = if score.is_escaped {
        let summary = Block::Figure(Figure::Escape(heading.clone(), lines.clone()), [vec![heading], lines].concat());
        // Whoever made the last move has just been told it.
        let is_own = matches!(
            team.feed.iter().rfind(|(_, news)| matches!(news, Happening::Done { .. })),
            Some((_, Happening::Done { is_own: true, .. }))
        );
        let ending = sight.run.ending().filter(|_| !is_own || cx.medium == Medium::Browser);
        [summary].into_iter().chain(ending.map(|words| Block::plain(words.get(language)))).collect()
    } else {
        vec![Block::Text(Tone::Heading, heading), Block::plain(lines.join("\n"))]
    };
    let title = t!(language, "event-result", title = sight.run.room().title);
    let menu = outside_menu(cx, Place::Team).unlisted("back", Act::LeaveEvent).unlisted("quit", Act::Quit);
    Ok(Screen { body, ..Screen::new(Scene::titled(title), menu) })
}

fn outside_menu(cx: &Context, here: Place) -> Menu {
    let menu = Menu::default()
        .with(Entry::link("refresh", t!(cx.language(), "event-refresh"), here))
        .with(Entry::new(keyword::LEAVE, t!(cx.language(), "event-leave"), Act::LeaveEvent).look(Look::Tool))
        .with(move_seat(cx));
    if cx.member().is_some() { menu } else { front::with_languages(cx, menu, Act::Speak) }
}

fn move_seat(cx: &Context) -> Entry {
    Entry::new(MOVE_SEAT, t!(cx.language(), "event-move-seat"), Act::MoveSeat).look(Look::Tool)
}

pub(super) fn pass(cx: &Context, seat: &Seat, kind: PassKind) -> Result<Vec<Block>> {
    let pass = seat.pass(kind)?;
    Ok(vec![Block::plain(desk::pass(cx.language(), &pass))])
}

pub(super) fn confirm_leaving(cx: &Context) -> Result<Screen> {
    cx.require_seat()?;
    let scene = Scene::titled(t!(cx.language(), "event-leave"));
    Ok(Screen::confirming(cx, scene, t!(cx.language(), "event-leave-question"), Act::LeaveEvent, Place::Team))
}

/// The seat and its record stay.
pub(super) fn leave(cx: &mut Context, from: &Place) -> Result<Reply> {
    let seat = cx.require_seat()?;
    let team = seat.look(Hindsight::None)?.team;
    // One stray tap would cost a pupil their only key to the seat.
    let is_finished = team.score.is_escaped || team.gathering.clock.phase == Phase::Ended;
    if cx.medium == Medium::Browser && !team.is_member && !is_finished && *from != Place::LeaveEvent {
        return Ok(Reply::go(Place::LeaveEvent));
    }
    let news = if team.is_member {
        vec![Block::plain(t!(cx.language(), "event-left-member", code = team.gathering.terms.code))]
    } else {
        pass(cx, seat, PassKind::Return)?
    };
    cx.seat = None;
    Ok(Reply::tell(news, cx.home()))
}

/// `next` is where any other refusal would lead.
pub(super) fn of_obstacle(cx: &Context, obstacle: Obstacle, next: Next) -> Reply {
    let words = errors::refusal(cx.language(), &Refusal::Gathering(obstacle.clone()));
    match obstacle {
        Obstacle::Overtaken => Reply { news: vec![Block::Text(Tone::Good, words)], next },
        Obstacle::Clock(phase) if phase.is_held() => Reply::refuse(words, Next::Wait),
        // Looking at the event says so, and lets go of the seat.
        Obstacle::SeatEnded => Reply::go(Place::Team),
        _ => Reply::refuse(words, next),
    }
}

/// Why a screen that was rebuilt for an answer no longer asks for one.
pub(super) fn why_not_asked(screen: &Screen) -> Refusal {
    match &screen.team {
        Some(team) if team.phase != Phase::Running => Obstacle::Clock(team.phase).into(),
        Some(team) if team.is_escaped || team.was_overtaken => Obstacle::Overtaken.into(),
        _ => Refusal::Stale,
    }
}

/// Whether the seat's event is yet to begin or to go on.
pub(crate) fn is_held(cx: &Context) -> bool {
    cx.seat.as_ref().is_some_and(|seat| seat.phase().is_ok_and(Phase::is_held))
}
