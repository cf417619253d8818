use std::time::Duration;

use super::host::Order;
use super::join::Visitor;
use super::setup::{Expected, Plan};
use super::*;
use crate::domain::{Money, Phase, RoomId};
use crate::room::{self, Move, ThingId, battle};
use crate::service::admin::accounts;
use crate::service::stage::Change;
use crate::service::testing::{World, refusal};
use crate::service::{Refusal, Session, library};

const ROOM: &str = r#"
format = 1
id = "lab"
title = "Lab"
prize = 500
[draw]
pin = { from = 1000, to = 8999 }
[monster.rat]
name = "Rat"
text = "A rat."
won = "It flees."
hp = 10
object = [{ id = "cup", name = "A cup", text = "Clink.", damage = 1 }]
[[stage]]
id = "lab"
text = "The pin is {pin}."
thing = [
  { id = "safe", name = "Safe", text = "Dials.", lock = { answer = "{pin}" }, hints = ["Look.", "Read."] },
  { id = "panel", name = "Panel", text = "Lights.", switches = { rows = 3, columns = 3 } },
  { id = "hole", name = "Hole", text = "Eyes.", battle = "rat" },
  { id = "door", name = "Door", text = "Out.", needs = ["safe"], exit = true },
]
"#;
const SAFE: ThingId = ThingId(0);
const PANEL: ThingId = ThingId(1);
const HOLE: ThingId = ThingId(2);
const DOOR: ThingId = ThingId(3);

struct Lesson {
    world: World,
    host: Host,
    code: String,
}

impl Lesson {
    fn planned(change: impl FnOnce(&mut Plan)) -> Self {
        Self::in_room(ROOM, change)
    }

    fn in_room(source: &str, change: impl FnOnce(&mut Plan)) -> Self {
        let world = World::new();
        let room = room::load(source).unwrap_or_else(|| panic!("{:?}", room::check(source).problems));
        library::add(&world.backend, &room, source).unwrap();
        let mut plan = Plan { minutes: Some(10), team_size: 2, ..Plan::new(RoomId::new("lab")) };
        change(&mut plan);
        let host = Host::Operator(world.backend.clone());
        let code = setup::create(&host, &plan).unwrap().gathering.terms.code;
        Self { world, host, code }
    }

    /// Under way, with Ann and Ben in one team and the safe open.
    fn begun() -> (Self, Seat, Seat) {
        let lesson = Self::planned(|plan| plan.hint_limit = Some(1));
        let [ann, ben] = ["Ann", "Ben"].map(|name| lesson.join(name, "Owls").unwrap());
        lesson.steer(Order::Start);
        play(&ann, Move::Open(SAFE)).unwrap();
        (lesson, ann, ben)
    }

    fn visitor<'a>(&'a self, member: Option<&'a Session>) -> Visitor<'a> {
        Visitor { backend: &self.world.backend, member, seat: None }
    }

    fn join(&self, name: &str, team: &str) -> Result<Seat> {
        self.visitor(None).join(&self.code, Some(name), Some(team))
    }

    fn steer(&self, order: Order) -> Option<Duration> {
        host::steer(&self.host, &self.code, order).unwrap().left()
    }

    fn board(&self) -> board::LiveBoard {
        board::live(&self.host, &self.code).unwrap()
    }

    fn right(&self) -> Move {
        let stuck = self.board().teams.remove(0).stuck.into_iter().find(|stuck| stuck.puzzle.id == SAFE);
        Move::Answer(SAFE, stuck.unwrap().right_answer.unwrap().en)
    }
}

fn play(seat: &Seat, chosen: Move) -> Result<Change> {
    seat.play(seat.look(Hindsight::Long)?.run.position(), chosen)
}

fn score(seat: &Seat) -> Score {
    seat.look(Hindsight::Long).unwrap().team.score
}

