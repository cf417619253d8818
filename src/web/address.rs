//! Each place's address.

use crate::domain::{Gear, RunId, StandardGrade};
use crate::room::ThingId;
use crate::screen::{BonusPage, Door, Place, RoomPage};
use crate::service::arcade::Mode;

pub(super) fn of(place: &Place) -> String {
    let paged = |path: &str, page: usize| {
        if page == 0 { path.to_owned() } else { format!("{path}/{}", page.saturating_add(1)) }
    };
    match place {
        Place::Front | Place::Lobby | Place::End | Place::ResetPassword(_) => "/".to_owned(),
        Place::SignUp => "/signup".to_owned(),
        Place::LogIn => "/login".to_owned(),
        Place::Rooms => "/rooms".to_owned(),
        Place::Daily => "/daily".to_owned(),
        Place::Room(run, page) => {
            let (at, name) = match page {
                RoomPage::Scene(at) => (at, ""),
                RoomPage::Notes(at) => (at, "/notes"),
                RoomPage::Transcript(at) => (at, "/transcript"),
                RoomPage::Jot(at) => (at, "/jot"),
                RoomPage::GiveUp(at) => (at, "/giveup"),
                RoomPage::Items(item) => (item, "/items"),
                RoomPage::Retrace => (&None, "/retrace"),
            };
            format!("/run/{}{}{name}", run.0, at.map(|thing| format!("/{}", thing.0)).unwrap_or_default())
        }
        Place::Join(None) => "/join".to_owned(),
        Place::Join(Some(code)) => {
            format!("/join/{}", form_urlencoded::byte_serialize(code.as_bytes()).collect::<String>())
        }
        Place::Friends => "/friends".to_owned(),
        Place::Team => "/team".to_owned(),
        Place::ChangeTeam => "/team/change".to_owned(),
        Place::LeaveEvent => "/team/leave".to_owned(),
        Place::Arcade => "/arcade".to_owned(),
        Place::GameSetup(mode) => format!("/arcade/{}", mode.keyword()),
        Place::Game(run) => format!("/game/{}", run.0),
        Place::Bonus(page) => match page {
            BonusPage::Foot => "/bonus".to_owned(),
            BonusPage::Rules(None) => "/bonus/rules".to_owned(),
            BonusPage::Bag => "/bonus/bag".to_owned(),
            BonusPage::Climb(run) => format!("/climb/{}", run.0),
            BonusPage::Rules(Some(run)) => format!("/climb/{}/rules", run.0),
            BonusPage::GiveUp(run) => format!("/climb/{}/giveup", run.0),
            BonusPage::Shelf(Door::Shop) => "/shop/gear".to_owned(),
            BonusPage::Shelf(Door::Ladder) => "/bonus/gear".to_owned(),
            BonusPage::Buy(door, gear) => format!("{}/{}", of(&BonusPage::Shelf(*door).into()), gear.keyword()),
        },
        Place::Shop => "/shop".to_owned(),
        Place::Buy(grade) => format!("/shop/{}", grade.keyword()),
        Place::Hall(None) => "/hall".to_owned(),
        Place::Hall(Some(board)) => {
            format!("/hall/{}", form_urlencoded::byte_serialize(board.as_bytes()).collect::<String>())
        }
        Place::Members(page) => paged("/members", *page),
        Place::Profile => "/profile".to_owned(),
        Place::Statement(page) => paged("/profile/statement", *page),
        Place::Grades => "/profile/grades".to_owned(),
        Place::Goals => "/profile/goals".to_owned(),
        Place::ChangePassword => "/profile/password".to_owned(),
        Place::DeleteAccount { is_confirmed: false } => "/profile/delete".to_owned(),
        Place::DeleteAccount { is_confirmed: true } => "/profile/delete/confirm".to_owned(),
    }
}

/// For pages that are served below `base`, as a draft's are while its author tries it.
pub(super) fn under(base: &str, place: &Place) -> String {
    match of(place) {
        home if home == "/" && !base.is_empty() => base.to_owned(),
        address => format!("{base}{address}"),
    }
}

