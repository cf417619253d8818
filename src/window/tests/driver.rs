//! Works the window as a player does: it reads what is on screen, and clicks or presses keys.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Key, ViewportId};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use egui_system_font_provider::SystemFontProvider;

use crate::domain::{Language, Seed};
use crate::games::cards::Spot;
use crate::service::Session;
use crate::service::arcade::Mode;
use crate::window::{Opening, Panel, Window, canvas};

pub(super) const SEED: u64 = 7;

pub(super) struct Driver<'a> {
    /// Panics if a character is drawn as a box.
    pub(super) harness: Harness<'a, Window<'a>>,
    seen: BTreeMap<(usize, usize), String>,
}

impl<'a> Driver<'a> {
    /// With egui's own fonts only, which have no Hangul.
    pub(super) fn new(session: &'a Session) -> Self {
        Self::open(session, false, Language::English)
    }

    pub(super) fn open(session: &'a Session, has_system_fonts: bool, language: Language) -> Self {
        let opening = Opening { mode: Mode::Cards, strength: None, seed: Seed::from_number(SEED), language };
        let harness = Harness::builder()
            .with_size(canvas::SIZE)
            .with_step_dt(0.125)
            .with_context_setup(move |context| {
                if has_system_fonts {
                    context.add_font_provider(Arc::new(SystemFontProvider::new()));
                }
            })
            .build_ui_state(|ui, window: &mut Window| window.show(ui), Window::new(session, opening));
        let mut driver = Self { harness, seen: BTreeMap::new() };
        driver.settle();
        driver
    }

    pub(super) fn is_idle(&self) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay == Duration::MAX
    }

    /// Watches until the window stops asking to be redrawn, and fails if it never does.
    pub(super) fn settle(&mut self) {
        for _ in 0..400 {
            self.harness.step();
            for spot in Spot::all() {
                if let Some(face) = self.card(spot).filter(|shown| !is_down(shown) && !is_taken(shown)) {
                    self.seen.insert((spot.row(), spot.column()), face);
                }
            }
            if self.is_idle() {
                return;
            }
        }
        panic!("still redrawing: {:?}", self.harness.ctx.repaint_causes());
    }

    pub(super) fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive();
        nodes.filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    #[track_caller]
    pub(super) fn shows(&self, text: &str) {
        assert!(self.texts().iter().any(|shown| shown.contains(text)), "{text:?} is not in {:#?}", self.texts());
    }

    /// The number after `name: `.
    pub(super) fn count(&self, name: &str) -> u32 {
        let after = |text: &String| text.strip_prefix(&format!("{name}: "))?.split(' ').next()?.parse().ok();
        self.texts().iter().find_map(after).unwrap_or_else(|| panic!("no {name} in {:#?}", self.texts()))
    }

    pub(super) fn card(&self, spot: Spot) -> Option<String> {
        let label = self.harness.query_by_label_contains(&place(spot))?.accesskit_node().label()?;
        label.strip_prefix(&place(spot)).map(str::to_owned)
    }

    pub(super) fn table(&self) -> Vec<String> {
        Spot::all().filter_map(|spot| self.card(spot)).collect()
    }

    pub(super) fn press(&mut self, button: &str) {
        // Long enough after the last click not to make a double click of it.
        self.harness.run_steps(5);
        self.harness.get_by_label(button).click();
        self.settle();
    }

    pub(super) fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// Into the field that has the keyboard.
    pub(super) fn type_text(&mut self, text: &str) {
        self.harness.event(eframe::egui::Event::Text(text.to_owned()));
        self.settle();
    }

    /// Does not wait for what follows.
    pub(super) fn tap(&mut self, spot: Spot) {
        self.harness.get_by_label_contains(&place(spot)).click();
        self.harness.run_steps(2);
    }

    pub(super) fn click(&mut self, spot: Spot) {
        self.harness.get_by_label_contains(&place(spot)).click();
        self.settle();
    }

    /// The choice of someone who forgets nothing.
    pub(super) fn best_card(&self) -> Spot {
        let face = |spot: &Spot| self.seen.get(&(spot.row(), spot.column()));
        let down: Vec<Spot> =
            Spot::all().filter(|&spot| self.card(spot).is_some_and(|shown| is_down(&shown))).collect();
        let up = self.table().into_iter().find(|shown| !is_down(shown) && !is_taken(shown));
        let has_partner = |spot: &&Spot| match &up {
            Some(up) => face(spot) == Some(up),
            None => face(spot).is_some() && down.iter().filter(|other| face(other) == face(spot)).count() > 1,
        };
        *down.iter().find(has_partner).or(down.iter().find(|spot| face(spot).is_none())).unwrap_or(&down[0])
    }

    /// Returns the cards that were picked.
    pub(super) fn finish(&mut self, mut pick: impl FnMut(&mut Self, Spot)) -> Vec<Spot> {
        let mut picked = Vec::new();
        while matches!(self.harness.state().screen, Panel::Game(_)) {
            assert!(picked.len() < 80, "the game does not end");
            let spot = self.best_card();
            pick(self, spot);
            picked.push(spot);
        }
        self.seen.clear();
        picked
    }
}

fn place(spot: Spot) -> String {
    format!("({}, {}) ", spot.row(), spot.column())
}

pub(super) fn is_down(card: &str) -> bool {
    Language::ALL.iter().any(|language| card == t!(*language, "window-card-down"))
}

pub(super) fn is_taken(card: &str) -> bool {
    Language::ALL.iter().any(|language| card == t!(*language, "window-card-taken"))
}
