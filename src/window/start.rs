//! The start screen: who plays, and in which language.

use eframe::egui::{ViewportCommand, pos2};

use super::art::Pen;
use super::canvas::{self, Canvas, Look, MIDDLE, area};
use super::{Goto, Opening, explain, fonts, palette, scoreboard};
use crate::domain::Language;
use crate::games::cards::{NAMES, Setup, Strength};
use crate::screen::arcade::setup::strength_label;
use crate::screen::arcade::stakes;
use crate::screen::{errors, format};
use crate::service::Member;
use crate::service::Session;
use crate::service::arcade::{self, Lobby, Mode};

const MODES: [Mode; 3] = [Mode::Cards, Mode::Duel, Mode::Versus];
const PITCH: f32 = 250.0;
const OPTIONS_ROW: f32 = 482.0;
const BUTTON_ROW: f32 = 582.0;

pub(super) struct Start {
    mode: Mode,
    strength: Strength,
    names: [String; 2],
    /// None if it could not be read; `notice` then says why.
    lobby: Option<Lobby>,
    /// None for a guest.
    member: Option<Member>,
    notice: Option<String>,
    is_giving_up: bool,
}

impl Start {
    pub(super) fn new(session: &Session, opening: &Opening) -> Self {
        let (mode, strength) = (opening.mode, opening.strength.unwrap_or(Strength::Normal));
        let mut start = Self {
            mode,
            strength,
            names: Default::default(),
            lobby: None,
            member: None,
            notice: None,
            is_giving_up: false,
        };
        start.enter(opening.language, session, None);
        if let Some(saved) = MODES.into_iter().find(|&mode| start.is_saved(mode)) {
            start.mode = saved;
        }
        start
    }

    pub(super) fn enter(&mut self, language: Language, session: &Session, notice: Option<String>) {
        let lobby = arcade::lobby(session);
        self.notice = notice.or(lobby.as_ref().err().map(|error| explain(language, error)));
        self.lobby = lobby.ok();
        self.member = session.member().ok().filter(|_| !session.is_guest());
        self.is_giving_up = false;
    }

    pub(super) fn show(&mut self, canvas: &mut Canvas, session: &Session) -> Option<Goto> {
        let has_hangul = fonts::has_hangul(canvas.context());
        if !has_hangul && canvas.language == Language::Korean {
            speak(canvas, Language::English);
            self.notice = Some(t!(canvas.language, "window-no-hangul"));
        }
        show_banner(canvas, self.member.as_ref());
        self.show_modes(canvas);
        let next =
            if self.is_saved(self.mode) { self.show_saved(canvas, session) } else { self.show_new(canvas, session) };
        self.show_languages(canvas, has_hangul);
        let (footer, colour) = match (&self.notice, &self.lobby) {
            (Some(notice), _) => (notice.clone(), palette::SALMON),
            (None, Some(lobby)) if !session.is_guest() => (stakes::today(canvas.language, lobby), palette::MIST),
            _ => (t!(canvas.language, "window-start-keys"), palette::MIST),
        };
        canvas.label(area(MIDDLE, 646.0, 880.0, 44.0), &footer, 16.0, colour);
        next
    }

