//! What sentences are made from: names for rules, the digits of figures, and the parts that any
//! finding's words may need.

pub(crate) mod left_out;
pub(crate) mod naming;
pub(crate) mod phrases;
pub(crate) mod sentence;
pub(crate) mod spelling;
pub(crate) mod wording;
