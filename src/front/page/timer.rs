//! Sends news of work as it goes, or a warning if it is too long to do unasked.

use super::Browser;
use crate::base::task::{Control, Status};
use crate::base::words::format_duration;
use serde_json::{Value as Json, json};
use std::sync::{Arc, Mutex};

/// The seconds between two reports of progress.
pub(super) const BETWEEN_NEWS: f64 = 0.25;
/// Work that would take more seconds than this is not done unasked.
const PATIENCE: f64 = 15.0;

/// The pace is not trusted sooner, since a browser optimises code only once it has run.
const TRIAL: f64 = 0.6;

/// The page ends a worker that sends this.
fn too_long(seconds: f64) -> Json {
    json!({"kind": "long", "text": format!("This would take {} in this browser.", format_duration(seconds))})
}

struct Timer {
    activity: String,
    started: f64,
    next_news: f64,
    is_under_way: bool,
}

/// Makes a control that sends news at its checkpoints. It sends something even if it has no news, since
/// Safari ends a worker only as that sends.
pub(super) fn watch(browser: Browser, is_patient: bool) -> Arc<Control> {
    let start = move |activity: &str| Timer {
        activity: activity.into(),
        started: (browser.seconds)(),
        next_news: BETWEEN_NEWS,
        is_under_way: is_patient,
    };
    let timer = Mutex::new(start(""));
    Arc::new(Control::watched(move |status| {
        let mut timer = timer.lock().expect("a worker has one thread");
        if timer.activity != status.activity {
            *timer = start(&status.activity);
        }
        if let Some(news) = timer.news((browser.seconds)(), status) {
            browser.tell(&news);
        }
    }))
}

impl Timer {
    fn news(&mut self, now: f64, &Status { fraction, games, .. }: &Status) -> Option<Json> {
        let elapsed = now - self.started;
        if elapsed < self.next_news {
            return None;
        }
        self.next_news = elapsed + BETWEEN_NEWS;
        if fraction <= 0.0 {
            return Some(json!({"kind": "busy"}));
        }
        let whole = elapsed / fraction;
        if !self.is_under_way && whole > PATIENCE {
            return (elapsed > TRIAL).then(|| too_long(whole));
        }
        // Work that was let run for a while is not thrown away for slowing down.
        self.is_under_way |= elapsed > TRIAL;
        let left = format_duration((whole - elapsed).max(1.0));
        Some(json!({"kind": "progress", "fraction": fraction, "games": games, "left": left}))
    }
}
