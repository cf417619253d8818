//! The bonus stage: the foot of the ladder, its rules, and the way to a climb, the bag and the shop's shelf.

mod bag;
mod climb;
mod names;
mod portraits;
mod story;
#[cfg(test)]
mod tests;

pub(super) use self::names::gear as gear_name;
use super::{Act, Block, Column, Context, Entry, Look, Menu, Place, Reply, Scene, Screen, Table, Tone};
use super::{format, hall, place};
use crate::domain::{Board, Gear, Language, Mark, RunId, Rung, tariff};
use crate::room::ladder::{Missile, Move, Reaction};
use crate::service::Result;
use crate::service::battle::ladder::{self, Foot};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum BonusPage {
    Foot,
    /// Holds the climb to go back to, if any.
    Rules(Option<RunId>),
    Climb(RunId),
    GiveUp(RunId),
    Bag,
    Shelf(Door),
    Buy(Door, Gear),
}

/// Where the shelf was come to from, and leads back to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Door {
    Shop,
    Ladder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    Start,
    Play(Move),
    GiveUp,
    Pack(Gear, bool),
    Buy(Door, Gear),
}

impl From<BonusPage> for Place {
    fn from(page: BonusPage) -> Self {
        Self::Bonus(page)
    }
}

/// For the member menu.
pub(super) fn entry(cx: &Context) -> Result<Entry> {
    let language = cx.language();
    let shut = (!ladder::is_open_to(cx.require_member()?)?).then(|| t!(language, "battle-bonus-shut"));
    Ok(Entry::link("bonus", t!(language, "battle-bonus"), BonusPage::Foot.into()).remark(shut))
}

pub(super) fn screen(cx: &Context, page: BonusPage) -> Result<Screen> {
    match page {
        BonusPage::Foot => foot(cx),
        BonusPage::Rules(run) => Ok(rules(cx, run)),
        BonusPage::Climb(run) => climb::screen(cx, run),
        BonusPage::GiveUp(run) => confirm_giving_up(cx, run),
        BonusPage::Bag => bag::packing(cx),
        BonusPage::Shelf(door) => bag::shelf(cx, door),
        BonusPage::Buy(door, gear) => bag::confirmation(cx, door, gear),
    }
}

pub(super) fn act(cx: &Context, screen: &Screen, intent: Intent) -> Result<Reply> {
    let (language, session) = (cx.language(), cx.require_member()?);
    match intent {
        Intent::Start => {
            let step = ladder::start(session, cx.seed())?;
            Ok(Reply::go(BonusPage::Climb(step.position.run).into()))
        }
        Intent::Play(chosen) => {
            let step = ladder::play(session, screen.position()?, chosen)?;
            let mut news = story::tell(language, &step);
            let is_first_bout = chosen == Move::Rest && step.view.won == Rung::GROUND.next();
            if is_first_bout && is_new_to_bouts(&ladder::foot(session)?) {
                news.extend([Block::title(t!(language, "battle-rules-title")), lesson(language), Block::Beat]);
            }
            let page = if step.is_open { BonusPage::Climb(step.position.run) } else { BonusPage::Foot };
            Ok(Reply::tell(news, page.into()))
        }
        Intent::GiveUp => {
            ladder::give_up(session, screen.position()?)?;
            Ok(Reply::note(Tone::Plain, t!(language, "battle-given-up"), BonusPage::Foot.into()))
        }
        Intent::Pack(gear, is_packed) => bag::pack(cx, gear, is_packed),
        Intent::Buy(door, gear) => bag::buy(cx, door, gear),
    }
}