    fn is_saved(&self, mode: Mode) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.saved.contains(&mode))
    }

    fn show_modes(&mut self, canvas: &Canvas) {
        let labels = [
            t!(canvas.language, "window-alone"),
            t!(canvas.language, "window-two"),
            t!(canvas.language, "window-versus"),
        ];
        for (index, (mode, label)) in MODES.into_iter().zip(labels).enumerate() {
            let x = canvas::column(index, MODES.len(), PITCH);
            let (tile, caption) = (area(x, 378.0, 234.0, 116.0), area(x, 411.0, 234.0, 45.0));
            if canvas.tile(tile, caption, &label, Look::Option(mode == self.mode)) {
                (self.mode, self.is_giving_up) = (mode, false);
            }
            let count = if mode == Mode::Cards { 1 } else { 2 };
            for seat in 0..count {
                let pen = Pen::new(canvas, pos2(x + canvas::column(seat, count, 60.0) - MIDDLE, 362.0), 0.68);
                scoreboard::portrait(pen, seat, seat == 1 && mode == Mode::Versus);
            }
        }
    }

    fn show_new(&mut self, canvas: &mut Canvas, session: &Session) -> Option<Goto> {
        let setup = match self.mode {
            Mode::Duel => self.show_names(canvas).map(Setup::TwoPlayers),
            Mode::Versus => {
                for (index, &strength) in Strength::ALL.iter().enumerate() {
                    let rect = area(canvas::column(index, Strength::ALL.len(), PITCH), OPTIONS_ROW, 234.0, 44.0);
                    let look = Look::Option(strength == self.strength);
                    if canvas.tile(
                        rect,
                        rect.shrink2((0.0, 6.0).into()),
                        &strength_label(canvas.language, strength),
                        look,
                    ) {
                        self.strength = strength;
                    }
                }
                Some(Setup::Computer(self.strength))
            }
            _ => {
                canvas.label(
                    area(MIDDLE, OPTIONS_ROW + 10.0, 734.0, 56.0),
                    &t!(canvas.language, "window-how"),
                    19.0,
                    palette::PAPER,
                );
                Some(Setup::Alone)
            }
        };
        let label = priced(canvas, t!(canvas.language, "window-deal"), self.mode, session, self.lobby.as_ref());
        let look = if setup.is_some() { Look::Main } else { Look::Disabled };
        let is_pressed = canvas.button(area(MIDDLE, BUTTON_ROW, 320.0, 56.0), &label, look);
        setup.filter(|_| is_pressed).map(Goto::Deal)
    }

    /// Both names, once the rules accept them.
    fn show_names(&mut self, canvas: &mut Canvas) -> Option<[String; 2]> {
        let mut accepted = Vec::new();
        for (index, typed) in self.names.iter_mut().enumerate() {
            let (x, stand_in) =
                (canvas::column(index, 2, 375.0), t!(canvas.language, "window-player", number = index + 1));
            let field = canvas.field(area(x, OPTIONS_ROW, 359.0, 44.0), typed, &stand_in);
            let remark = match NAMES.one(typed, &accepted) {
                Ok(name) => {
                    let can_draw = fonts::can_draw(canvas.context(), &name);
                    accepted.push(name);
                    (!can_draw).then(|| t!(canvas.language, "window-name-no-font", name = stand_in))
                }
                Err(refusal) => {
                    // Enter leaves a field, and so leads to the next name that is still wanted.
                    if !canvas.has_focus() {
                        field.request_focus();
                    }
                    (!typed.is_empty()).then(|| errors::games::refusal(canvas.language, &refusal.into()))
                }
            };
            let (remark, colour) = match remark {
                Some(remark) => (remark, palette::SALMON),
                None if typed.is_empty() => (t!(canvas.language, "window-name-wanted"), palette::MIST),
                None => continue,
            };
            canvas.label(area(x, OPTIONS_ROW + 47.0, 359.0, 40.0), &remark, 15.0, colour);
        }
        accepted.try_into().ok()
    }

    fn show_saved(&mut self, canvas: &Canvas, session: &Session) -> Option<Goto> {
        let (text, main, other) = if self.is_giving_up {
            (
                t!(canvas.language, "window-give-up-ask"),
                t!(canvas.language, "window-keep"),
                t!(canvas.language, "window-give-up-yes"),
            )
        } else {
            (
                t!(canvas.language, "window-saved"),
                t!(canvas.language, "arcade-play-on"),
                t!(canvas.language, "arcade-give-up"),
            )
        };
        canvas.label(area(MIDDLE, OPTIONS_ROW + 10.0, 734.0, 56.0), &text, 19.0, palette::PAPER);
        let chose_main = canvas.button(area(MIDDLE, BUTTON_ROW, 320.0, 56.0), &main, Look::Main);
        let chose_other = canvas.button(area(MIDDLE + 272.0, BUTTON_ROW, 190.0, 44.0), &other, Look::Plain);
        let next = match (self.is_giving_up, chose_main, chose_other) {
            (_, false, false) => return None,
            (false, false, true) | (true, true, _) => {
                self.is_giving_up = chose_other;
                canvas.drop_focus();
                return None;
            }
            (false, true, _) => arcade::resume(session, self.mode)
                .map(|saved| saved.map_or(Goto::Start(None), |step| Goto::Resume(step.into()))),
            (true, false, true) => arcade::resume(session, self.mode)
                .and_then(|saved| saved.map(|step| arcade::give_up(session, step.position)).transpose())
                .map(|ended| Goto::Start(ended.map(|()| t!(canvas.language, "arcade-given-up")))),
        };
        Some(next.unwrap_or_else(|error| Goto::Start(Some(explain(canvas.language, &error)))))
    }

    fn show_languages(&mut self, canvas: &mut Canvas, has_hangul: bool) {
        let korean = if has_hangul {
            t!(canvas.language, "window-korean")
        } else {
            t!(canvas.language, "window-korean-in-english")
        };
        for (language, name, x) in
            [(Language::English, t!(canvas.language, "window-english"), 786.0), (Language::Korean, korean, 886.0)]
        {
            if canvas.button(area(x, 40.0, 92.0, 36.0), &name, Look::Option(language == canvas.language)) {
                speak(canvas, language);
                self.notice = None;
            }
        }
    }
}

/// The label of a button that starts a game, with what that costs a member.
pub(super) fn priced(canvas: &Canvas, label: String, mode: Mode, session: &Session, lobby: Option<&Lobby>) -> String {
    match lobby {
        Some(lobby) if !session.is_guest() => {
            format!("{label} ({})", stakes::terms(canvas.language, lobby.terms(mode)))
        }
        _ => label,
    }
}

fn speak(canvas: &mut Canvas, language: Language) {
    canvas.language = language;
    canvas.context().send_viewport_cmd(ViewportCommand::Title(t!(canvas.language, "cards-title")));
}

fn show_banner(canvas: &Canvas, member: Option<&Member>) {
    for (place, face) in [(-2.0, Some(7)), (2.0, Some(6)), (-1.0, None), (1.0, None), (0.0, Some(1))] {
        let pen = Pen::new(canvas, pos2(MIDDLE + place * 100.0, 124.0 + place * place * 7.0), 0.92);
        pen.tilted(place * 0.14).card(face);
    }
    canvas.label(area(MIDDLE, 268.0, 800.0, 68.0), &t!(canvas.language, "cards-title"), 50.0, palette::PALE_GOLD);
    if let Some(member) = member {
        canvas.panel(area(118.0, 48.0, 180.0, 56.0), palette::PANEL);
        if fonts::can_draw(canvas.context(), &member.login.to_string()) {
            canvas.label(area(118.0, 36.0, 168.0, 24.0), &member.login.to_string(), 16.0, palette::PAPER);
        }
        canvas.label(
            area(118.0, 60.0, 168.0, 24.0),
            &format::won(canvas.language, member.money),
            17.0,
            palette::PALE_GOLD,
        );
    }
}
