//! Who sits in which team, and the host's changes to that. Seats and teams are named as the board shows them.

use super::venue::{Audience, Venue};
use super::{Gathering, Host, MOST_SEATS, Obstacle, Pass, PassKind, Seat, Teaming, code};
use crate::domain::{Dice, Phase, Seed, TeamId, Turn, typed};
use crate::repository::runs::{self, RunStatus};
use crate::repository::seats::{self, SeatRow};
use crate::repository::teams::{self, Team};
use crate::service::Result;

/// For a latecomer who is not on the roster.
pub(crate) fn add(host: &Host, code: &str, name: &str) -> Result<()> {
    let name = code::name(name)?;
    host.write(code, |venue| {
        venue.add_seat(&name)?;
        venue.publish(Audience::Everyone).map(drop)
    })
}

/// A team that has the seat's name is renamed with it.
pub(crate) fn rename(host: &Host, code: &str, seat: &str, name: &str) -> Result<()> {
    let name = code::name(name)?;
    change(host, code, seat, |venue, seat| {
        if seats::labelled(venue.tx, seat.gathering, &name)?.is_some_and(|other| other.id != seat.id) {
            return Err(Obstacle::NameTaken.into());
        }
        if let Some(team) =
            teams::named(venue.tx, seat.gathering, &seat.label)?.filter(|team| Some(team.id) == seat.team)
        {
            venue.rename_team(team.id, &name)?;
        }
        Ok(seats::rename(venue.tx, seat.id, &name)?)
    })
}

pub(crate) fn rename_team(host: &Host, code: &str, team: &str, name: &str) -> Result<()> {
    let name = code::name(name)?;
    host.write(code, |venue| {
        let team = venue.team_named(team)?.id;
        venue.rename_team(team, &name)?;
        venue.publish(Audience::Team(team)).map(drop)
    })
}

/// A new name founds a team. A host may fill one beyond the event's team size.
pub(crate) fn move_to(host: &Host, code: &str, seat: &str, team: &str) -> Result<()> {
    let name = code::name(team)?;
    change(host, code, seat, |venue, seat| {
        let team = teams::named(venue.tx, seat.gathering, &name)?;
        Ok(seats::set_team(venue.tx, seat.id, team.map_or_else(|| venue.found_team(&name), |team| Ok(team.id))?)?)
    })
}

/// Puts out whoever sits there. The next to join under that name has the seat, with its team and record.
pub(crate) fn free(host: &Host, code: &str, seat: &str) -> Result<()> {
    change(host, code, seat, |venue, seat| Ok(seats::free(venue.tx, seat.id)?))
}

/// Its team goes with it if nobody else is in that.
pub(crate) fn remove(host: &Host, code: &str, seat: &str) -> Result<()> {
    change(host, code, seat, |venue, seat| {
        seats::delete(venue.tx, seat.id)?;
        venue.drop_if_empty(seat.team)
    })
}

/// For a player whose device has died. Unlike a freed seat, nobody else can take it meanwhile.
pub(crate) fn pass(host: &Host, code: &str, seat: &str) -> Result<Pass> {
    host.write(code, |venue| {
        let found = venue.seat_named(seat)?;
        if found.joined_at.is_none() {
            return Err(Obstacle::NotJoined(found.label).into());
        }
        venue.issue_pass(found.id, PassKind::Move)
    })
}

fn change(host: &Host, code: &str, seat: &str, work: impl FnOnce(&Venue, &SeatRow) -> Result<()>) -> Result<()> {
    host.write(code, |venue| {
        work(venue, &venue.seat_named(seat)?)?;
        venue.publish(Audience::Everyone).map(drop)
    })
}

impl Gathering {
    pub(super) fn lets_players_choose(&self) -> bool {
        self.terms.teaming == Teaming::Chosen && self.terms.team_size > 1
    }

    /// Once play has begun, a move would wash a record or carry answers to another team.
    pub(crate) fn lets_players_change_teams(&self) -> bool {
        self.lets_players_choose() && self.clock.phase == Phase::Waiting
    }
}

impl Seat {
    /// Those that it could change to.
    pub(crate) fn other_teams(&self) -> Result<Vec<String>> {
        self.read(|venue, seat| {
            venue.require_changeable()?;
            Ok(venue
                .open_teams()?
                .into_iter()
                .filter(|team| Some(team.id) != seat.team)
                .map(|team| team.name)
                .collect())
        })
    }

    pub(crate) fn change_team(&self, name: &str) -> Result<()> {
        self.write(|venue, seat| {
            venue.require_changeable()?;
            if teams::named(venue.tx, seat.gathering, name)?.is_none_or(|team| Some(team.id) != seat.team) {
                venue.place(SeatRow { team: None, ..seat.clone() }, Some(name))?;
                venue.drop_if_empty(seat.team)?;
            }
            venue.publish(Audience::Everyone).map(drop)
        })
    }
}

