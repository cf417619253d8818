//! What can be wrong with a room file. These are codes: `ui::problems` puts them into words.

use std::ops::Range;

use super::formula::Misspelling;
use super::number::Undefined;
use super::pad::Pad;
use super::picture::Unusable;
use crate::domain::{Language, Money};

/// Bytes of the file's decoded text.
pub(crate) type Span = Range<usize>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) span: Span,
    pub(crate) fault: Fault,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Fault {
    /// With the TOML parser's own account.
    Syntax(String),
    /// So broken that listing its faults would help nobody.
    NotARoom,
    CodeFence,
    CurlyQuote,
    OddSpace,
    UnclosedQuote,
    Unquoted,
    InnerQuote,
    Backslash,
    LeadingZero,
    CommaInNumber,
    /// Several values without the brackets of a list.
    BareList,
    DuplicateKey,
    TooDeep,
    NewerFormat,
    UnknownKey {
        key: String,
        suggestion: Option<String>,
        known: Vec<&'static str>,
    },
    MissingKey(&'static str),
    BelongsInLock(&'static str),
    BelongsToThing(&'static str),
    /// Exactly one of these keys is wanted, or at most one where none is needed.
    OneOf(&'static [&'static str]),
    WrongType {
        key: String,
        expected: Expected,
    },
    UnknownWord {
        word: String,
        known: Vec<&'static str>,
    },
    OutOfRange {
        key: String,
        least: i64,
        most: i64,
    },
    Count {
        key: String,
        least: usize,
        most: usize,
    },
    Empty {
        key: String,
    },
    TooLong {
        key: String,
        most: usize,
    },
    ControlCharacter(char),
    BadId {
        most: usize,
    },
    Reserved(String),
    Duplicate(String),
    UnknownName {
        space: Space,
        name: String,
        suggestion: Option<String>,
    },
    UnclosedBrace,
    /// Braces round something that cannot be a draw's name.
    NotAPlaceholder,
    TooManyPlaceholders {
        most: usize,
    },
    AnswerOutOfPlace,
    NoClue {
        draw: String,
    },
    AmbiguousClue,
    BadOperand(String),
    SumOutOfRange {
        most: i64,
    },
    BadSteps,
    BadFormula(Misspelling),
    TooMuchArithmetic,
    NegativeTolerance,
    /// With the draws of a run in which it happens.
    NoResult(Undefined, String),
    /// What is told bears on the answer, and does not settle it.
    Undetermined(Box<Twins>),
    /// With the number that opens it in every run.
    WideTolerance(String),
    /// With an answer that nobody would type in full.
    NeedsTolerance(String),
    /// There were too many runs to work a formula out for them all.
    SampledArithmetic,
    OffThePad(Pad),
    NoItem {
        name: String,
    },
    /// A changed text leaves out a draw that the text before it tells.
    LaterForgets,
    BadPictureName,
    BadPicture(String, Unusable),
    /// `at`, in a stage without a picture.
    NowhereToPoint,
    MixedRange,
    TooMuchMoney {
        most: Money,
    },
    TooManyPuzzles {
        most: usize,
    },
    ExitCount {
        stage: String,
        count: usize,
    },
    NeedsLater {
        name: String,
    },
    /// Each needs the next, and the last needs the first.
    Circle(Vec<String>),
    /// `language` is None if it is so in both.
    NeverTold {
        draw: String,
        language: Option<Language>,
    },
    ToldTooLate {
        draw: String,
        teller: String,
        language: Option<Language>,
    },
    KeyTooLate {
        teller: String,
    },
    NoWayOn,
    NoOptionFor {
        value: String,
    },
    NotAPick,
    TakesNoClues {
        name: String,
    },
    ClueCount {
        least: usize,
        most: usize,
    },
    Uncodable(char),
    /// A nonogram's `shows` may be something other than this many digits or fewer.
    Undrawable {
        most: usize,
    },
    /// With a number whose turned picture can be taken for another's.
    ReadsTwoWays(String),
    /// Not a word that a grille can hold.
    Unhideable {
        word: String,
        least: usize,
        most: usize,
    },
    BadPasses,
    SharedInitial,
    /// More drawn habits than a maze's outer wall can give away.
    TooManyStrangers {
        most: usize,
    },
    EndlessBattle,
    TooFewObjects,
    NeverReached {
        name: String,
    },
    NoHints,
    Untranslated(Option<Language>),
    Unused {
        space: Space,
        name: String,
    },
    BigArt,
    /// A game word that an answer can come out as, by accident or beside another answer.
    MaySpell(&'static str),
    Untypeable(char),
    IdleNearMiss,
    LookAlike(Box<Twins>),
    /// There were too many runs to compare them all.
    Sampled,
    LongBattle {
        throws: i64,
    },
    /// A backslash and the letter after it became a tab or a line break.
    ObeyedBackslash,
    /// A backslash at the end of a line of a drawing joined it to the next.
    JoinedLines,
    /// Curly quotes between two texts made one of them.
    CurlySeam,
    TooManyValues,
}

/// Two runs that look alike and want different answers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Twins {
    pub(crate) shown: String,
    /// As `a = 1, b = 23`.
    pub(crate) draws: [String; 2],
    pub(crate) answers: [String; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Expected {
    Text,
    Number,
    Decimal,
    Flag,
    Table,
    List,
}

/// The kinds of id that one part of a file can refer to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Space {
    Thing,
    Draw,
    Grade,
    Monster,
    Object,
}

impl Fault {
    /// A warning leaves the room playable.
    pub(crate) fn is_warning(&self) -> bool {
        matches!(
            self,
            Self::NeverReached { .. }
                | Self::NoHints
                | Self::Untranslated(_)
                | Self::Unused { .. }
                | Self::BigArt
                | Self::MaySpell(_)
                | Self::Untypeable(_)
                | Self::IdleNearMiss
                | Self::LookAlike(_)
                | Self::Sampled
                | Self::SampledArithmetic
                | Self::WideTolerance(_)
                | Self::NeedsTolerance(_)
                | Self::LongBattle { .. }
                | Self::ObeyedBackslash
                | Self::JoinedLines
                | Self::CurlySeam
                | Self::TooManyValues
        )
    }
}
