//! What the challenges with a shuffled list and one right line have in common.

use super::listing::{Listing, Shuffle};
use super::{Form, Instance, Puzzle, Rules, Shares, Verdict, View, manner, positions};
use crate::domain::{Dice, Language, Text};
use crate::room::draw::Drawn;
use crate::room::reader::{Fields, Node};
use crate::room::refusal::Refusal;
use crate::room::state::Note;
use crate::room::template::Template;

/// One kind of question about a list. Places count in the list as it is shown.
pub(in crate::room) trait Question: Sized {
    fn read(fields: &Fields) -> Option<Self>;

    fn items(&self) -> &[Text];

    fn shuffle(&self, dice: &mut Dice) -> Shuffle {
        Shuffle::unsorted(self.items().len(), dice)
    }

    fn right_places(&self, shuffle: &Shuffle) -> Vec<usize>;

    /// None if the line is no answer to this question.
    fn places_meant(&self, listing: &Listing, line: &str) -> Option<Vec<usize>>;

    fn form(&self, listing: &Listing) -> Form;

    fn view(&self, listing: Listing) -> View;
}

#[derive(Debug)]
pub(in crate::room) struct Shuffled<Q> {
    question: Q,
    /// Follows a wrong answer.
    feedback: Option<Template>,
}

impl<Q: Question> Shuffled<Q> {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        let feedback = fields.prose("feedback");
        Some(Self { question: Q::read(&fields)?, feedback })
    }

    /// The run's list, and the right places in it.
    fn dealt(&self, instance: Instance) -> Option<(Listing, Vec<usize>)> {
        let shuffle = Shuffle::of(instance.puzzle, self.question.items().len())?;
        Some((shuffle.list(self.question.items()), self.question.right_places(shuffle)))
    }
}

impl<Q: Question> Rules for Shuffled<Q> {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![Vec::new()]
    }

    fn accepted(&self, _: Drawn) -> Vec<String> {
        Vec::new()
    }

    fn view(&self, instance: Instance, _: Shares) -> Option<View> {
        Some(self.question.view(self.dealt(instance)?.0))
    }

    fn form(&self, instance: Instance) -> Option<Form> {
        Some(self.question.form(&self.dealt(instance)?.0))
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        let (listing, right) = self.dealt(instance)?;
        listing.write(&right)
    }

    fn generate(&self, _: usize, dice: &mut Dice) -> Option<Puzzle> {
        Some(Puzzle::Shuffle(self.question.shuffle(dice)))
    }

    fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        Shuffle::of(puzzle, self.question.items().len()).is_some()
    }

    fn judge(&self, instance: Instance, line: &str) -> Result<Verdict<'_>, Refusal> {
        let (listing, right) = self.dealt(instance).ok_or(Refusal::NotNow)?;
        if matches!(right[..], [only] if listing.is_name_of(only, line)) {
            return Ok(Verdict::Right);
        }
        let meant =
            self.question.places_meant(&listing, line).ok_or(Refusal::Malformed(self.question.form(&listing)))?;
        if meant == right {
            return Ok(Verdict::Right);
        }
        Ok(manner::slip(instance.id, &positions::write(meant.into_iter()).en))
    }

    fn note(&self, note: Note) -> Option<&Template> {
        self.feedback.as_ref().filter(|_| matches!(note, Note::Wrong(_)))
    }

    fn wants_hints(&self) -> bool {
        true
    }
}
