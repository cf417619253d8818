use crate::domain::Language;
use crate::room::testing::{Player, faults, one_puzzle, sound};
use crate::room::{Event, Fault, Move, Progress, Refusal, ThingId};

const DOOR: ThingId = ThingId(0);
const HEAD: ThingId = ThingId(1);
const SHAFT: ThingId = ThingId(2);
const AXE: ThingId = ThingId(3);

fn thing(id: &str, keys: &str) -> String {
    format!("[[stage.thing]]\nid = '{id}'\nname = '{id}'\n{keys}\n")
}

fn workshop() -> String {
    one_puzzle("pin = { from = 100, to = 999 }", "text = '-'\nuse = 'axe'\nlock.answer = '{pin}'")
        + &thing("head", "text = '-'\nitem = 'Head'\nlook = 'Stamped {pin}.'")
        + &thing("shaft", "text = '-'\nitem = 'Shaft'")
        + &thing("axe", "text = '-'\nitem = 'Axe'\ncombine = ['head', 'shaft']")
}

#[test]
fn items_open_things_only_by_choice_and_a_wrong_try_is_free() {
    let room = sound(&workshop());
    let mut player = Player::new(&room, 0);
    let carried = |player: &Player| player.state.carried(&room).into_iter().map(|item| item.id).collect::<Vec<_>>();
    assert_eq!(
        [player.make(Move::Use(AXE, DOOR)), player.make(Move::Open(AXE))],
        [Err(Refusal::NotNow), Err(Refusal::NotNow)]
    );
    [HEAD, SHAFT].into_iter().for_each(|id| drop(player.make(Move::Open(id)).unwrap()));
    for useless in [Move::Use(HEAD, DOOR), Move::Combine(HEAD, HEAD)] {
        assert_eq!(player.make(useless), Ok(vec![Event::NoUse]));
    }
    player.make(Move::Combine(SHAFT, HEAD)).unwrap();
    assert_eq!(carried(&player), [HEAD, AXE], "the head still has its clue to give");
    player.make(Move::Look(HEAD)).unwrap();
    assert_eq!(player.make(Move::Open(DOOR)), Ok(vec![Event::Blocked]));
    player.make(Move::Use(AXE, DOOR)).unwrap();
    assert_eq!((carried(&player), player.state.slips()), (vec![], 0));
    player.follow(&player.walkthrough(Language::English).unwrap());
    assert!(player.state.is_escaped(&room));
}

#[test]
fn an_item_must_exist_and_not_lie_behind_its_own_use() {
    assert_eq!(faults(&workshop().replace("item = 'Shaft'", "")), [Fault::NoItem { name: "shaft".to_owned() }]);
    assert!(matches!(
        faults(&workshop().replace("item = 'Shaft'", "item = 'Shaft'\nuse = 'axe'"))[..],
        [Fault::Circle(_)]
    ));
}

#[test]
fn a_text_that_changes_can_still_be_read_from_a_later_stage_and_stands_beside_its_lock() {
    let source = one_puzzle("pin = { from = 100, to = 999 }", "text = '-'").replace("hints = '{answer}'", "")
        + &thing(
            "sign",
            "text = 'Dark.'\nlater = { once = 'lamp', text = 'Hello. {*}Say it twice.{*} Bye. It is {pin}.' }",
        )
        + "[[stage]]\nid = 'yard'\ntext = '-'\n"
        + &thing("lamp", "text = '-'")
        + &thing("gate", "text = '-'\nexit = true\nhints = '-'\nrests_on = 'sign'\nlock.answer = '{pin}{pin}'");
    let (room, [sign, lamp, gate]) = (sound(&source), [1, 2, 3].map(ThingId));
    let mut player = Player::new(&room, 0);
    [sign, DOOR, lamp].into_iter().for_each(|id| drop(player.make(Move::Open(id)).unwrap()));
    let behind = |player: &Player| {
        player.state.view(&room).unwrap().behind.iter().map(|thing| thing.progress).collect::<Vec<_>>()
    };
    assert_eq!(behind(&player), [Progress::New]);
    player.make(Move::Open(sign)).unwrap();
    let (leads, pin) = (player.state.leads(&room, gate), player.state.rolls[0]);
    assert_eq!((behind(&player), leads.len()), (vec![], 1));
    assert_eq!(leads[0].gist.en, format!("Say it twice. It is {pin}."));
    assert!(matches!(faults(&source.replace("once = 'lamp'", "once = 'gate'"))[..], [Fault::ToldTooLate { .. }]));
    assert!(faults(&source.replace(" It is {pin}.", "").replace("Dark.", "{pin}")).contains(&Fault::LaterForgets));
    assert!(faults(&source.replace("{*}", "").replace("Dark.", "{*}Dark.{*}")).contains(&Fault::LaterForgets));
}

#[test]
fn a_used_item_stays_until_a_clue_that_a_puzzle_rests_on_is_read() {
    let room = sound(
        &(one_puzzle("", "text = '-'\nuse = 'tag'\nrests_on = 'tag'\nlock.answer = 'Gerald'")
            + &thing("tag", "text = '-'\nitem = 'Tag'\nlook = 'Gerald.'")),
    );
    let (mut player, tag) = (Player::new(&room, 0), ThingId(1));
    let left = [Move::Open(tag), Move::Use(tag, DOOR), Move::Look(tag)].map(|chosen| {
        player.make(chosen).unwrap();
        player.state.carried(&room).len()
    });
    assert_eq!(left, [1, 1, 0]);
}
