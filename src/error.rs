//! What can go wrong, as a kind and its details, so that a page can say it in any language.

use std::fmt;

macro_rules! kinds {
    ($($name:ident $code:literal $sentence:literal)*) => {
        /// The kinds of [`Error`]. Each one's English sentence shows its details in braces.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $(#[doc = $sentence] $name,)*
        }

        impl ErrorKind {
            /// Every kind, for checking that a translation is whole.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// The name that JavaScript sees as `error.kind`.
            pub fn code(self) -> &'static str {
                match self {
                    $(Self::$name => $code,)*
                }
            }

            fn sentence(self) -> &'static str {
                match self {
                    $(Self::$name => $sentence,)*
                }
            }
        }
    };
}

kinds! {
    BadDirection "bad-direction" "A direction is left, right, up or down, not “{found}”."
    NotText "not-text" "The options are a text, such as “mode=classic”, not {found}."
    UnknownKey "unknown-key" "There is no option “{key}”. The options are {keys}."
    RepeatedKey "repeated-key" "{key} is given twice. It takes one value: {takes}."
    BadValue "bad-value" "{key} takes {takes}, not “{found}”."
    NotInClassic "not-in-classic" "{key} takes {takes}, but only with mode flag or siege: classic has no flag."
    SizeDiffers "size-differs" "size is {found}, but board is {size}. Give size the board's ROWSxCOLUMNS, or leave it out."
    BoardShape "board-shape" "board takes 2 to 8 rows joined by “/”, each with the same 2 to 8 cells joined by “,”. Check row {row}."
    BoardTile "board-tile" "board has “{found}” in row {row}, column {column}. A cell takes 0, a power of two from 2 to 2^40, or a flag in that range such as F1500. A battle also takes E16, EF128, M and B."
    BoardEmpty "board-empty" "board takes at least one tile."
    BoardHasFlag "board-has-flag" "board takes no flag with mode classic."
    BoardNeedsFlag "board-needs-flag" "board takes a flag, such as F1500, when guard is on."
    OptionsTooLong "options-too-long" "The option text is over {limit} bytes."
    NoRandomness "no-randomness" "This device gave no random numbers. Give a seed to play."
    FileTooLarge "file-too-large" "The file is over the limit of 16 MiB, or 128 MiB for a backup."
    GameTooLong "game-too-long" "The game is over the limit of 2,000,000 moves."
    FileEmpty "file-empty" "There is nothing to import: the text is empty."
    UnknownFormat "unknown-format" "This is not a Flag 2048 game or backup, a 2048Verse replay or a saved 2048 board. It starts with “{found}”."
    Compressed "compressed" "This file is compressed. Unpack it, and import the file that is inside."
    NotUtf8 "not-utf8" "This file is not text in UTF-8, or in UTF-16 with a byte-order mark. If it holds a game or a backup, save it again as UTF-8."
    NotOneGame "not-one-game" "This is a backup of many games, not one game."
    NewerFormat "newer-format" "This was saved by a newer Flag 2048, in format {version}. Reload to update."
    BadCharacter "bad-character" "The text is damaged: “{found}” at line {line}, column {column} does not belong."
    CutShort "cut-short" "The text is cut short: it ends after {found} characters, and {missing} or more are missing."
    Damaged "damaged" "The text is damaged: its contents do not match its check digits or its format."
    BadMove "bad-move" "Move {move} of the game cannot be played."
    BadJson "bad-json" "The saved board is not valid JSON at line {line}, column {column}."
    BadField "bad-field" "The saved board has a missing or wrong “{field}”."
    VerseHeader "verse-header" "A 2048Verse replay starts with a size from 2x2 to 8x8, as in “4x4-1_”, not “{found}”."
    VerseOldForm "verse-old-form" "This 2048Verse replay is in the old form that starts with “replay”, which is not supported."
    VerseCut "verse-cut" "Record {record} of the replay is cut short."
    VerseDigit "verse-digit" "Record {record} of the replay holds “{found}”, which is not one of its digits."
    VerseMove "verse-move" "Record {record} of the replay makes a move that changes nothing."
    VerseValue "verse-value" "Record {record} of the replay spawns a tile that is not a 2 or a 4."
    VerseCell "verse-cell" "Record {record} of the replay spawns on a tile or off the board."
    VerseUnfit "verse-unfit" "A 2048Verse replay holds only a classic game that starts with two tiles of 2 or 4."
    NotSaved "not-saved" "The browser's storage is blocked or full, so games may not be saved. You can play on, and a backup keeps them."
    SaveUnreadable "save-unreadable" "Some saved data could not be read. It has been kept aside, unchanged."
    SaveNewer "save-newer" "Your saved game is from a newer Flag 2048 and is left untouched. Reload to update: until then nothing is saved."
    CarryFailed "carry-failed" "A game of another 2048 on this site could not be read, and is left as it was."
    GameGone "game-gone" "That game's moves are no longer stored."
    EscortNeedsGuard "escort-needs-guard" "escort takes on or off, but only when guard is on."
    CountdownNeedsFlagAway "countdown-needs-flag-away" "countdown needs a board whose guarded flag is away from the top-left corner."
    BadChallenge "bad-challenge" "beat takes a whole number, or none in a battle, and needs a seed beside it. The link has “{found}”."
    MovesChanged "moves-changed" "Your friend's moves were cut or changed on their way, so they are left out. The tiles are right, and the figure stands."
    MovesDiffer "moves-differ" "Your friend's moves don't give the figure in the link, so they are left out."
    TooManyMoves "too-many-moves" "A link carries at most 2,000 moves, so your friend's are left out. The figure stands."
    KeySlip "key-slip" "The link has “{found}”, which was passed over. Was it meant to be “{key}”?"
    MoveLimit "move-limit" "This game has reached 2,000,000 moves, the most that a saved game can hold."
    BadDate "bad-date" "“{found}” is no date of the calendar. One is written as in 2026-01-31."
    CaughtUp "caught-up" "You played on in another tab, so this one has caught up. No game is lost."
    LinkCutShort "link-cut-short" "The link is cut short. Copy all of it, from its start to “&end”, or ask for it again."
    LinkChanged "link-changed" "The link was changed on its way, so it would deal other tiles. Ask for it again."
    LinkDoubtful "link-doubtful" "The link may be cut short or run into other text, near “{found}”. If this is not the game you expected, ask for it again."
    LinkUnclear "link-unclear" "The link was changed on its way or has run into other text, near “{found}”, so it could deal other tiles. Paste the link alone, or ask for it again."
    LinkHasNoBoard "link-has-no-board" "This link deals a new game, and holds no position to edit."
    SeveralGames "several-games" "The text holds more than one game or backup. Paste just the one that you want."
    NotInBattle "not-in-battle" "{key} can't be chosen in a battle, which has its own rules for the flag."
    NeedsBattle "needs-battle" "{key} takes {takes}, but only with mode battle."
    GoalNeedsDeal "goal-needs-deal" "goal can't be chosen with a board: the number on its enemy flag is the goal."
    NeedsBoard "needs-board" "{key} needs a battle with a board. In a puzzle nothing lands, so it takes no elapsed, next-enemy or queue."
    GroundNeedsDeal "ground-needs-deal" "ground can't be chosen with a board: it deals one. For enemies that land as on ground, give the first as next-enemy."
    PrisonersNeedLandings "prisoners-need-landings" "prisoners can't be chosen in a puzzle, where nothing lands."
    QueueNeedsPrisoners "queue-needs-prisoners" "queue holds prisoners, so it needs prisoners=on."
    BattleTooSmall "battle-too-small" "A dealt battle takes a board of 16 cells or more, not {size}."
    PieceNeedsBattle "piece-needs-battle" "board has “{found}”, which only a battle takes. A battle needs an enemy flag, such as EF128."
    BattleFlags "battle-flags" "A battle's board takes exactly one enemy flag, such as EF128, and at most one flag of yours."
    BattleWon "battle-won" "This battle is won, so it has no position to play on from."
    UnknownLevel "unknown-level" "There is no level “{found}”."
    UnknownDrill "unknown-drill" "There is no drill “{found}”. They are numbered from 1 to {last}."
    DailyTooOld "daily-too-old" "There is no daily for {date}. The first is that of 2026-01-01."
    DailyNotYet "daily-not-yet" "The daily of {date} can be played from {opens}."
    BadLevel "bad-level" "levels.txt has a bad line: “{found}”."
}

