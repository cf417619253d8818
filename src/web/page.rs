//! A screen as a page. Every text goes through maud's escaping, and nothing is styled inline, so the content
//! security policy can forbid both.

mod blocks;
mod bowling;
mod cards;
mod figures;
mod form;
pub(super) mod icons;
pub(super) mod invitation;
mod lists;
mod menu;
mod picture;
mod race;
mod sketch;
mod team;

use maud::{DOCTYPE, Markup, html};

pub(super) use self::blocks::{table, text};
use self::invitation::Origin;
pub(super) use self::race::lighten;
pub(super) use self::team::clock;
use super::visitor::Told;
use super::{address, assets, desk};
use crate::domain::{Language, Secret};
use crate::games;
use crate::screen::{Block, BonusPage, Figure, Place, Purpose, Screen, Status, Tone};

/// What the parts of one page share.
struct Page<'a> {
    language: Language,
    screen: &'a Screen,
    told: Option<&'a Told>,
    /// Tells a form that is sent twice from one that is sent from a fresh page.
    id: Secret,
    /// What stands before the address of each place.
    base: &'a str,
    origin: &'a Origin,
}

/// What stands around any page's own content.
pub(super) struct Frame<'a> {
    pub(super) language: Language,
    pub(super) title: &'a str,
    /// Where switching the language comes back to.
    pub(super) address: &'a str,
    pub(super) status: Option<&'a Status>,
    /// Classes for the stylesheet.
    pub(super) kind: &'a str,
    pub(super) has_desk: bool,
}

impl Frame<'_> {
    pub(super) fn around(&self, main: &Markup) -> Markup {
        let (language, other, game) = (self.language, self.language.other(), t!(self.language, "menu-title"));
        html! {
            (DOCTYPE)
            html lang=(language.keyword()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) @if self.title != game { " · " (game) } }
                    link rel="stylesheet" href=(assets::address("game.css"));
                    link rel="icon" href=(assets::address("icon.svg"));
                    script type="module" src=(assets::address("game.js")) {}
                }
                body class=(self.kind) {
                    header.bar {
                        a.brand href="/" { (icons::icon("keyhole")) span { (game) } }
                        @if self.has_desk { a.tongue href=(desk::HOME) { (t!(language, "host-desk")) } }
                        @if let Some(status) = self.status {
                            p.status { b { (status.name) } span.grade { (status.grade) } span.money { (status.money) } }
                        }
                        form method="post" action="/language" {
                            input type="hidden" name="back" value=(self.address);
                            button.tongue name="to" value=(other.keyword()) lang=(other.keyword()) { (t!(other, "web-own-language")) }
                        }
                    }
                    p #offline .alert role="status" hidden { (t!(language, "web-offline")) }
                    main { (main) }
                }
            }
        }
    }
}

pub(super) fn screen(
    language: Language,
    screen: &Screen,
    told: Option<&Told>,
    has_desk: bool,
    origin: &Origin,
) -> Markup {
    Page { language, screen, told, id: Secret::fresh(), base: "", origin }.whole(has_desk, &html! {})
}

/// A screen whose links and forms stay below `base`, with `banner` above it.
pub(super) fn under(
    language: Language,
    screen: &Screen,
    told: Option<&Told>,
    origin: &Origin,
    base: &str,
    banner: &Markup,
) -> Markup {
    Page { language, screen, told, id: Secret::fresh(), base, origin }.whole(false, banner)
}

pub(super) fn trouble(language: Language, cause: &str, back: &str) -> Markup {
    let title = t!(language, "web-trouble");
    Frame { language, title: &title, address: back, status: None, kind: "plain", has_desk: false }.around(&html! {
        h1 { (title) }
        p.alert role="alert" { (cause) }
        p { a.button href=(back) data-choice="back" { (t!(language, "menu-back")) } }
    })
}

