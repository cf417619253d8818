//! Card match in a desktop window. Like the terminal's screens, these call a service and show
//! what came back, so a game begun in one place goes on in the other.

mod art;
mod canvas;
mod fonts;
mod game;
mod palette;
mod playback;
mod result;
mod scoreboard;
mod start;
#[cfg(test)]
mod tests;

use eframe::egui::{self, Event, IconData, Key, ViewportBuilder};

use self::canvas::Canvas;
use self::game::Game;
use self::result::Ending;
use self::start::Start;
use crate::domain::{Language, Seed};
use crate::games::Setup;
use crate::games::cards::{self, Strength};
use crate::screen::errors;
use crate::service::arcade::{self, Mode};
use crate::service::{Error, Session};

/// What the start screen has chosen when it appears, and the luck of the first deal.
pub(crate) struct Opening {
    pub(crate) mode: Mode,
    pub(crate) strength: Option<Strength>,
    pub(crate) seed: Seed,
    pub(crate) language: Language,
}

struct Window<'a> {
    session: &'a Session,
    seed: Seed,
    /// The window's own: it may lack a font that the terminal has.
    language: Language,
    /// Outlives the games, so that the choices and names are still there afterwards.
    start: Start,
    screen: Panel,
}

enum Panel {
    Start,
    Game(Box<Game>),
    Result(Box<Ending>),
}

/// Where a screen wants to go.
enum Goto {
    /// To the start screen, perhaps with something to say there.
    Start(Option<String>),
    Deal(cards::Setup),
    Resume(Box<arcade::Step>),
    Result(Box<Ending>),
}

/// Returns when the window is closed, or with the words for why it could not be opened.
pub(crate) fn open(session: &Session, opening: Opening) -> Result<(), String> {
    let language = opening.language;
    let viewport = ViewportBuilder::default()
        .with_title(t!(language, "cards-title"))
        .with_app_id("escape-room")
        .with_icon(IconData::default())
        .with_inner_size(canvas::SIZE)
        .with_min_inner_size(canvas::SIZE * 0.5);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let outcome = eframe::run_native("escape-room", options, Box::new(|_| Ok(Box::new(Window::new(session, opening)))));
    outcome.map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => t!(language, "window-no-display"),
        eframe::Error::Winit(cause) => t!(language, "window-refused", cause = cause.to_string()),
        // The driver's own account is a dump of its settings, which helps no player.
        _ => t!(language, "window-no-graphics"),
    })
}

/// What the arcade's menu opens.
pub(crate) fn open_for_member(session: &Session, language: Language) -> Result<(), String> {
    open(session, Opening { mode: Mode::Cards, strength: None, seed: Seed::fresh(), language })
}

impl<'a> Window<'a> {
    fn new(session: &'a Session, opening: Opening) -> Self {
        Self {
            session,
            seed: opening.seed,
            language: opening.language,
            start: Start::new(session, &opening),
            screen: Panel::Start,
        }
    }

    fn show(&mut self, ui: &mut egui::Ui) {
        // A key that is held down must not run on into the next screen and pay a fee there.
        let is_held = |event: &Event| matches!(event, Event::Key { key: Key::Enter | Key::Space, repeat: true, .. });
        ui.input_mut(|input| input.events.retain(|event| !is_held(event)));
        let mut canvas = Canvas::new(ui, self.language);
        let next = match &mut self.screen {
            Panel::Start => self.start.show(&mut canvas, self.session),
            Panel::Game(game) => game.show(&canvas, self.session),
            Panel::Result(ending) => ending.show(&canvas, self.session),
        };
        self.language = canvas.language;
        if let Some(next) = next {
            self.go(next, canvas.now());
            canvas.drop_focus();
            canvas.redraw_in(0.0);
        }
    }

    fn go(&mut self, next: Goto, now: f64) {
        let language = self.language;
        match next {
            Goto::Start(notice) => {
                self.start.enter(language, self.session, notice);
                self.screen = Panel::Start;
            }
            Goto::Deal(setup) => {
                let dealt = arcade::start(self.session, Setup::Cards(setup), self.seed);
                self.seed = self.seed.derive(b"next deal");
                self.go(
                    dealt.map_or_else(
                        |error| Goto::Start(Some(explain(language, &error))),
                        |game| Goto::Resume(game.into()),
                    ),
                    now,
                );
            }
            Goto::Resume(step) => match Game::new(language, *step, now) {
                Some(game) => self.screen = Panel::Game(game.into()),
                None => self.go(Goto::Start(Some(t!(language, "error-damaged"))), now),
            },
            Goto::Result(ending) => self.screen = Panel::Result(ending),
        }
    }
}

impl eframe::App for Window<'_> {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

fn explain(language: Language, error: &Error) -> String {
    match error {
        Error::Refused(refusal) => errors::refusal(language, refusal),
        Error::Failed(failure) => errors::failure(language, failure),
    }
}
