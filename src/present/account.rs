//! What every front end shows of a finding.

/// A finding, worded.
pub(crate) struct Account {
    pub question: String,
    /// Whole without the rest.
    pub answer: String,
    pub details: Vec<String>,
    /// How the figures were found, and under which fixed rules.
    pub basis: String,
}
