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
use crate::domain::Seed;
use crate::games::Setup;
use crate::games::cards::{self, Strength};
use crate::service::arcade::{self, Mode};
use crate::service::{Error, Session};
use crate::ui::errors;
use crate::words;

/// What the start screen has chosen when it appears, and the luck of the first deal.
pub(crate) struct Opening {
    pub(crate) mode: Mode,
    pub(crate) strength: Option<Strength>,
    pub(crate) seed: Seed,
}

struct Window<'a> {
    session: &'a Session,
    seed: Seed,
    /// Outlives the games, so that the choices and names are still there afterwards.
    start: Start,
    screen: Screen,
}

enum Screen {
    Start,
    Game(Box<Game>),
    Result(Box<Ending>),
}

/// Where a screen wants to go.
enum Next {
    /// To the start screen, perhaps with something to say there.
    Start(Option<String>),
    Deal(cards::Setup),
    Resume(Box<arcade::Step>),
    Result(Box<Ending>),
}

/// Returns when the window is closed, or with the words for why it could not be opened.
pub(crate) fn open(session: &Session, opening: Opening) -> Result<(), String> {
    let viewport = ViewportBuilder::default()
        .with_title(t!("cards-title"))
        .with_app_id("escape-room")
        .with_icon(IconData::default())
        .with_inner_size(canvas::SIZE)
        .with_min_inner_size(canvas::SIZE * 0.5);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    // The window's language is its own: it may lack a font that the terminal has.
    let language = words::spoken();
    let outcome = eframe::run_native("escape-room", options, Box::new(|_| Ok(Box::new(Window::new(session, opening)))));
    words::speak(language);
    outcome.map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => t!("window-no-display"),
        eframe::Error::Winit(cause) => t!("window-refused", cause = cause.to_string()),
        // The driver's own account is a dump of its settings, which helps no player.
        _ => t!("window-no-graphics"),
    })
}

/// What the arcade's menu opens.
pub(crate) fn open_for_member(session: &Session) -> Result<(), String> {
    open(session, Opening { mode: Mode::Cards, strength: None, seed: Seed::fresh() })
}

impl<'a> Window<'a> {
    fn new(session: &'a Session, opening: Opening) -> Self {
        Self { session, seed: opening.seed, start: Start::new(session, &opening), screen: Screen::Start }
    }

    fn show(&mut self, ui: &mut egui::Ui) {
        // A key that is held down must not run on into the next screen and pay a fee there.
        let is_held = |event: &Event| matches!(event, Event::Key { key: Key::Enter | Key::Space, repeat: true, .. });
        ui.input_mut(|input| input.events.retain(|event| !is_held(event)));
        let mut canvas = Canvas::new(ui);
        let next = match &mut self.screen {
            Screen::Start => self.start.show(&mut canvas, self.session),
            Screen::Game(game) => game.show(&canvas, self.session),
            Screen::Result(ending) => ending.show(&canvas, self.session),
        };
        if let Some(next) = next {
            self.go(next, canvas.now());
            canvas.drop_focus();
            canvas.redraw_in(0.0);
        }
    }

    fn go(&mut self, next: Next, now: f64) {
        match next {
            Next::Start(notice) => {
                self.start.enter(self.session, notice);
                self.screen = Screen::Start;
            }
            Next::Deal(setup) => {
                let dealt = arcade::start(self.session, Setup::Cards(setup), self.seed);
                self.seed = self.seed.derive(b"next deal");
                self.go(dealt.map_or_else(|it| Next::Start(Some(explain(&it))), |it| Next::Resume(it.into())), now);
            }
            Next::Resume(step) => match Game::new(*step, now) {
                Some(game) => self.screen = Screen::Game(game.into()),
                None => self.go(Next::Start(Some(t!("error-damaged"))), now),
            },
            Next::Result(ending) => self.screen = Screen::Result(ending),
        }
    }
}

impl eframe::App for Window<'_> {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

fn explain(error: &Error) -> String {
    match error {
        Error::Refused(refusal) => errors::refusal(refusal),
        Error::Failed(failure) => errors::failure(failure),
    }
}