/// A refusal that names its cause.
///
/// ```
/// let error = flag2048::Game::new("fours=20").unwrap_err();
/// assert_eq!(error.kind(), flag2048::ErrorKind::BadValue);
/// assert_eq!(error.detail("key"), Some("fours"));
/// assert_eq!(error.to_string(), "fours takes 10 or 50, not “20”.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Parts>);

/// Boxed, since a small `Result` takes less code at every `?`.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    kind: ErrorKind,
    details: Vec<(&'static str, String)>,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// How much of a user's own text a message quotes.
const QUOTE_LIMIT: usize = 40;

impl Error {
    /// Which kind of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Every detail, as a name and its text.
    pub fn details(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.details.iter().map(|(name, text)| (*name, text.as_str()))
    }

    /// One detail, by the name it has in the kind's sentence.
    pub fn detail(&self, name: &str) -> Option<&str> {
        self.details().find(|(given, _)| *given == name).map(|(_, text)| text)
    }

    pub(crate) fn with(mut self, name: &'static str, text: &str) -> Self {
        self.0.details.push((name, text.to_owned()));
        self
    }

    pub(crate) fn number(self, name: &'static str, number: usize) -> Self {
        self.with(name, &number.to_string())
    }

    /// Adds a user's text, shortened so that a pasted page can't become the message.
    pub(crate) fn quote(self, name: &'static str, text: &str) -> Self {
        let mut short: String =
            text.chars().take(QUOTE_LIMIT).map(|c| if c < ' ' { ' ' } else { c }).collect();
        if text.chars().nth(QUOTE_LIMIT).is_some() {
            short.push('…');
        }
        self.with(name, &short)
    }
}

impl ErrorKind {
    /// The names of the details that its sentence shows.
    #[doc(hidden)]
    pub fn detail_names(self) -> impl Iterator<Item = &'static str> {
        self.sentence().split(['{', '}']).skip(1).step_by(2)
    }

    pub(crate) fn error(self) -> Error {
        Error(Box::new(Parts { kind: self, details: Vec::new() }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Split at its braces, a sentence is words and details' names by turns.
        for (index, part) in self.kind().sentence().split(['{', '}']).enumerate() {
            f.write_str(if index % 2 == 0 { part } else { self.detail(part).unwrap_or_default() })?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
