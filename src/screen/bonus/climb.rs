//! The screens of a climb: the first rung, a bout, and the choice after a win.

use super::{BonusPage, Intent, names, portraits};
use crate::domain::{Gear, Language, Money, RunId, Rung};
use crate::room::battle;
use crate::room::keyword;
use crate::room::ladder::{Attack, BoutView, Foe, Move, Nature, Quality, Sighting, Situation, Throw};
use crate::screen::blows::health;
use crate::screen::{Act, Block, Context, Entry, Fighter, Look, Medium, Menu, Screen, Tone, place};
use crate::service::Result;
use crate::service::battle::ladder::{self, Step};

pub(super) fn screen(cx: &Context, run: RunId) -> Result<Screen> {
    let (language, step) = (cx.language(), ladder::look(cx.require_member()?, run)?);
    let mut screen = match &step.view.situation {
        Situation::Gateau(view) if step.is_open => gateau(language, &step, view),
        Situation::Landing { next, rest, find } if step.is_open => landing(language, &step, next, *rest, *find),
        Situation::Bout { bout: view, aids } if step.is_open => bout(cx, &step, view, aids),
        _ => return place::instead(cx, &BonusPage::Foot.into(), Vec::new()),
    };
    let leave = Entry::link(keyword::LEAVE, t!(language, "battle-leave"), BonusPage::Foot.into()).look(Look::WayOut);
    screen.menu = screen
        .menu
        .with(super::rules_entry(language, Some(run)))
        .with(leave)
        .unlisted(keyword::GIVE_UP, Act::Go(BonusPage::GiveUp(run).into()));
    Ok(Screen { seen: Some(step.position), ..screen })
}

fn gateau(language: Language, step: &Step, view: &battle::View) -> Screen {
    let name = view.name.get(language).to_owned();
    let scene = portraits::gateau(language, title(language, step, &name), view.art.get(language));
    let mut body = vec![health(vec![Fighter { name, health: view.monster }])];
    if step.position.turn == Default::default() {
        body.insert(0, Block::plain(t!(language, "battle-gateau")));
    }
    let menu = Menu::default()
        .with(Entry::new(keyword::THROW, t!(language, "battle-throw"), play(Move::Fling)))
        .with(Entry::new("flurry", t!(language, "battle-flurry"), play(Move::Flurry)));
    Screen { body, ..Screen::new(scene, menu) }
}

fn landing(language: Language, step: &Step, next: &Sighting, rest: i32, find: Option<Gear>) -> Screen {
    let (won, name) = (step.view.won, names::foe(language, next.foe));
    let body = vec![
        Block::plain(t!(language, "battle-arrival", foe = next.foe.keyword())),
        Block::plain(names::habit(language, next.foe)),
        Block::plain(names::rumours(language, next.rumours)),
        Block::Text(Tone::Quiet, t!(language, "battle-bag-holds", things = names::bag(language, &step.view.bag))),
        bars(language, step, next),
    ];
    let (kept, hoped) = (step.winnings(won), step.winnings(won.next()));
    let (question, stop) = if kept > Money::ZERO {
        (t!(language, "battle-choice", kept = kept, hoped = hoped), t!(language, "battle-stop", amount = kept))
    } else {
        (t!(language, "battle-choice-unpaid", rung = won.0), t!(language, "battle-stop-unpaid"))
    };
    let on = if rest > 0 { t!(language, "battle-rest", amount = rest) } else { t!(language, "battle-on") };
    let take = |gear| {
        Entry::new("take", t!(language, "battle-take", name = names::gear(language, gear)), play(Move::Take))
            .remark(names::effect(language, gear))
    };
    let menu = Menu::asking(question)
        .with(Entry::new("climb", on, play(Move::Rest)))
        .with_all(find.map(take))
        .with(Entry::new("stop", stop, play(Move::Stop)));
    let title = t!(language, "battle-landing-title", rung = won.0, name = name);
    Screen { body, ..Screen::new(portraits::foe(language, title, next.foe), menu) }
}

