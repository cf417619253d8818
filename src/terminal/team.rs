//! Playing in a team: telling what is new, and sitting out a waiting room or a pause.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::{Flow, Side, Stop, Terminal};
use crate::domain::{Language, Revision, TeamId, typed};
use crate::platform::Key;
use crate::room::keyword;
use crate::screen::{self, Block, Context, Input, Reply, Screen, TeamStatus, Tone, team};

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

/// What has been told of the team so far.
#[derive(Default)]
pub(super) struct Follower {
    heard: Option<(TeamId, Revision)>,
    summary: String,
}

/// What stands next in line mode's input.
enum Ahead {
    End,
    /// Meant for the screen that is up.
    Command,
    /// A script's next answer, which is for the room.
    Answer,
}

impl Follower {
    pub(super) fn catch_up(&mut self, language: Language, team: &TeamStatus) -> Vec<Block> {
        let heard = self.heard.filter(|(id, _)| *id == team.team).map(|(_, revision)| revision).unwrap_or_default();
        let fresh: Vec<_> = team.notices.iter().filter(|notice| notice.revision > heard).collect();
        // A pause withholds teammates' finds, so only what was shown counts as heard.
        self.heard = Some((team.team, fresh.last().map_or(heard, |notice| notice.revision)));
        let tone = |is_from_host: bool| if is_from_host { Tone::Heading } else { Tone::Good };
        let mut news: Vec<Block> = fresh
            .iter()
            .flat_map(|notice| {
                [Block::Text(tone(notice.is_from_host), notice.text.clone())]
                    .into_iter()
                    .chain(notice.scene.clone().map(Block::plain))
            })
            .collect();
        let (company, minutes) = (team.company(language), team.time.left().map(|left| left.as_secs() / 60));
        let summary = format!("{:?} {minutes:?} {} {company:?}", team.phase, team.progress);
        if self.summary != summary {
            self.summary = summary;
            let clock = (!team.is_escaped).then(|| team.clock.clone());
            let parts: Vec<String> = clock.into_iter().chain([team.progress.clone()]).chain(company).collect();
            news.push(Block::Text(Tone::Quiet, parts.join(" · ")));
        }
        news
    }
}

impl Terminal {
    /// Returns once there is something else to show, or the player has asked for something.
    pub(super) fn sit_out(&mut self, cx: &mut Context, screen: &Screen) -> Flow<Reply> {
        let language = cx.language();
        let leave = || Input::Choice(keyword::LEAVE.to_owned());
        match &mut self.side {
            Side::Lines(lines) => {
                lines.present(language, screen);
                lines.show(&Block::Text(Tone::Quiet, t!(language, "event-wait-help-lines")));
                let ahead = look_ahead();
                while team::is_held(cx) {
                    let news = self.news_of_team(cx, screen)?;
                    self.tell_in_lines(&news)?;
                    match ahead.recv_timeout(BETWEEN_LOOKS) {
                        Ok(Ahead::End) => return Err(Stop::EndOfInput),
                        Ok(Ahead::Command) => return self.ask(cx, screen),
                        Ok(Ahead::Answer) | Err(mpsc::RecvTimeoutError::Timeout) => {}
                        Err(mpsc::RecvTimeoutError::Disconnected) => thread::sleep(BETWEEN_LOOKS),
                    }
                }
            }
            Side::Display(display) => {
                display.show(&Block::Scene(screen.scene.clone()))?;
                screen.body.iter().try_for_each(|block| display.show(block))?;
                let (mut lines, mut is_drawn) = (Vec::new(), false);
                while team::is_held(cx) {
                    let news = self.news_of_team(cx, screen)?;
                    let Side::Display(display) = &mut self.side else { break };
                    if !is_drawn || !news.is_empty() {
                        news.iter().try_for_each(|block| display.show(block))?;
                        lines.extend(display.take_news());
                        lines.drain(..lines.len().saturating_sub(display.height()));
                        display.draw(&lines, &t!(language, "event-wait-help-keys"))?;
                    }
                    let key = display.key_within(Some(BETWEEN_LOOKS))?;
                    if key == Some(Key::Escape) {
                        return Ok(screen::answer(cx, screen, &leave())?);
                    }
                    is_drawn = key.is_none();
                }
            }
        }
        Ok(Reply::go(screen.place.clone()))
    }

    /// A script's answer that ran into a pause is kept until the clock runs. Returns whether to give it again.
    pub(super) fn hold_answer(&mut self, cx: &Context) -> Flow<bool> {
        if !matches!(self.side, Side::Lines(_)) || io::stdin().is_terminal() {
            return Ok(false);
        }
        self.tell_in_lines(&[Block::plain(t!(cx.language(), "event-answer-held"))])?;
        while team::is_held(cx) {
            thread::sleep(BETWEEN_LOOKS);
        }
        Ok(true)
    }

    fn news_of_team(&mut self, cx: &mut Context, screen: &Screen) -> Flow<Vec<Block>> {
        // A look that lets go of a lost seat must not do so here, where its reason would not be told.
        let seat = cx.seat.clone();
        let team = screen::show(cx, &screen.place)?.team.filter(TeamStatus::is_waiting);
        cx.seat = seat;
        Ok(team.map(|team| self.follower.catch_up(cx.language(), &team)).unwrap_or_default())
    }

    /// Unlike `tell`, this is no sign of life to the idle limit.
    fn tell_in_lines(&mut self, news: &[Block]) -> Flow<()> {
        let Side::Lines(lines) = &mut self.side else { return Ok(()) };
        news.iter().for_each(|block| lines.show(block));
        lines.flush()
    }
}

/// Waits for input on a thread of its own, and leaves it unread.
fn look_ahead() -> Receiver<Ahead> {
    let (sender, receiver) = mpsc::channel();
    let look = move || {
        let mut input = io::stdin().lock();
        let is_typed = input.is_terminal();
        let ahead = match input.fill_buf() {
            Ok([]) | Err(_) => Ahead::End,
            Ok(bytes) => {
                let line = String::from_utf8_lossy(bytes.split(|byte| *byte == b'\n').next().unwrap_or_default());
                if is_typed || typed::fold(&line) == keyword::LEAVE { Ahead::Command } else { Ahead::Answer }
            }
        };
        // Nobody listens if the wait has ended meanwhile.
        let _ = sender.send(ahead);
    };
    // Without the thread, input simply waits for the start.
    let _ = thread::Builder::new().spawn(look);
    receiver
}