impl Venue<'_> {
    fn require_changeable(&self) -> Result<()> {
        if self.gathering.lets_players_change_teams() { Ok(()) } else { Err(Obstacle::TeamsFixed.into()) }
    }

    fn drop_if_empty(&self, team: Option<TeamId>) -> Result<()> {
        match team.map(|team| teams::by_id(self.tx, team)).transpose()? {
            Some(team) if team.seats == 0 => Ok(teams::delete(self.tx, team.id)?),
            _ => Ok(()),
        }
    }

    pub(super) fn add_seat(&self, name: &str) -> Result<SeatRow> {
        if seats::labelled(self.tx, self.gathering.id, name)?.is_some() {
            return Err(Obstacle::NameTaken.into());
        }
        if seats::count(self.tx, self.gathering.id)? >= MOST_SEATS {
            return Err(Obstacle::Full.into());
        }
        Ok(seats::insert(self.tx, self.gathering.id, name, name, None)?)
    }

    /// The name itself, or else with the first number that no seat has.
    pub(super) fn free_label(&self, name: &str) -> Result<String> {
        numbered_if_taken(name, |label| Ok(seats::labelled(self.tx, self.gathering.id, label)?.is_some()))
    }

    /// Gives the seat a team, unless it has one.
    pub(super) fn place(&self, seat: SeatRow, wish: Option<&str>) -> Result<SeatRow> {
        if let Some(team) = seat.team {
            let is_too_late = seat.joined_at.is_none() && runs::of_team(self.tx, team)?.status != RunStatus::Open;
            return if is_too_late { Err(Obstacle::TeamOut.into()) } else { Ok(seat) };
        }
        let (id, terms) = (self.gathering.id, &self.gathering.terms);
        let team = if terms.teaming == Teaming::Friends {
            self.enter(teams::of(self.tx, id)?.first(), &seat.label)?
        } else if terms.team_size == 1 {
            self.found_team(&numbered_if_taken(&seat.label, |name| Ok(teams::named(self.tx, id, name)?.is_some()))?)?
        } else if self.gathering.lets_players_choose() {
            let name = code::name(wish.filter(|wish| !wish.trim().is_empty()).ok_or(Obstacle::TeamNeeded)?)?;
            self.enter(teams::named(self.tx, id, &name)?.as_ref(), &name)?
        } else {
            let smallest = self.open_teams()?.into_iter().min_by_key(|team| team.seats);
            smallest.map_or_else(|| self.found_numbered_team(), |team| Ok(team.id))?
        };
        seats::set_team(self.tx, seat.id, team)?;
        Ok(SeatRow { team: Some(team), ..seat })
    }

    /// Those that a newcomer could join.
    pub(super) fn open_teams(&self) -> Result<Vec<Team>> {
        let mut open = Vec::new();
        for team in teams::of(self.tx, self.gathering.id)? {
            if self.bar_to(&team)?.is_none() {
                open.push(team);
            }
        }
        Ok(open)
    }

    pub(super) fn found_numbered_team(&self) -> Result<TeamId> {
        let taken: Vec<String> =
            teams::of(self.tx, self.gathering.id)?.iter().map(|team| typed::squeeze(&team.name)).collect();
        let mut numbers = (taken.len() + 1..).map(|number| number.to_string());
        self.found_team(&numbers.find(|number| !taken.contains(number)).unwrap_or_default())
    }

    /// At random, and so that no team has two more than another.
    pub(super) fn deal(&self, mut seats: Vec<SeatRow>, teams: &[TeamId]) -> Result<()> {
        Dice::new(Seed::fresh(), Turn::default()).shuffle(&mut seats);
        Ok(seats
            .iter()
            .zip(teams.iter().cycle())
            .try_for_each(|(seat, team)| seats::set_team(self.tx, seat.id, *team))?)
    }

    /// Without a roster, dealt teams fill in order of arrival until it is known who has come.
    pub(super) fn shuffle_arrivals(&self) -> Result<()> {
        let terms = &self.gathering.terms;
        if terms.teaming != Teaming::Dealt || terms.has_roster || terms.team_size == 1 {
            return Ok(());
        }
        let teams: Vec<TeamId> = teams::of(self.tx, self.gathering.id)?.iter().map(|team| team.id).collect();
        self.deal(seats::of(self.tx, self.gathering.id)?, &teams)
    }

    fn enter(&self, team: Option<&Team>, name_if_new: &str) -> Result<TeamId> {
        let Some(team) = team else { return self.found_team(name_if_new) };
        self.bar_to(team)?.map_or(Ok(team.id), |obstacle| Err(obstacle.into()))
    }

    /// Joining a team that is out would be a mark for nothing.
    fn bar_to(&self, team: &Team) -> Result<Option<Obstacle>> {
        if team.seats >= self.gathering.terms.team_size {
            return Ok(Some(Obstacle::TeamFull));
        }
        Ok((runs::of_team(self.tx, team.id)?.status != RunStatus::Open).then_some(Obstacle::TeamOut))
    }

    fn rename_team(&self, team: TeamId, name: &str) -> Result<()> {
        if teams::named(self.tx, self.gathering.id, name)?.is_some_and(|other| other.id != team) {
            return Err(Obstacle::NameTaken.into());
        }
        Ok(teams::rename(self.tx, team, name)?)
    }
}

fn numbered_if_taken(name: &str, is_taken: impl Fn(&str) -> Result<bool>) -> Result<String> {
    let (mut label, mut number) = (name.to_owned(), 1);
    while is_taken(&label)? {
        number += 1;
        label = format!("{name} ({number})");
    }
    Ok(label)
}