#[track_caller]
fn obstacle<T>(outcome: Result<T>) -> Obstacle {
    match refusal(outcome) {
        Refusal::Gathering(obstacle) => obstacle,
        other => panic!("{other}"),
    }
}

fn pupil(name: &str, id: &str) -> Expected {
    Expected { name: name.to_owned(), pupil_id: Some(id.to_owned()), team: None }
}

#[test]
fn two_right_answers_count_once_and_a_teammate_s_move_makes_none_stale() {
    let (lesson, ann, ben) = Lesson::begun();
    let (seen, right) = (ann.look(Hindsight::Long).unwrap().run.position(), lesson.right());
    play(&ben, Move::Open(PANEL)).unwrap();
    let seen_by_ben = ben.look(Hindsight::Long).unwrap().run.position();
    ann.play(seen, right.clone()).unwrap();
    assert_eq!(obstacle(ben.play(seen_by_ben, right)), Obstacle::Overtaken);
    assert_eq!(refusal(ann.play(seen, Move::Open(PANEL))), Refusal::Stale);
    assert_eq!((score(&ben).solved, score(&ben).wrong_answers), (1, 0));
}

#[test]
fn switches_that_a_teammate_has_flipped_must_be_seen_again() {
    let (_lesson, ann, ben) = Lesson::begun();
    play(&ann, Move::Open(PANEL)).unwrap();
    let (seen, flip) = (ben.look(Hindsight::Long).unwrap().run.position(), Move::Answer(PANEL, "1 1".to_owned()));
    play(&ann, flip.clone()).unwrap();
    assert_eq!(refusal(ben.play(seen, flip.clone())), Refusal::Stale);
    play(&ben, flip).unwrap();
}

#[test]
fn one_player_s_battle_holds_up_nobody_and_an_escape_pays_no_wallet() {
    let lesson = Lesson::planned(|_| {});
    let (mina, ann) = (lesson.world.member("mina"), lesson.join("Ann", "Owls").unwrap());
    let (seat, wallet) =
        (lesson.visitor(Some(&mina)).join(&lesson.code, None, Some("owls")).unwrap(), mina.member().unwrap());
    lesson.steer(Order::Start);
    play(&ann, Move::Open(HOLE)).unwrap();
    play(&ann, Move::Fight(HOLE)).unwrap();
    play(&seat, Move::Open(SAFE)).unwrap();
    play(&seat, lesson.right()).unwrap();
    play(&ann, Move::Battle(battle::Move::Throw)).unwrap();
    assert!(play(&seat, Move::Open(DOOR)).unwrap().after.is_escaped());
    assert_eq!(obstacle(play(&ann, Move::Battle(battle::Move::Throw))), Obstacle::Overtaken);
    assert_eq!((seat.look(Hindsight::Long).unwrap().team.purse, mina.member().unwrap()), (Money::won(500), wallet));
}

#[test]
fn paused_time_never_counts_and_the_deadline_is_exact() {
    let (lesson, ann, _) = Lesson::begun();
    lesson.world.pass_seconds(60);
    lesson.steer(Order::Pause);
    lesson.world.pass_seconds(9_000);
    assert_eq!(obstacle(play(&ann, lesson.right())), Obstacle::Clock(Phase::Paused));
    assert_eq!(obstacle(ann.jot("psst")), Obstacle::Clock(Phase::Paused));
    assert_eq!(lesson.steer(Order::Resume), Some(Duration::from_secs(540)));
    lesson.world.pass_seconds(539);
    play(&ann, Move::Open(SAFE)).unwrap();
    lesson.world.pass_seconds(1);
    assert_eq!(obstacle(play(&ann, lesson.right())), Obstacle::Clock(Phase::TimeUp));
    lesson.world.pass_seconds(-300);
    assert_eq!(obstacle(play(&ann, lesson.right())), Obstacle::Clock(Phase::TimeUp));
    assert_eq!(obstacle(lesson.join("Late", "Bats")), Obstacle::Clock(Phase::TimeUp));

    lesson.world.pass_seconds(1_000);
    assert_eq!(lesson.steer(Order::Extend(2)), Some(Duration::from_secs(120)));
    play(&ann, lesson.right()).unwrap();
    play(&ann, Move::Open(DOOR)).unwrap();
    lesson.world.pass_seconds(30);
    assert_eq!(score(&ann).time, Duration::from_secs(600));
    lesson.steer(Order::End);
    assert_eq!(obstacle(host::steer(&lesson.host, &lesson.code, Order::Extend(1))), Obstacle::Clock(Phase::Ended));
}

