//! Decides when to send news, and whether work is too long to start unasked.

use super::request::{Browser, Refusal};

/// In seconds, like all here.
const BETWEEN_NEWS: f64 = 0.1;
const PATIENCE: f64 = 15.0;

/// The pace is not trusted sooner, since a browser optimises code only once it has run.
const TRIAL: f64 = 0.6;

pub(super) struct Timer<'a> {
    browser: &'a dyn Browser,
    started: f64,
    next_news: f64,
    is_under_way: bool,
}

impl<'a> Timer<'a> {
    pub fn new(browser: &'a dyn Browser, is_patient: bool) -> Self {
        Self {
            browser,
            started: browser.seconds(),
            next_news: BETWEEN_NEWS,
            is_under_way: is_patient,
        }
    }

    /// The seconds that are left, if it is time for news.
    pub fn tick(&mut self, fraction: f64) -> Result<Option<f64>, Refusal> {
        let elapsed = self.browser.seconds() - self.started;
        if elapsed < self.next_news || fraction <= 0.0 {
            return Ok(None);
        }
        let whole = elapsed / fraction;
        self.is_under_way |= whole < PATIENCE;
        if !self.is_under_way {
            return if elapsed > TRIAL { Err(Refusal::Long(whole)) } else { Ok(None) };
        }
        self.next_news = elapsed + BETWEEN_NEWS;
        Ok(Some(whole - elapsed))
    }
}
