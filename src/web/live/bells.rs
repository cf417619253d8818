//! Which open pages are told to look again, and when. Each look costs a page, so a page is not told what it shows
//! already, and in a crowd small moves take turns.

use std::collections::{HashMap, VecDeque};

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::domain::{GatheringId, Revision, TeamId};
use crate::service::gathering::Changes;

/// About a hundred teams a second, which a class never reaches.
const BUSY_TEAMS_AT_ONCE: usize = 3;
/// Later than any page.
const UNKNOWN: Revision = Revision(i64::MAX);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::web) enum Topic {
    Team(TeamId),
    Gathering(GatheringId),
}

#[derive(Default)]
pub(in crate::web) struct Bells(Mutex<Belfry>);

#[derive(Default)]
struct Belfry {
    bells: HashMap<Topic, watch::Sender<Revision>>,
    /// Teams that have moved without making news, each once, the longest waiting first.
    waiting: VecDeque<(TeamId, Revision)>,
}

/// One page's.
pub(super) struct Bell {
    rings: watch::Receiver<Revision>,
    shown: Revision,
    is_behind: bool,
}

impl Bells {
    pub(super) fn listen(&self, topic: Topic) -> Bell {
        let rings = self.0.lock().bells.entry(topic).or_insert_with(|| watch::Sender::new(Revision(0))).subscribe();
        Bell { rings, shown: Revision(0), is_behind: false }
    }

    pub(super) fn has_listeners(&self) -> bool {
        let bells = &mut self.0.lock().bells;
        bells.retain(|_, bell| !bell.is_closed());
        !bells.is_empty()
    }

    pub(super) fn ring(&self, changes: &Changes) {
        let mut belfry = self.0.lock();
        for &(team, revision) in &changes.teams {
            belfry.waiting.retain(|(waiting, _)| *waiting != team);
            belfry.ring(Topic::Team(team), revision);
        }
        for &(team, revision) in &changes.busy_teams {
            match belfry.waiting.iter().position(|(waiting, _)| *waiting == team) {
                Some(place) => belfry.waiting[place].1 = revision,
                None if belfry.bells.contains_key(&Topic::Team(team)) => belfry.waiting.push_back((team, revision)),
                None => {}
            }
        }
        for &(gathering, revision) in &changes.gatherings {
            belfry.ring(Topic::Gathering(gathering), revision);
        }
        if changes.has_deletion {
            belfry.waiting.clear();
            for bell in belfry.bells.values() {
                bell.send_replace(UNKNOWN);
            }
        }
    }

    pub(super) fn ring_waiting(&self) {
        let mut belfry = self.0.lock();
        for _ in 0..BUSY_TEAMS_AT_ONCE {
            let Some((team, revision)) = belfry.waiting.pop_front() else { break };
            belfry.ring(Topic::Team(team), revision);
        }
    }
}

impl Belfry {
    fn ring(&self, topic: Topic, revision: Revision) {
        if let Some(bell) = self.bells.get(&topic) {
            bell.send_replace(revision);
        }
    }
}

impl Bell {
    /// It rings at once, unless the page shows the `latest` revision.
    pub(super) fn start_from(&mut self, shown: Option<Revision>, latest: Revision) {
        (self.shown, self.is_behind) = (latest, shown != Some(latest));
    }

    /// Gives the revision that a page should have. None once it never will ring.
    pub(super) async fn rung(&mut self) -> Option<Revision> {
        if std::mem::take(&mut self.is_behind) {
            return Some(UNKNOWN);
        }
        loop {
            self.rings.changed().await.ok()?;
            let revision = *self.rings.borrow_and_update();
            if revision > self.shown {
                return Some(revision);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn page(bells: &Bells, team: i64, shown: i64, latest: i64) -> Bell {
        let mut bell = bells.listen(Topic::Team(TeamId(team)));
        bell.start_from(Some(Revision(shown)), Revision(latest));
        bell
    }

    fn changes(teams: &[i64], busy_teams: &[i64], revision: i64) -> Changes {
        let at = |teams: &[i64]| teams.iter().map(|team| (TeamId(*team), Revision(revision))).collect();
        let (latest, gatherings) = (Revision(revision), Vec::new());
        Changes { latest, gatherings, teams: at(teams), busy_teams: at(busy_teams), has_deletion: false }
    }

    fn rung(pages: &mut [Bell]) -> Vec<usize> {
        (0..pages.len()).filter(|index| pages[*index].rung().now_or_never().is_some()).collect()
    }

    #[test]
    fn a_page_is_told_only_of_what_it_does_not_show() {
        let bells = Bells::default();
        let mut pages = [page(&bells, 1, 4, 4), page(&bells, 1, 5, 5), page(&bells, 1, 4, 5)];
        assert_eq!(rung(&mut pages), [2]);
        bells.ring(&changes(&[1], &[], 5));
        assert_eq!(rung(&mut pages), [0]);
        bells.ring(&Changes { has_deletion: true, ..changes(&[], &[], 6) });
        assert_eq!(rung(&mut pages), [0, 1, 2]);
    }

    #[test]
    fn news_goes_first_and_busy_teams_all_get_their_turn() {
        let bells = Bells::default();
        let mut pages: Vec<Bell> = (0..7).map(|team| page(&bells, team, 1, 1)).collect();
        let mut look = |teams: &[i64], busy_teams: &[i64], revision| {
            bells.ring(&changes(teams, busy_teams, revision));
            bells.ring_waiting();
            rung(&mut pages)
        };
        assert_eq!(look(&[], &[0, 1, 2, 3, 4, 5, 6], 2), [0, 1, 2]);
        assert_eq!(look(&[4], &[0, 1, 5], 3), [3, 4, 5, 6]);
        assert_eq!(look(&[], &[], 3), [0, 1]);
    }
}