#[test]
fn it_starts_by_itself_and_a_clock_set_back_gives_no_time() {
    let lesson = Lesson::planned(|plan| plan.starts_at = Some(crate::domain::Timestamp(1_800_000_060_000)));
    let ann = lesson.join("Ann", "Owls").unwrap();
    assert_eq!(obstacle(play(&ann, Move::Open(SAFE))), Obstacle::Clock(Phase::Waiting));
    for seconds in [160, -3_600, 50] {
        lesson.world.pass_seconds(seconds);
        play(&ann, Move::Open(SAFE)).unwrap();
    }
    assert_eq!(score(&ann).time, Duration::from_secs(150));
}

#[test]
fn the_desk_sees_who_is_stuck_and_marks_by_the_rule() {
    let (lesson, ann, ben) = Lesson::begun();
    play(&ben, Move::Answer(SAFE, "9999".to_owned())).unwrap();
    play(&ben, Move::Hint(Some(SAFE))).unwrap();
    assert_eq!(obstacle(play(&ann, Move::Hint(Some(SAFE)))), Obstacle::NoHintsLeft);
    lesson.world.pass_seconds(90);
    let stuck = lesson.board().teams.remove(0).stuck.remove(0);
    assert_eq!((stuck.time.as_secs(), stuck.players.len(), stuck.wrong_answers), (90, 2, vec!["9999".to_owned()]));
    play(&ann, lesson.right()).unwrap();
    lesson.join("Cho", "Bats").unwrap();
    let projection = || board::projection(&lesson.host, &lesson.code).unwrap();
    assert!(projection().podium().is_empty());
    lesson.steer(Order::End);
    assert_eq!(projection().podium().iter().map(|team| team.name.as_str()).collect::<Vec<_>>(), ["Owls"]);
    let marks = marks::of(&lesson.host, &lesson.code).unwrap();
    assert_eq!(marks.pupils.iter().map(|pupil| pupil.score.as_ref().unwrap().mark).collect::<Vec<_>>(), [70, 70, 0]);
    assert_eq!(
        (marks.holdups[0].mean_time.as_secs(), &marks.holdups[0].commonest[..]),
        (90, &[("9999".to_owned(), 1)][..])
    );
}

#[test]
fn a_member_hosts_only_their_own_events_and_only_while_allowed() {
    let lesson = Lesson::planned(|_| {});
    let (backend, mina) = (&lesson.world.backend, lesson.world.member("mina"));
    let (host, plan) = (Host::Member(mina.clone()), Plan::new(RoomId::new("lab")));
    assert_eq!(obstacle(setup::create(&host, &plan)), Obstacle::NotAHost);
    accounts::set_may_host(backend, "mina", true).unwrap();
    let own = setup::create(&host, &plan).unwrap().gathering.terms.code;
    let friends =
        setup::with_friends(&mina, &plan.room).unwrap().look(Hindsight::Long).unwrap().team.gathering.terms.code;
    assert_eq!((host::list(&host).unwrap().len(), host::list(&lesson.host).unwrap().len()), (1, 3));
    for other in [&lesson.code, &friends] {
        assert_eq!(obstacle(board::live(&host, other)), Obstacle::WrongCode);
        assert_eq!(obstacle(host::delete(&host, other)), Obstacle::WrongCode);
    }
    accounts::set_may_host(backend, "mina", false).unwrap();
    assert_eq!(obstacle(host::steer(&host, &own, Order::Start)), Obstacle::NotAHost);
}

