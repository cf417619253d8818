//! What a seat is told of its team, beside whatever screen it is on.

use std::time::Duration;

use crate::domain::{Clock, Language, Phase, Revision, TeamId};
use crate::screen::{Context, Medium, desk, room};
use crate::service::gathering::{Deed, Happening, Sight, Teaming};

/// Of each kind. More would push the room off a phone's screen, and the notebook has what was found.
const NOTICES_ON_A_PAGE: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TeamStatus {
    pub(crate) team: TeamId,
    /// The screen is out of date once the team has a later one, or after `changes_in`.
    pub(crate) revision: Revision,
    pub(crate) changes_in: Option<Duration>,
    pub(crate) phase: Phase,
    pub(crate) is_escaped: bool,
    pub(crate) time: Clock,
    /// The phase and the time, in words.
    pub(crate) clock: String,
    /// Puzzles solved, hints left and the code for friends, in words.
    pub(crate) progress: String,
    /// For inviting more, where there is no host to do it.
    pub(crate) code: Option<String>,
    pub(crate) mates: Vec<Mate>,
    /// The latest, oldest first.
    pub(crate) notices: Vec<Notice>,
    /// The puzzle that was asked for has been solved meanwhile.
    pub(in crate::screen) was_overtaken: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Mate {
    pub(crate) name: String,
    /// The unsolved puzzle that they last moved on.
    pub(crate) at: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) revision: Revision,
    pub(crate) text: String,
    /// The words of the stage that the team has come to, for a front end that does not show them anyway.
    pub(crate) scene: Option<String>,
    pub(crate) is_from_host: bool,
}

impl TeamStatus {
    pub(super) fn of(cx: &Context, sight: &Sight) -> Self {
        let language = cx.language();
        let (team, score, gathering) = (&sight.team, &sight.team.score, &sight.team.gathering);
        let mut progress = vec![t!(language, "event-result-solved", solved = score.solved, puzzles = score.puzzles)];
        if let Some(limit) = gathering.terms.hint_limit {
            progress.push(t!(language, "event-hints-left", count = limit.saturating_sub(score.hints)));
        }
        if gathering.terms.teaming == Teaming::Friends {
            progress.push(t!(language, "event-code", code = gathering.terms.code));
        }
        let mate = |(name, at): &(String, Option<crate::domain::Text>)| Mate {
            name: name.clone(),
            at: at.as_ref().map(|thing| thing.get(language).to_owned()),
        };
        Self {
            team: team.id,
            revision: team.revision,
            changes_in: gathering.clock.changes_in(),
            phase: gathering.clock.phase,
            is_escaped: score.is_escaped,
            time: gathering.clock,
            clock: desk::clock(language, &gathering.clock),
            progress: progress.join(" · "),
            code: (gathering.terms.teaming == Teaming::Friends).then(|| gathering.terms.code.clone()),
            mates: team.mates.iter().map(mate).collect(),
            notices: notices(cx, sight),
            was_overtaken: false,
        }
    }

    /// Whether a countdown should move.
    pub(crate) fn is_ticking(&self) -> bool {
        self.phase == Phase::Running && !self.is_escaped
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.phase.is_held() && !self.is_escaped
    }

    /// Who is where, in one line. None for a team of one.
    pub(crate) fn company(&self, language: Language) -> Option<String> {
        let whereabouts = |Mate { name, at }: &Mate| at.as_ref().map_or(name.clone(), |at| format!("{name} ({at})"));
        let mates: Vec<String> = self.mates.iter().map(whereabouts).collect();
        (!mates.is_empty()).then(|| t!(language, "event-company", names = mates.join(", ")))
    }
}

/// A player has been told of their own moves already.
fn notices(cx: &Context, sight: &Sight) -> Vec<Notice> {
    let is_arrival = |happening: &Happening| matches!(happening, Happening::Done { deed: Deed::Arrived, .. });
    let (language, feed, phase) = (cx.language(), &sight.team.feed, sight.team.gathering.clock.phase);
    let last_arrival = feed.iter().rposition(|(_, happening)| is_arrival(happening));
    let most = if cx.medium == Medium::Browser { NOTICES_ON_A_PAGE } else { feed.len() };
    let mut notices: Vec<Notice> = Vec::new();
    for (index, (revision, happening)) in feed.iter().enumerate().rev() {
        let is_from_host = matches!(happening, Happening::Said(_));
        let alike = notices.iter().filter(|notice| notice.is_from_host == is_from_host).count();
        if alike == most || (phase.is_held() && !is_from_host) {
            continue;
        }
        let Some(text) = words(language, happening) else { continue };
        let stage = if last_arrival == Some(index) { sight.run.arrival() } else { None };
        let scene = stage.map(|stage| room::words_of(language, &stage));
        notices.insert(0, Notice { revision: *revision, text, scene, is_from_host });
    }
    notices
}

fn words(language: Language, happening: &Happening) -> Option<String> {
    let (who, deed, thing, used, item, words) = match happening {
        Happening::Said(words) => return Some(t!(language, "event-host-says", words = words)),
        Happening::Done { is_own: true, .. } => return None,
        Happening::Done { who, deed, thing, used, item, words, .. } => (who, deed, thing, used, item, words),
    };
    let name = who.clone().unwrap_or_else(|| t!(language, "event-someone"));
    let with_item = |told: String| match item {
        Some(item) => format!("{told} {}", t!(language, "room-found", item = item)),
        None => told,
    };
    Some(match deed {
        Deed::Solved => with_item(t!(language, "event-feed-solved", name = name, thing = thing.as_ref()?)),
        Deed::Found if !used.is_empty() => {
            let items: Vec<&str> = used.iter().map(|item| item.get(language)).collect();
            with_item(t!(language, "event-feed-used", name = name, items = items.join(", "), thing = thing.as_ref()?))
        }
        Deed::Found => with_item(t!(language, "event-feed-found", name = name, thing = thing.as_ref()?)),
        Deed::Hint => t!(language, "event-feed-hint", name = name, thing = thing.as_ref()?),
        Deed::Jotted => t!(language, "event-feed-jotted", name = name, words = words.as_ref()?),
        Deed::Arrived => t!(language, "event-feed-arrived", name = name),
        Deed::Opened | Deed::Step | Deed::Wrong => return None,
    })
}