pub(super) fn place(path: &str) -> Option<Place> {
    let page = |rest: &[&str]| match rest {
        [] => Some(0),
        [number] => number.parse::<u32>().ok()?.checked_sub(1).map(|page| page as usize),
        _ => None,
    };
    Some(match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>().as_slice() {
        [] => Place::Front,
        ["signup"] => Place::SignUp,
        ["login"] => Place::LogIn,
        ["rooms"] => Place::Rooms,
        ["daily"] => Place::Daily,
        ["join"] => Place::Join(None),
        ["join", code] if is_local(path) => Place::Join(Some((*code).to_owned())),
        ["friends"] => Place::Friends,
        ["team"] => Place::Team,
        ["team", "change"] => Place::ChangeTeam,
        ["team", "leave"] => Place::LeaveEvent,
        ["run", run, rest @ ..] => Place::Room(RunId(run.parse().ok()?), room_page(rest)?),
        ["arcade"] => Place::Arcade,
        ["arcade", mode] => Place::GameSetup(Mode::from_keyword(mode)?),
        ["game", run] => Place::Game(RunId(run.parse().ok()?)),
        ["bonus"] => BonusPage::Foot.into(),
        ["bonus", "rules"] => BonusPage::Rules(None).into(),
        ["bonus", "bag"] => BonusPage::Bag.into(),
        ["climb", run] => BonusPage::Climb(RunId(run.parse().ok()?)).into(),
        ["climb", run, "rules"] => BonusPage::Rules(Some(RunId(run.parse().ok()?))).into(),
        ["climb", run, "giveup"] => BonusPage::GiveUp(RunId(run.parse().ok()?)).into(),
        ["shop"] => Place::Shop,
        ["bonus", "gear"] => BonusPage::Shelf(Door::Ladder).into(),
        ["bonus", "gear", gear] => BonusPage::Buy(Door::Ladder, Gear::from_keyword(gear)?).into(),
        ["shop", "gear"] => BonusPage::Shelf(Door::Shop).into(),
        ["shop", "gear", gear] => BonusPage::Buy(Door::Shop, Gear::from_keyword(gear)?).into(),
        ["shop", grade] => Place::Buy(StandardGrade::from_keyword(grade)?),
        ["hall"] => Place::Hall(None),
        ["hall", board] => Place::Hall(Some(form_urlencoded::parse(board.as_bytes()).next()?.0.into_owned())),
        ["members", rest @ ..] => Place::Members(page(rest)?),
        ["profile"] => Place::Profile,
        ["profile", "statement", rest @ ..] => Place::Statement(page(rest)?),
        ["profile", "grades"] => Place::Grades,
        ["profile", "goals"] => Place::Goals,
        ["profile", "password"] => Place::ChangePassword,
        ["profile", "delete"] => Place::DeleteAccount { is_confirmed: false },
        ["profile", "delete", "confirm"] => Place::DeleteAccount { is_confirmed: true },
        _ => return None,
    })
}

/// Whether a redirect to it is sure to stay on this server.
pub(super) fn is_local(path: &str) -> bool {
    path.starts_with('/')
        && !path.contains("//")
        && path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_%".contains(&byte))
}

fn room_page(parts: &[&str]) -> Option<RoomPage> {
    let at = parts.first().and_then(|part| part.parse().ok()).map(ThingId);
    Some(match parts.get(usize::from(at.is_some())..)? {
        [] => RoomPage::Scene(at),
        ["notes"] => RoomPage::Notes(at),
        ["transcript"] => RoomPage::Transcript(at),
        ["jot"] => RoomPage::Jot(at),
        ["giveup"] => RoomPage::GiveUp(at),
        ["items"] => RoomPage::Items(at),
        ["retrace"] => RoomPage::Retrace,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_leads_back_to_its_place() {
        for path in [
            "/",
            "/run/7",
            "/run/7/3/notes",
            "/run/7/retrace",
            "/hall/%EB%B0%A9-1",
            "/members/2",
            "/shop/high-roller",
            "/bonus/gear/pan",
        ] {
            assert!(of(&place(path).unwrap()) == path && is_local(path), "{path}");
        }
        assert_eq!(place("/hall/%EB%B0%A9"), Some(Place::Hall(Some("방".to_owned()))));
        assert!(["/run", "/run/x", "/members/0", "/run/1/2/3"].iter().all(|path| place(path).is_none()));
        assert!(!["//elsewhere.test", "/\\elsewhere.test", "http://elsewhere.test", "/\n"].into_iter().any(is_local));
    }
}