#[test]
fn a_pass_moves_a_seat_once_and_not_for_long() {
    let (lesson, ann, ben) = Lesson::begun();
    let redeem = |pass: &Pass| lesson.visitor(None).join(&pass.code.to_lowercase().replace('-', " "), None, None);
    assert_eq!(Seat::resume(&lesson.world.backend, ann.secret()).unwrap().id, ann.id);
    let (pass, slow) = (ann.pass(PassKind::Move).unwrap(), ben.pass(PassKind::Move).unwrap());
    host::set_door(&lesson.host, &lesson.code, false).unwrap();
    assert_eq!(redeem(&pass).unwrap().id, ann.id);
    assert_eq!(
        [obstacle(ann.look(Hindsight::Long)), obstacle(redeem(&pass))],
        [Obstacle::SeatEnded, Obstacle::WrongCode]
    );
    assert_eq!(obstacle(lesson.join("Cho", "Bats")), Obstacle::DoorClosed);
    lesson.world.pass_seconds(600);
    assert_eq!(obstacle(redeem(&slow)), Obstacle::WrongCode);
    seating::free(&lesson.host, &lesson.code, "ben").unwrap();
    assert_eq!(obstacle(ben.look(Hindsight::Long)), Obstacle::SeatEnded);
    assert_eq!(lesson.join("Ben", "Bats").unwrap().look(Hindsight::Long).unwrap().team.name, "Owls");
}

#[test]
fn a_roster_is_dealt_evenly_and_tells_namesakes_apart() {
    let lesson = Lesson::planned(|plan| {
        plan.roster = vec![
            pupil("Kim", "2025000001"),
            pupil("Kim", "2"),
            pupil("Lan", "3"),
            pupil("Ian", "4"),
            pupil("O'Neil", "5"),
        ];
        (plan.teaming, plan.team_size) = (Teaming::Dealt, 4);
    });
    lesson.join("kim (2)", "").unwrap();
    assert_eq!(obstacle(lesson.join("Kim (2)", "")), Obstacle::NameTaken);
    assert_eq!(obstacle(lesson.join("Zed", "")), Obstacle::NotOnRoster);
    let door = lesson.visitor(None).knock(&lesson.code).unwrap();
    assert_eq!((door.names.unwrap().join(","), door.teams), ("Kim (0001),Lan,Ian,O'Neil".to_owned(), None));
    let in_team = |name: &str| lesson.board().seats.iter().filter(|seat| seat.team.as_deref() == Some(name)).count();
    assert_eq!([in_team("1"), in_team("2")], [3, 2]);
}

#[test]
fn a_change_is_listed_for_those_who_should_see_it() {
    let (lesson, ann, _) = Lesson::begun();
    let (host, code, cho) = (&lesson.host, &lesson.code, lesson.join("Cho", "Bats").unwrap());
    let changes = |act: &dyn Fn()| {
        let since = changes_since(&lesson.world.backend, Revision::default()).unwrap().latest;
        act();
        let changes = changes_since(&lesson.world.backend, since).unwrap();
        (changes.gatherings.len(), changes.teams.len(), changes.has_deletion)
    };
    assert_eq!(changes(&|| drop(ann.look(Hindsight::Long).unwrap())), (0, 0, false));
    assert_eq!(changes(&|| ann.jot("north").unwrap()), (1, 1, false));
    assert_eq!(changes(&|| host::say(host, code, Some("Owls"), "Hoot").unwrap()), (1, 1, false));
    assert!(cho.look(Hindsight::Long).unwrap().team.feed.is_empty());
    assert_eq!(changes(&|| seating::rename_team(host, code, "Bats", "Cats").unwrap()), (1, 1, false));
    assert_eq!(changes(&|| host::say(host, code, None, "All").unwrap()), (1, 2, false));
    assert_eq!(changes(&|| assert!(host::delete(host, code).unwrap())), (0, 0, true));
}