fn bout(cx: &Context, step: &Step, view: &BoutView, aids: &[Gear]) -> Screen {
    let (language, foe) = (cx.language(), view.monster.foe);
    let mut body = vec![bars(language, step, &view.monster)];
    if foe != Foe::Table && !view.has_turned {
        body.push(Block::Rule(Tone::Quiet, names::habit(language, foe)));
    }
    if view.suspects.len() > 1 {
        let rumours = names::rumours(language, view.monster.rumours);
        // On a small terminal they give way once read, or every turn would take two pages.
        body.push(if cx.medium == Medium::Terminal {
            Block::Rule(Tone::Plain, rumours)
        } else {
            Block::plain(rumours)
        });
    }
    body.extend([Block::Text(Tone::Good, findings(language, &view.suspects)), Block::plain(signal(language, view))]);
    let aid = |&gear: &Gear| {
        Entry::new(gear.keyword(), names::gear(language, gear), play(Move::Use(gear)))
            .figure(names::effect(language, gear))
    };
    let menu = Menu::asking(question(language, view))
        .with_all(view.throws.iter().filter_map(|throw| throw_entry(language, throw, step.view.player.left)))
        .with_all(aids.iter().map(aid));
    let title = title(language, step, &names::foe(language, foe));
    Screen { body, ..Screen::new(portraits::foe(language, title, foe), menu) }
}

fn signal(language: Language, view: &BoutView) -> String {
    let signal = names::signal(language, view.monster.foe, view.attack.halved_by);
    match view.restarts_in {
        Some(turns @ 2..) => t!(language, "battle-countdown", signal = signal, turns = turns - 1),
        _ => signal,
    }
}

fn question(language: Language, view: &BoutView) -> String {
    match view.attack {
        _ if view.is_shielded => t!(language, "battle-coming-shielded"),
        Attack { damage, halved_by: Some(quality) } => {
            t!(language, "battle-coming", damage = damage, quality = names::quality(language, quality))
        }
        Attack { damage, halved_by: None } => t!(language, "battle-coming-whole", damage = damage),
    }
}

/// What the throws so far have proved.
pub(super) fn findings(language: Language, suspects: &[Nature]) -> String {
    // A first throw that does plain damage rules no quality out, but does split them into two pairs.
    let is_mirrored =
        |nature: &&Nature| (nature.fears as u8) < nature.likes as u8 && suspects.contains(&nature.swapped());
    if let ([one, other], 4) = (suspects.iter().filter(is_mirrored).collect::<Vec<_>>().as_slice(), suspects.len()) {
        let [a, b, c, d] =
            [one.fears, one.likes, other.fears, other.likes].map(|quality| names::quality(language, quality));
        return t!(language, "battle-findings-paired", a = a, b = b, c = c, d = d);
    }
    let possible = |part: fn(&Nature) -> Quality| {
        let qualities = Quality::ALL.iter().filter(|quality| suspects.iter().any(|suspect| part(suspect) == **quality));
        let names = qualities.map(|quality| names::quality(language, *quality)).collect();
        names::one_of(language, names, Quality::ALL.len() - 1)
    };
    t!(language, "battle-findings", fears = possible(|nature| nature.fears), likes = possible(|nature| nature.likes))
}

fn throw_entry(language: Language, throw: &Throw, hp: i32) -> Option<Entry> {
    let (keyword, mut name) = match throw.chosen {
        Move::Throw(missile) => (missile.keyword(), names::missile(language, missile)),
        Move::Use(gear) => (gear.keyword(), names::gear(language, gear)),
        _ => return None,
    };
    let qualities: Vec<String> =
        throw.shot.qualities.iter().map(|quality| names::quality(language, *quality)).collect();
    if !qualities.is_empty() {
        name = format!("{name} ({})", qualities.join(", "));
    }
    let deals = names::one_of(language, throw.deals.iter().map(i32::to_string).collect(), 2);
    let figure = if throw.is_sure_to_win {
        t!(language, "battle-trade-wins", deals = deals)
    } else if throw.takes >= hp {
        t!(language, "battle-trade-fatal", deals = deals)
    } else {
        t!(language, "battle-trade", deals = deals, takes = throw.takes)
    };
    Some(Entry::new(keyword, name, play(throw.chosen)).figure(figure))
}

fn bars(language: Language, step: &Step, monster: &Sighting) -> Block {
    health(vec![
        Fighter { name: names::foe(language, monster.foe), health: monster.health },
        Fighter { name: t!(language, "battle-you"), health: step.view.player },
    ])
}

fn title(language: Language, step: &Step, name: &str) -> String {
    t!(language, "battle-rung-title", rung = step.view.won.next().0, rungs = Rung::TOP.0, name = name)
}

fn play(chosen: Move) -> Act {
    Act::Bonus(Intent::Play(chosen))
}