fn foot(cx: &Context) -> Result<Screen> {
    let (language, foot) = (cx.language(), ladder::foot(cx.require_member()?)?);
    let terms = match foot.paid_climbs_left {
        0 => t!(language, "battle-terms-spent", time = foot.turnover.to_string()),
        count => t!(language, "battle-terms", count = count, amount = foot.prizes_left),
    };
    let bag = t!(language, "battle-bag-holds", things = names::bag(language, &foot.bag));
    let mut body = vec![Block::Text(Tone::Quiet, terms), Block::Text(Tone::Quiet, bag)];
    if foot.best.is_none() {
        let top = tariff::ladder_prize(Rung::TOP);
        body.insert(0, Block::Rule(Tone::Plain, t!(language, "battle-foot", rungs = Rung::TOP.0, amount = top)));
    }
    let menu = match foot.saved {
        Some((run, won)) => Menu::default().with(Entry::link(
            "climb",
            t!(language, "battle-resume", rung = won.next().0),
            BonusPage::Climb(run).into(),
        )),
        None => Menu::default().with(Entry::new("climb", t!(language, "battle-start"), Act::Bonus(Intent::Start))),
    };
    let board = Place::Hall(Some(Board::Ladder.keyword().to_owned()));
    let best = foot.best.map(|mark| t!(language, "battle-best", figures = hall::figures(language, mark)));
    let give_up = |(run, _)| Entry::link("giveup", t!(language, "battle-give-up"), BonusPage::GiveUp(run).into());
    let menu = menu
        .with(Entry::link("bag", t!(language, "battle-pack"), BonusPage::Bag.into()))
        .with(Entry::link("gear", t!(language, "battle-shop"), BonusPage::Shelf(Door::Ladder).into()))
        .with(Entry::link("hall", t!(language, "battle-board"), board).remark(best))
        .with(rules_entry(language, None))
        .with_all(foot.saved.map(give_up).map(|entry| entry.look(Look::Tool)))
        .back(cx, Place::Lobby);
    Ok(Screen { body, ..Screen::new(portraits::foot(language), menu) })
}

pub(super) fn shelf_entry(language: Language) -> Entry {
    Entry::link("gear", t!(language, "shop-gear"), BonusPage::Shelf(Door::Shop).into())
}

fn rules_entry(language: Language, run: Option<RunId>) -> Entry {
    Entry::link("rules", t!(language, "battle-rules-title"), BonusPage::Rules(run).into()).look(Look::Tool)
}

fn is_new_to_bouts(foot: &Foot) -> bool {
    !matches!(foot.best, Some(Mark::Ladder { rung, .. }) if rung > Rung::GROUND.next())
}

fn lesson(language: Language) -> Block {
    let [plain, feared, liked] =
        [Reaction::Plain, Reaction::Feared, Reaction::Liked].map(|reaction| reaction.damage(Missile::DAMAGE).abs());
    Block::plain(t!(language, "battle-lesson", plain = plain, feared = feared, liked = liked))
}

fn rules(cx: &Context, run: Option<RunId>) -> Screen {
    let language = cx.language();
    let row = |rung: u8| vec![rung.to_string(), format::won(language, tariff::ladder_prize(Rung(rung)))];
    let prizes = Table {
        columns: vec![
            Column::right(t!(language, "hall-column-rung")),
            Column::right(t!(language, "battle-column-prize")),
        ],
        rows: (1..=Rung::TOP.0).map(row).collect(),
    };
    let stakes = t!(language, "battle-stakes", count = tariff::PAID_CLIMBS, amount = tariff::LADDER_DAILY_CAP);
    let body = vec![lesson(language), Block::plain(stakes), Block::Table(prizes)];
    Screen::reading(cx, t!(language, "battle-rules-title"), body, run.map_or(BonusPage::Foot, BonusPage::Climb).into())
}

fn confirm_giving_up(cx: &Context, run: RunId) -> Result<Screen> {
    let (language, step) = (cx.language(), ladder::look(cx.require_member()?, run)?);
    if !step.is_open {
        return place::instead(cx, &BonusPage::Foot.into(), Vec::new());
    }
    let (scene, question) = (Scene::titled(t!(language, "battle-bonus")), t!(language, "battle-give-up-confirm"));
    let screen = Screen::confirming(cx, scene, question, Act::Bonus(Intent::GiveUp), BonusPage::Foot.into());
    Ok(Screen { seen: Some(step.position), ..screen })
}
