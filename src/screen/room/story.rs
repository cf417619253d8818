//! Tells what a move did: the story, the receipts, and the summary of an escape.

use super::{Spot, battle, grids, panels, puzzle, stage};
use crate::domain::Language;
use crate::room::challenge::{Clue, View};
use crate::room::{Event, Passage};
use crate::screen::{Block, Context, Figure, Illustration, Tone, arcade, format, receipts, rooms};
use crate::service::stage::{Change, Summary, Told};
use crate::service::{Result, Snapshot, hall};

pub(super) fn tell(cx: &Context, spot: Spot, change: &Change) -> Result<Vec<Block>> {
    let mut news = Vec::new();
    for told in &change.told {
        match told {
            Told::Story(event) => news.extend(tell_event(cx, spot, &change.after, event)),
            Told::Receipt(receipt) => news.push(receipts::block(cx.language(), receipt)),
            Told::Resumed => news.push(Block::Text(Tone::Quiet, t!(cx.language(), "room-resumed"))),
            Told::Escaped(summary) => news.extend(summarise(cx, summary)?),
        }
    }
    Ok(news)
}

fn tell_event(cx: &Context, spot: Spot, after: &Snapshot, event: &Event) -> Vec<Block> {
    let language = cx.language();
    let note = |tone: Tone, words: String| vec![Block::Text(tone, words)];
    match event {
        Event::Read(read) => passage(language, read),
        Event::Arrived(read) => {
            let scene = after.view().map(|view| stage::scene(cx, after, &view)).unwrap_or_default();
            [vec![Block::Beat, Block::Scene(scene)], passage(language, read)].concat()
        }
        Event::Narrated(text) => note(Tone::Plain, text.get(language).to_owned()),
        Event::Blocked => note(Tone::Plain, t!(language, "room-blocked")),
        Event::NoUse => note(Tone::Plain, t!(language, "room-item-no-use")),
        Event::PartlyFitted => note(Tone::Good, t!(language, "room-item-partly")),
        Event::Unlocked(name) => note(Tone::Good, t!(language, "room-item-unlocked", name = name)),
        Event::Wrong => note(Tone::Bad, t!(language, "puzzle-wrong")),
        Event::Solved => note(Tone::Good, t!(language, "puzzle-solved")),
        Event::Found(item) => note(Tone::Good, t!(language, "room-found", item = item)),
        Event::NoHint { unseen: Some(name) } => note(Tone::Plain, t!(language, "room-no-hint-look", name = name)),
        Event::NoHint { unseen: None } => note(Tone::Plain, t!(language, "room-no-hint")),
        Event::Battle(event) => battle::tell(language, event),
        Event::Played(played) => {
            let mut blocks = arcade::tell(cx, &played.events, &played.view);
            if played.is_reached == Some(false) {
                blocks.extend(note(Tone::Bad, t!(language, "puzzle-arcade-short")));
            }
            blocks.extend(played.is_reached.map(|_| Block::Beat));
            blocks
        }
        Event::Passed => note(Tone::Good, t!(language, "room-passed")),
        Event::GameReady => match spot.at.and_then(|thing| after.puzzle(thing)).map(|open| open.challenge) {
            Some(View::Arcade(gate, game)) => puzzle::introduce(cx, gate, &game),
            _ => Vec::new(),
        },
        Event::Escaped => vec![Block::Beat, Block::title(t!(language, "room-escaped", title = after.room().title))],
        // The service turns these into receipts.
        Event::Money { .. } | Event::Grade(_) => Vec::new(),
    }
}

pub(super) fn passage(language: Language, passage: &Passage) -> Vec<Block> {
    let heading = passage.hint.map(|(number, count)| {
        Block::Text(
            Tone::Heading,
            t!(language, "room-hint-heading", name = passage.source, number = number, count = count),
        )
    });
    let picture = passage.picture.as_ref().map(|picture| Figure::Picture(Illustration::of(language, picture)));
    let read = if let Some(Clue::Card(cards)) = &passage.clue {
        let (text, card) = (passage.text.as_ref().map(|text| Block::plain(text.get(language))), cards.get(language));
        text.into_iter()
            .chain([Block::Figure(Figure::Card(card.clone()), grids::card_in_words(language, card))])
            .collect()
    } else {
        vec![Block::plain(words_of(language, passage))]
    };
    heading.into_iter().chain(picture.map(|picture| Block::Figure(picture, Vec::new()))).chain(read).collect()
}

pub(in crate::screen) fn words_of(language: Language, passage: &Passage) -> String {
    let text = passage.text.as_ref().map(|text| text.get(language).to_owned());
    text.into_iter()
        .chain(passage.clue.as_ref().map(|clue| panels::clue(language, clue)))
        .collect::<Vec<_>>()
        .join("\n")
}

pub(super) fn hint_label(language: Language, passage: &Passage) -> Option<String> {
    passage.hint.map(|(number, _)| t!(language, "room-hint-number", number = number))
}

fn summarise(cx: &Context, summary: &Summary) -> Result<Vec<Block>> {
    let language = cx.language();
    let mut lines = vec![
        t!(language, "room-summary-time", time = format::duration(summary.time)),
        t!(language, "room-summary-slips", slips = summary.slips, wrong = summary.wrong_answers, hints = summary.hints),
        t!(language, "room-summary-money", money = format::signed_won(language, summary.money)),
    ];
    let mut closing = Vec::new();
    if let Some(session) = cx.member() {
        lines.extend(hall::own_standing(session, &summary.board)?.map(|own| {
            if summary.is_best {
                t!(language, "room-summary-place", place = own.rank)
            } else {
                t!(language, "room-summary-place-kept", place = own.rank)
            }
        }));
        if summary.is_first_escape {
            closing.push(Block::Text(Tone::Good, t!(language, "room-summary-hall")));
        }
        match summary.streak {
            Some(days) => lines.push(t!(language, "room-streak", days = days)),
            None => closing.push(rooms::suggestion(cx)?),
        }
        closing.extend(rooms::result(cx, &summary.board)?);
        closing.push(Block::Beat);
    }
    let heading = t!(language, "room-summary");
    let words = [vec![heading.clone()], lines.clone()].concat();
    Ok([vec![Block::Beat, Block::Figure(Figure::Escape(heading, lines), words)], closing].concat())
}
