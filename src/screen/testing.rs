//! A front end for tests: it types lines, and keeps what it is told.

use super::{Block, Context, Input, Look, Medium, Next, Place, Reply, Screen, answer, room, show};
use crate::domain::{Language, Seed};
use crate::room::Progress;
use crate::service::testing::World;
use crate::service::{account, progress, stage};

pub(crate) struct Player {
    pub(super) cx: Context,
    pub(crate) screen: Screen,
    /// The texts told since the last answer.
    pub(crate) news: String,
}

impl Player {
    pub(super) fn member(world: &World, medium: Medium) -> Self {
        let mut cx = Context::new(world.backend.clone(), medium, Language::English, None);
        cx.log_in(world.member("mina"), None);
        Self::arrive(cx, Reply::go(Place::Lobby))
    }

    pub(crate) fn in_room(source: &str, language: Language) -> Self {
        let (guest, seed) = (account::guest("guest").unwrap(), Seed::from_number(5));
        let entered = stage::start(&guest, source, None, seed).unwrap();
        let cx = Context::for_one_game(guest, seed, Medium::Terminal, language);
        let greeting = room::greet(&cx, &entered).unwrap();
        Self::arrive(cx, greeting)
    }

    pub(super) fn arrive(mut cx: Context, reply: Reply) -> Self {
        let Next::Go(place) = &reply.next else { panic!("{:?}", reply.next) };
        let screen = show(&mut cx, place).unwrap();
        Self { cx, news: words(&reply.news) + &words(&screen.lead), screen }
    }

    /// Answers with each of these lines, which are parted by `|`.
    pub(crate) fn types(&mut self, lines: &str) -> &mut Self {
        for line in lines.split('|').map(str::to_owned) {
            let input = if self.screen.form.is_some() { Input::Fields(vec![line]) } else { Input::Choice(line) };
            let reply = answer(&mut self.cx, &self.screen, &input).unwrap();
            self.news = words(&reply.news);
            if let Next::Go(place) = reply.next {
                self.screen = show(&mut self.cx, &place).unwrap();
                self.news += &words(&self.screen.lead);
            }
        }
        self
    }

    pub(super) fn text(&self) -> String {
        self.news.clone() + &words(&self.screen.body)
    }

    pub(super) fn walkthrough(&self) -> Vec<String> {
        let member = self.cx.player().unwrap().member().unwrap().id;
        progress::walkthrough(&self.cx.backend, member, Some(self.cx.language())).unwrap()
    }

    /// Looks at all there is before each step of the way out, and lets `check` in just before each puzzle is solved.
    pub(crate) fn read_everything_and_escape(&mut self, mut check: impl FnMut(&mut Self)) {
        let is_at_stage = |screen: &Screen| matches!(screen.place, Place::Room(_, super::RoomPage::Scene(None)));
        while self.screen.place != Place::End {
            let mut way_out = self.walkthrough().into_iter().filter(|line| line != "retrace");
            let next = way_out.next().unwrap();
            let entries = self.screen.menu.entries.iter();
            let unseen = entries.filter(|entry| entry.look == Look::Thing(Progress::New) && entry.keyword != next);
            if let Some(keyword) = unseen.map(|entry| entry.keyword.clone()).next() {
                if self.types(&keyword).screen.place != Place::End && !is_at_stage(&self.screen) {
                    self.types("back");
                }
                continue;
            }
            self.types(&next);
            if self.screen.place != Place::End && !is_at_stage(&self.screen) {
                check(self);
            }
            while self.screen.place != Place::End && !is_at_stage(&self.screen) {
                self.types(&way_out.next().unwrap());
            }
        }
    }
}

fn words(blocks: &[Block]) -> String {
    let words = |block: &Block| match block {
        Block::Text(_, text) | Block::Rule(_, text) => format!("{text}\n"),
        Block::Table(table) => table.rows.iter().map(|row| row.join(" ") + "\n").collect(),
        Block::Figure(_, lines) | Block::Spoken(lines) => lines.join("\n") + "\n",
        Block::Scene(_) | Block::Beat => String::new(),
    };
    blocks.iter().map(words).collect()
}
