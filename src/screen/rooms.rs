//! Choosing a room: the list, and today's room.

mod share;

pub(super) use self::share::result;
use super::{
    Act, Block, Context, Entry, Look, Menu, Next, Place, Reply, Scene, Screen, Tone, errors, hall, place, room,
};
use crate::domain::{Board, Day, Language, RoomId, tariff};
use crate::room::limits::HARDEST;
use crate::service::daily::{self, Cover, Today};
use crate::service::progress::{self, Prospect};
use crate::service::{Error, Refusal, Result, stage};

pub(super) fn list(cx: &Context) -> Result<Screen> {
    let (language, rooms) = (cx.language(), progress::rooms(cx.require_member()?)?);
    let menu = Menu::asking(t!(language, "room-question", fee = tariff::ROOM_FEE))
        .with_all(rooms.iter().map(|room| entry(language, room)))
        .back(cx, Place::Lobby);
    let start = progress::suggested(&rooms).map_or("back", |suggested| suggested.room.id.as_str());
    Ok(Screen::new(Scene::titled(t!(language, "menu-play")), menu.start_on(start)))
}

fn entry(language: Language, prospect: &Prospect) -> Entry {
    let Prospect { room, stage, best } = prospect;
    let inside = stage.map(|(number, count)| t!(language, "room-inside", number = number, count = count));
    let record = best.map(|mark| t!(language, "room-best", figures = hall::figures(language, mark)));
    let standing: Vec<String> = inside.into_iter().chain(record).collect();
    Entry::new(room.id.as_str(), room.title.get(language), Act::Enter(room.id.clone()))
        .figure(difficulty(language, room.difficulty))
        .remark(if standing.is_empty() { t!(language, "room-not-escaped") } else { standing.join("; ") })
        .look(Look::Room { difficulty: room.difficulty.min(HARDEST), is_escaped: best.is_some() })
}

pub(super) fn enter(cx: &Context, id: &RoomId) -> Result<Reply> {
    match stage::enter(cx.require_member()?, id, cx.seed()) {
        Ok(entered) => room::greet(cx, &entered),
        Err(error) => Reply::of_error(cx, error, Next::Go(Place::Lobby)),
    }
}

/// What to play after an escape from a room on the list.
pub(super) fn suggestion(cx: &Context) -> Result<Block> {
    let rooms = progress::rooms(cx.require_member()?)?;
    Ok(Block::plain(match progress::next(&rooms) {
        Some(next) => t!(cx.language(), "room-next", title = next.room.title),
        None => t!(cx.language(), "room-all-escaped"),
    }))
}

/// The terms, before the one try is used; or else how the day stands.
pub(super) fn daily(cx: &Context) -> Result<Screen> {
    let (language, today) = (cx.language(), daily::today(cx.require_member()?)?);
    let title = t!(language, "menu-daily");
    if !today.can_enter {
        return Ok(Screen::reading(cx, title, tried(cx, &today, Tone::Plain)?, Place::Lobby));
    }
    let (terms, enter) = if today.is_inside {
        (t!(language, "room-daily-inside"), t!(language, "room-daily-resume"))
    } else {
        (t!(language, "room-daily-terms", fee = tariff::ROOM_FEE), t!(language, "room-daily-enter"))
    };
    let menu = Menu::default().with(Entry::new("daily", enter, Act::EnterDaily)).back(cx, Place::Lobby);
    Ok(Screen {
        body: vec![
            Block::Text(Tone::Heading, heading(language, &today.room)),
            Block::plain(terms),
            Block::plain(rules(language, &today)),
        ],
        ..Screen::new(Scene::titled(title), menu)
    })
}

pub(super) fn enter_daily(cx: &Context) -> Result<Reply> {
    let session = cx.require_member()?;
    let today = daily::today(session)?;
    match daily::enter(session) {
        Ok(entered) => {
            let mut reply = room::greet(cx, &entered)?;
            reply
                .news
                .insert(0, Block::Spoken(vec![heading(cx.language(), &today.room), rules(cx.language(), &today)]));
            Ok(reply)
        }
        Err(Error::Refused(Refusal::DailyTried(_))) => {
            let mut news = vec![Block::title(t!(cx.language(), "menu-daily"))];
            news.extend(place::status(cx, false)?.map(|status| place::standing(cx, &status)));
            Ok(Reply::tell([news, tried(cx, &today, Tone::Error)?, vec![Block::Beat]].concat(), Place::Lobby))
        }
        Err(error) => Err(error),
    }
}

fn heading(language: Language, room: &Cover) -> String {
    t!(
        language,
        "room-daily-heading",
        date = date(language, room.day),
        title = room.title,
        difficulty = difficulty(language, room.difficulty)
    )
}

fn date(language: Language, day: Day) -> String {
    t!(language, "room-daily-date", weekday = day.weekday().number_from_monday(), date = day.to_string())
}

fn difficulty(language: Language, level: u8) -> String {
    t!(language, "room-difficulty", level = level.min(HARDEST), most = HARDEST)
}

fn rules(language: Language, today: &Today) -> String {
    t!(language, "room-daily-rules", streak = today.streak, prize = today.prize)
}

fn tried(cx: &Context, today: &Today, tone: Tone) -> Result<Vec<Block>> {
    let language = cx.language();
    let mut blocks = vec![Block::Text(tone, errors::refusal(language, &Refusal::DailyTried(today.turnover.clone())))];
    let board = Board::Daily(today.day);
    match result(cx, &board)? {
        Some(result) => blocks.push(result),
        None => blocks.extend([
            Block::Text(Tone::Heading, heading(language, &today.room)),
            Block::plain(t!(language, "room-streak", days = today.streak)),
        ]),
    }
    Ok([blocks, hall::standings(cx, &board)?].concat())
}
