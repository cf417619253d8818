//! The result screen.

use eframe::egui::emath::easing;
use eframe::egui::{Key, Pos2, Vec2, pos2, vec2};

use super::art::{self, Pen, pictures};
use super::canvas::{self, Canvas, Look, MIDDLE, area};
use super::{Goto, palette, scoreboard, start};
use crate::domain::Language;
use crate::games;
use crate::games::cards::{Player, Seat, Setup, Tally};
use crate::screen::Tone;
use crate::screen::arcade::stakes;
use crate::service::Session;
use crate::service::arcade::{self, Lobby, Mode, Step};

/// Until the confetti has landed, a key meant for the last cards cannot start another game.
const CONFETTI_SECONDS: f64 = 0.9;
const EMBLEM: Pos2 = pos2(MIDDLE, 124.0);

pub(super) struct Ending {
    tally: Tally,
    /// What a member won, in words.
    winnings: Vec<(Tone, String)>,
    /// Tells what another game would cost.
    lobby: Option<Lobby>,
    since: f64,
}

impl Ending {
    /// None unless the game was played to its end.
    pub(super) fn new(language: Language, session: &Session, step: &Step, now: f64) -> Option<Self> {
        let games::View::Cards(view) = &step.view else { return None };
        let winnings = stakes::winnings(language, step);
        view.is_over.then(|| Self {
            tally: view.tally.clone(),
            winnings,
            lobby: arcade::lobby(session).ok(),
            since: now,
        })
    }

    pub(super) fn show(&self, canvas: &Canvas, session: &Session) -> Option<Goto> {
        let players = &self.tally.players;
        let winner = players.iter().enumerate().find(|&(_, player)| self.tally.leader() == Some(player));
        let headline = match winner {
            Some((_, Player { seat: Seat::You, .. })) => t!(canvas.language, "window-you-win"),
            Some((index, player)) => {
                t!(canvas.language, "cards-winner", name = scoreboard::name(canvas, index, player))
            }
            None if players.len() > 1 => t!(canvas.language, "cards-draw"),
            None => t!(canvas.language, "window-over"),
        };
        let progress = ((canvas.now() - self.since) / CONFETTI_SECONDS).min(1.0) as f32;
        if progress < 1.0 {
            canvas.redraw_in(0.0);
        }
        self.show_emblem(canvas, winner.map(|(_, player)| &player.seat), progress);
        canvas.label(area(MIDDLE, 252.0, 860.0, 60.0), &headline, 44.0, palette::PALE_GOLD);
        for (index, player) in players.iter().enumerate() {
            let centre = pos2(canvas::column(index, players.len(), 264.0), 336.0);
            scoreboard::plate(canvas, centre, index, player, winner.is_none_or(|(at, _)| at == index));
        }
        let counts = [
            (t!(canvas.language, "window-tries"), self.tally.tries),
            (t!(canvas.language, "window-misses"), self.tally.misses),
            (
                t!(canvas.language, "window-best-combo"),
                players.iter().map(|player| player.best_combo).max().unwrap_or(0),
            ),
        ];
        for (index, (name, count)) in counts.iter().enumerate() {
            scoreboard::counter(
                canvas,
                area(canvas::column(index, counts.len(), 176.0), 422.0, 162.0, 72.0),
                name,
                *count,
            );
        }
        for (index, (tone, line)) in self.winnings.iter().enumerate() {
            canvas.label(area(MIDDLE, 484.0 + index as f32 * 26.0, 860.0, 26.0), line, 18.0, palette::of(*tone));
        }

        let setup = rematch(players);
        let mode = Mode::of(&games::Setup::Cards(setup.clone()));
        let again = start::priced(canvas, t!(canvas.language, "window-again"), mode, session, self.lobby.as_ref());
        let row = 530.0 + self.winnings.len() as f32 * 24.0;
        let plays_again = canvas.button(area(MIDDLE - 88.0, row, 338.0, 56.0), &again, Look::Main);
        let wants_menu =
            canvas.button(area(MIDDLE + 176.0, row, 162.0, 56.0), &t!(canvas.language, "window-menu"), Look::Plain)
                || canvas.is_pressed(Key::Escape);
        (plays_again && progress >= 1.0).then_some(Goto::Deal(setup)).or(wants_menu.then_some(Goto::Start(None)))
    }

    fn show_emblem(&self, canvas: &Canvas, winner: Option<&Seat>, progress: f32) {
        let pen = |offset: f32, size: f32| Pen::new(canvas, EMBLEM + vec2(offset, 0.0), size);
        match winner {
            Some(Seat::Computer(_)) => pictures::robot(pen(0.0, 1.8)),
            None if self.tally.players.len() > 1 => {
                pictures::trophy(pen(-70.0, 1.2).tilted(-0.15));
                pictures::trophy(pen(70.0, 1.2).tilted(0.15));
            }
            _ => {
                confetti(canvas, easing::cubic_out(progress));
                pictures::trophy(pen(0.0, 1.6));
            }
        }
    }
}

/// Bursts from the emblem and comes to rest. The golden angle scatters it evenly without dice.
fn confetti(canvas: &Canvas, spread: f32) {
    const PIECES: u8 = 64;
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let colours = [palette::GOLD, palette::RED, palette::SKY, palette::GREEN, palette::VIOLET];
    for (piece, colour) in (1..=PIECES).map(f32::from).zip(colours.into_iter().cycle()) {
        let reach = vec2(400.0, 98.0) * (piece / f32::from(PIECES)).sqrt() * spread;
        let pen = Pen::new(canvas, EMBLEM + Vec2::angled(piece * GOLDEN_ANGLE) * reach, 1.0);
        pen.tilted(piece + spread * 6.0)
            .fill(&art::path(&[(-6.0, -3.0), (6.0, -3.0), (6.0, 3.0), (-6.0, 3.0)]), colour);
    }
}

/// The same players again, also after a game that was begun elsewhere.
fn rematch(players: &[Player]) -> Setup {
    match players {
        [Player { seat: Seat::Named(first), .. }, Player { seat: Seat::Named(second), .. }] => {
            Setup::TwoPlayers([first.clone(), second.clone()])
        }
        [_, Player { seat: Seat::Computer(strength), .. }] => Setup::Computer(*strength),
        _ => Setup::Alone,
    }
}
