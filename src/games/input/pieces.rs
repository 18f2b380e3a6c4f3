//! What the readers need to know of a game's coins or cards.

use super::grid::Cell;
use crate::base::message::Message;

/// What a game needs to say about the things that its players hold.
pub(crate) struct Pieces {
    /// All that one player holds, such as `army`.
    pub noun: &'static str,
    /// One of the things, such as `coin`.
    pub piece: &'static str,
    /// How many of them a text is, if it is nothing else.
    pub count: fn(&str) -> Option<usize>,
    /// How one of them is written, if that does not mix with every other way.
    pub notation: fn(&str) -> Option<Notation>,
    /// The text of a cell as it would be typed. It is also given the file's delimiter.
    pub as_typed: fn(&str, u8) -> String,
    /// What else a user may have meant by a second group of pieces, and how to write that.
    pub other_meaning: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notation {
    Letters,
    Numbers,
}

impl Pieces {
    pub(super) fn are_in(&self, cell: &Cell) -> bool {
        (self.count)(cell.text()).is_some()
    }

    pub(super) fn is_one(&self, cell: &Cell) -> bool {
        (self.count)(cell.text()) == Some(1)
    }

    /// Refuses a number like `23` beside lettered cards, where it could only be split in two.
    pub(super) fn refuse_mixed(&self, held: &[Vec<&Cell>; 2]) -> Result<(), Message> {
        let first_in = |notation| {
            held.iter().flatten().find(|cell| (self.notation)(cell.text()) == Some(notation))
        };
        let (Some(number), Some(lettered)) =
            (first_in(Notation::Numbers), first_in(Notation::Letters))
        else {
            return Ok(());
        };
        let piece = self.piece;
        Err(number
            .blame(format!("is no {piece} beside a lettered one like `{}`", lettered.text()))
            .remedy(format!("take it out, or give each {piece} a cell")))
    }
}