impl Page<'_> {
    fn whole(&self, has_desk: bool, banner: &Markup) -> Markup {
        let (language, title, status) = (self.language, &self.screen.scene.title, self.screen.status.as_ref());
        let (address, kind) = (address::under(self.base, &self.screen.place), self.kind());
        Frame { language, title, address: &address, status, kind: &kind, has_desk }
            .around(&html! { (banner) (self.main()) })
    }

    fn news(&self) -> &[Block] {
        self.told.map_or(&[], |told| &told.news)
    }

    fn is_news(&self, block: &Block) -> bool {
        let Block::Text(Tone::Plain, words) = block else { return false };
        self.news().iter().any(|told| matches!(told, Block::Text(_, told) if told == words))
    }

    fn kind(&self) -> String {
        let is_battle = self.screen.body.iter().any(|block| matches!(block, Block::Figure(Figure::Health(_), _)));
        let kind = match self.screen.place {
            _ if self.screen.purpose == Purpose::Confirm => "plain confirm",
            _ if self.game().is_some() => "game",
            Place::Bonus(BonusPage::Climb(_)) => "battle ladder",
            Place::Bonus(BonusPage::Foot) => "ladder",
            Place::Bonus(BonusPage::Bag | BonusPage::Shelf(_)) => "shelf",
            _ if is_battle => "battle",
            Place::Front => "front",
            Place::Lobby => "lobby",
            Place::Hall(_) => "hall",
            Place::Rooms | Place::Friends | Place::Shop | Place::Arcade => "shelf",
            Place::Room(..) | Place::Team if self.screen.scene.is_story => "room",
            _ => "plain",
        };
        let has_tone =
            |wanted: Tone| self.news().iter().any(|block| matches!(block, Block::Text(tone, _) if *tone == wanted));
        if has_tone(Tone::Bad) || has_tone(Tone::Error) { format!("{kind} after-a-slip") } else { kind.to_owned() }
    }

    /// The arcade game that waits for a move.
    fn game(&self) -> Option<&games::View> {
        self.screen
            .body
            .iter()
            .find_map(|block| if let Block::Figure(Figure::Game(view), _) = block { Some(view) } else { None })
    }

    fn main(&self) -> Markup {
        let (screen, scene) = (self.screen, &self.screen.scene);
        let is_backdrop = |block: &Block| matches!(block, Block::Text(_, text) if *text == scene.backdrop);
        // A story's words are news once, and then a caption. Others stay above whatever happens.
        let stays = scene.is_puzzle || (!scene.is_story && scene.art.is_empty());
        let news = self.news().iter().filter(|block| !(stays && is_backdrop(block)));
        let has_caption =
            !scene.backdrop.is_empty() && (stays || !self.news().iter().chain(&screen.lead).any(is_backdrop));
        let (told, news) = (news.clone().map(|block| blocks::block(self, block)), news);
        let has_escaped = news.clone().any(|block| matches!(block, Block::Figure(Figure::Escape(..), _)));
        let told: Vec<Markup> = told.filter(|markup| !markup.0.is_empty()).collect();
        let story = html! { @if !told.is_empty() { section #news .news.escape[has_escaped] { @for markup in &told { (markup) } } } };
        let (in_front, in_game) = (has_escaped || matches!(screen.place, Place::Arcade), self.game().is_some());
        html! {
            (team::panel(self))
            @if in_front { (story) }
            h1 { (scene.title) }
            div.columns {
                div.stage {
                    @if let Some(shown) = &scene.picture { (picture::picture(self, shown)) }
                    @if let Some(art) = self.art() { div.scene { (art) (figures::health(self)) } } @else { (figures::health(self)) }
                    @if has_caption { div.caption.riddle[scene.is_puzzle] { (blocks::prose(&scene.backdrop)) } }
                    @if !in_front && !in_game { (story) }
                    @for block in &screen.lead { (blocks::block(self, block)) }
                }
                (self.clues())
                div.action {
                    @for block in screen.body.iter().filter(|block| !self.is_news(block)) { (blocks::block(self, block)) }
                    @if in_game { (story) }
                    (form::form(self))
                    (menu::menu(self))
                }
                @if !screen.notebook.is_empty() {
                    aside.notebook aria-labelledby="notebook" {
                        h2 #notebook { (icons::icon("notes")) (t!(self.language, "room-notes-title")) }
                        @for block in &screen.notebook { (blocks::block(self, block)) }
                    }
                }
            }
        }
    }

    fn art(&self) -> Option<Markup> {
        match self.screen.place {
            Place::Front | Place::Lobby => Some(sketch::reception()),
            _ if self.screen.scene.picture.is_some() => None,
            _ => sketch::of(&self.screen.scene.art),
        }
    }

    fn clues(&self) -> Markup {
        let is_news =
            |text: &String| self.news().iter().any(|block| matches!(block, Block::Text(_, told) if told == text));
        let clues: Vec<_> = self.screen.clues.iter().filter(|clue| !is_news(&clue.text)).collect();
        html! {
            @if !clues.is_empty() {
                aside.clues aria-label=(t!(self.language, "web-clues")) {
                    @for clue in clues { div.clue { h2 { (clue.source) } (blocks::prose(&clue.text)) } }
                }
            }
        }
    }

    /// A form that answers this screen.
    fn post(&self, class: &str, content: &Markup) -> Markup {
        html! {
            form class=(class) method="post" action=(address::under(self.base, &self.screen.place)) {
                input type="hidden" name="page" value=(self.id);
                @if let Some(seen) = self.screen.seen { input type="hidden" name="turn" value=(seen.turn.0); }
                (content)
            }
        }
    }
}
