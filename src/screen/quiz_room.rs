//! Writes a quiz as a room file that its teacher can read and edit. Each question gives one digit of its stage's door.

mod puzzle;
mod story;
mod toml;

use self::story::{Door, Place, Prop};
use self::toml::Document;
use super::errors::sheets;
use crate::domain::{Dice, Language, RoomId, Seed, Turn, typed};
use crate::room::{self, builtin};
use crate::sheet::quiz::{Question, Quiz};

/// Questions to a stage, where the quiz does not say.
const USUAL_STAGE: usize = 4;
/// A longer stage is parted even where it does.
const LONGEST_STAGE: usize = 8;

struct Stage<'a> {
    name: Option<&'a str>,
    /// Each with its number in the quiz.
    questions: Vec<(usize, &'a Question)>,
}

/// `name` gives the room its title and its id. None if the quiz has no question.
pub(crate) fn write(quiz: &Quiz, name: &str) -> Option<String> {
    quiz.questions.first()?;
    let language = quiz.language;
    let mut file = Document::default();
    file.comment(&t!(language, "quiz-comment"));
    for omission in &quiz.omitted {
        file.comment(&sheets::omission(language, omission));
    }
    file.raw("format", "1");
    file.text("id", &room_id(name));
    file.text("title", &title(language, name));
    file.text("about", &t!(language, "quiz-about"));
    file.text("ending", &t!(language, "quiz-ending"));
    file.table("[draw]");
    file.comment(&t!(language, "quiz-comment-draws"));
    for number in 1..=quiz.questions.len() {
        file.raw(&draw(number), "{ from = 0, to = 9 }");
    }
    let stages = stages(&quiz.questions);
    let mut props = story::props(language).into_iter().cycle();
    for (index, stage) in stages.iter().enumerate() {
        let props: Vec<_> = props.by_ref().take(stage.questions.len()).collect();
        let place = story::place(language, index, index + 1 == stages.len());
        stage.write(&mut file, language, index + 1, &place, &props);
    }
    Some(file.finish())
}

fn draw(number: usize) -> String {
    format!("digit{number}")
}

fn title(language: Language, name: &str) -> String {
    let words = typed::excerpt(&name.replace(['-', '_'], " "));
    let mut letters = words.chars();
    match letters.next() {
        Some(first) if words.contains(char::is_alphanumeric) => first.to_uppercase().chain(letters).collect(),
        _ => t!(language, "quiz-title"),
    }
}

/// Made of the name, so that two quizzes do not replace each other once they are added.
fn room_id(name: &str) -> String {
    const LONGEST: usize = 30;
    let folded = typed::fold(name);
    let words = folded.split(|character: char| !character.is_alphanumeric() || typed::is_invisible(character));
    let id: String =
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").chars().take(LONGEST).collect();
    // Only the checker knows every id that is taken.
    let smallest = format!(
        "format = 1\nid = '{id}'\ntitle = 'x'\n[[stage]]\nid = 's'\ntext = 'x'\nthing = [{{ id = 't', name = 'x', text = 'x', exit = true }}]"
    );
    let is_free = room::check(&smallest).room.is_some() && builtin::find(&RoomId::new(&id)).is_none();
    if is_free { id } else { format!("quiz-{id}").trim_end_matches('-').to_owned() }
}

/// In the order in which the quiz first names them, or by number if they are all numbered.
fn stages(questions: &[Question]) -> Vec<Stage<'_>> {
    let mut named: Vec<(Option<String>, Stage)> = Vec::new();
    for (number, question) in (1..).zip(questions) {
        let (name, key) = (question.stage.as_deref(), question.stage.as_deref().map(typed::squeeze));
        match named.iter_mut().find(|(known, _)| *known == key) {
            Some((_, stage)) => stage.questions.push((number, question)),
            None => named.push((key, Stage { name, questions: vec![(number, question)] })),
        }
    }
    if named.iter().all(|(_, stage)| stage.name.is_none_or(|name| stage_number(name).is_some())) {
        named.sort_by_key(|(_, stage)| stage.name.and_then(stage_number));
    }
    named.into_iter().flat_map(|(_, stage)| stage.parted()).collect()
}

/// Of `2`, `Stage 2` or `2단계`.
fn stage_number(name: &str) -> Option<usize> {
    typed::whole_number(
        typed::squeeze(name).trim_start_matches("stage").trim_end_matches("단계").trim_end_matches(".0"),
    )
}

impl Stage<'_> {
    /// Into stages of nearly one size.
    fn parted(self) -> Vec<Self> {
        let count = self.questions.len();
        let parts = if self.name.is_some() && count <= LONGEST_STAGE { 1 } else { count.div_ceil(USUAL_STAGE) };
        let edge = |part: usize| (part * count).div_ceil(parts);
        (0..parts)
            .map(|part| Self { name: self.name, questions: self.questions[edge(part)..edge(part + 1)].to_vec() })
            .collect()
    }

    fn write(&self, file: &mut Document, language: Language, number: usize, place: &Place, props: &[Prop]) {
        file.table("[[stage]]");
        file.text("id", &format!("stage{number}"));
        match self.name.filter(|name| stage_number(name).is_none()) {
            Some(topic) => file.text("name", &format!("{}: {topic}", place.name)),
            None => file.text("name", &place.name),
        }
        file.text("text", &place.text);
        file.text("goal", &t!(language, "quiz-goal"));
        let mut dials = Vec::new();
        for ((number, question), prop) in self.questions.iter().zip(props) {
            let (id, digit) = (format!("q{number}"), format!("{{{}}}", draw(*number)));
            file.table("[[stage.thing]]");
            file.text("id", &id);
            file.text("name", &t!(language, "quiz-thing", name = prop.name, number = number));
            puzzle::write(
                file,
                language,
                question,
                &prop.text,
                &t!(language, "quiz-digit", story = prop.after, digit = digit),
            );
            dials.push(Dial { id, digit, picture: &prop.picture });
        }
        write_door(file, language, number, &place.door, dials);
    }
}

/// One digit of a door's code, and the thing that gives it.
struct Dial<'a> {
    id: String,
    digit: String,
    picture: &'a str,
}

fn write_door(file: &mut Document, language: Language, stage: usize, door: &Door, mut dials: Vec<Dial>) {
    let needs: Vec<_> = dials.iter().map(|dial| dial.id.clone()).collect();
    // The door's order is not the menu's, so its pictures are worth reading.
    Dice::new(Seed::from_number(stage as u64), Turn::default()).shuffle(&mut dials);
    let pictures = dials.iter().map(|dial| dial.picture).collect::<Vec<_>>().join(", ");
    let text = t!(language, "quiz-door", story = door.text, pictures = pictures, count = dials.len());
    file.table("[[stage.thing]]");
    file.text("id", &format!("door{stage}"));
    file.text("name", &door.name);
    file.raw("exit", "true");
    file.texts("needs", &needs);
    file.text("locked", &format!("{text}\n{}", t!(language, "quiz-door-locked")));
    file.text("text", &text);
    file.text("after", &door.after);
    let hints =
        [t!(language, "quiz-door-hint-notes"), t!(language, "quiz-door-hint-order"), puzzle::last_hint(language)];
    file.texts("hints", &hints);
    file.text("lock.answer", &dials.iter().map(|dial| dial.digit.as_str()).collect::<String>());
    file.text("lock.wrong", &t!(language, "quiz-door-wrong"));
}

#[cfg(test)]
mod tests;