#[test]
fn teammates_hear_at_once_of_news_in_turn_of_other_changes_and_not_at_all_of_what_they_cannot_see() {
    let (lesson, ann, _ben) = Lesson::begun();
    let mut lookout = Lookout::from_now(&lesson.world.backend).unwrap();
    let mut pages_told_after = |chosen: Move| {
        play(&ann, chosen).unwrap();
        let Changes { teams, busy_teams, gatherings, .. } = lookout.news().unwrap().unwrap();
        assert!(
            teams
                .iter()
                .chain(&busy_teams)
                .all(|team| *team == Seat::standing(&lesson.world.backend, ann.secret()).unwrap())
        );
        assert_eq!(gatherings.len(), 1, "the host sees every move");
        (teams.len(), busy_teams.len())
    };
    let guess = |line: &str| Move::Answer(SAFE, line.to_owned());
    assert_eq!(pages_told_after(Move::Open(PANEL)), (0, 1));
    assert_eq!(pages_told_after(Move::Answer(PANEL, "1".to_owned())), (0, 1));
    assert_eq!(pages_told_after(guess("9001")), (0, 1));
    assert_eq!(pages_told_after(Move::Open(SAFE)), (0, 0));
    play(&ann, Move::Hint(Some(SAFE))).unwrap();
    assert_eq!(pages_told_after(guess("9002")), (1, 0));
    host::say(&lesson.host, &lesson.code, None, "Five minutes.").unwrap();
    assert_eq!(pages_told_after(guess("9003")), (1, 0));
    let purse = ann.look(Hindsight::Long).unwrap().team.purse;
    let told = pages_told_after(guess("9004"));
    assert_eq!((told, ann.look(Hindsight::Long).unwrap().team.purse), ((0, 0), purse));
}

#[test]
fn a_freed_seat_is_absent_again_only_if_it_never_moved_in_any_team() {
    let lesson = Lesson::planned(|plan| plan.roster = vec![pupil("Ann", "1"), pupil("Ben", "2"), pupil("Cy", "3")]);
    let (host, code) = (&lesson.host, &lesson.code);
    let [ann, _ben] = ["Ann", "Ben"].map(|name| lesson.join(name, "Owls").unwrap());
    lesson.steer(Order::Start);
    play(&ann, Move::Open(SAFE)).unwrap();
    for name in ["Ann", "Ben"] {
        seating::move_to(host, code, name, "Cats").unwrap();
        seating::free(host, code, name).unwrap();
    }
    assert!(seating::pass(host, code, "Ann").is_ok());
    for name in ["Ben", "Cy"] {
        assert_eq!(obstacle(seating::pass(host, code, name)), Obstacle::NotJoined(name.to_owned()));
    }
}

#[test]
fn thrown_coins_come_out_of_the_team_s_purse() {
    let coins = r#"coins = { from = 20, to = 20 }, instead = { text = "Air.", damage = 1 } }, { id = "pea", name = "A pea", text = "Tick.", damage = 1 }"#;
    let source = ROOM.replace("hp = 10", "hp = 60").replace("damage = 1 }", coins);
    let lesson = Lesson::in_room(&source.replace(r#"text = "Dials.","#, r#"text = "Dials.", money = 30,"#), |_| {});
    let ann = lesson.join("Ann", "Owls").unwrap();
    lesson.steer(Order::Start);
    play(&ann, Move::Open(SAFE)).unwrap();
    for chosen in [lesson.right(), Move::Open(HOLE), Move::Fight(HOLE)] {
        play(&ann, chosen).unwrap();
    }
    for _ in 0..30 {
        play(&ann, Move::Battle(battle::Move::Throw)).unwrap();
    }
    assert_eq!(ann.look(Hindsight::None).unwrap().team.purse, Money::won(10));
}
