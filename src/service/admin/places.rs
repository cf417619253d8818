//! The doctor's check that every place on a board is the one that the member's finished games earned.

use crate::domain::{Board, Mark, MemberId};
use crate::repository::audit::Finding;
use crate::repository::runs::{RunKind, RunStatus};
use crate::repository::{Failure, Tx, boards, members, report};
use crate::service::arcade::{self, Ticket};
use crate::service::battle::ladder::Climb;
use crate::service::run::Run;
use crate::service::{Backend, Snapshot};

/// The marks that a member may rightly hold on one board. There are two only on the race's board,
/// where version 0.1.0 also counted the wins of free races.
struct Earned {
    board: Board,
    least: Option<Mark>,
    most: Option<Mark>,
}

pub(super) fn unlike_their_games(backend: &Backend, tx: &Tx) -> Result<Vec<Finding>, Failure> {
    let mut findings = Vec::new();
    report::each_member_id(tx, |member| -> Result<(), Failure> {
        for earned in [in_rooms(backend, tx, member), in_the_arcade(tx, member), on_the_ladder(tx, member)] {
            let earned = match earned {
                // The check of the runs has named these already.
                Err(Failure::Damaged(_) | Failure::Newer) => continue,
                outcome => outcome?,
            };
            for Earned { board, least, most } in earned {
                let held = worth(boards::mark_of(tx, &board, member)?);
                if !(worth(least)..=worth(most)).contains(&held)
                    && let Some(member) = members::by_id(tx, member)?
                {
                    findings.push(Finding::BoardDiffers { login: member.login, board: board.keyword().to_owned() });
                }
            }
        }
        Ok(())
    })?;
    Ok(findings)
}

/// Better marks are greater, and any mark is better than none.
fn worth(mark: Option<Mark>) -> impl Ord {
    mark.map(|mark| std::cmp::Reverse(mark.sort_key()))
}

fn better(one: Option<Mark>, other: Option<Mark>) -> Option<Mark> {
    std::cmp::max_by_key(one, other, |mark| worth(*mark))
}

fn in_rooms(backend: &Backend, tx: &Tx, member: MemberId) -> Result<Vec<Earned>, Failure> {
    let mut earned: Vec<Earned> = Vec::new();
    for row in report::room_runs(tx, member, None)?.into_iter().filter(|row| row.status == RunStatus::Finished) {
        let (board, mark) = Snapshot::load(backend, tx, row)?.result();
        // The runs come room by room.
        let best = better(earned.pop_if(|last| last.board == board).and_then(|last| last.most), Some(mark));
        earned.push(Earned { board, least: best, most: best });
    }
    Ok(earned)
}

fn in_the_arcade(tx: &Tx, member: MemberId) -> Result<Vec<Earned>, Failure> {
    let mut earned = Board::ARCADE.map(|board| Earned { board, least: None, most: None });
    report::each_finished(tx, member, RunKind::Arcade, |row| -> Result<(), Failure> {
        let Some(game) = arcade::Finished::of(&Run::<Ticket>::decode(row)?) else { return Ok(()) };
        for Earned { least, most, .. } in earned.iter_mut().filter(|earned| earned.board == game.board) {
            *least = better(*least, game.mark(*least));
            *most = better(*most, arcade::Finished { is_paid: true, ..game.clone() }.mark(*most));
        }
        Ok(())
    })?;
    Ok(earned.into())
}

fn on_the_ladder(tx: &Tx, member: MemberId) -> Result<Vec<Earned>, Failure> {
    let mut best = None;
    report::each_finished(tx, member, RunKind::Bonus, |row| -> Result<(), Failure> {
        best = better(best, Run::<Climb>::decode(row)?.state.mark());
        Ok(())
    })?;
    Ok(vec![Earned { board: Board::Ladder, least: best, most: best }])
}
