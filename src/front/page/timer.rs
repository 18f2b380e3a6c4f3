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

/// The seconds for which work is tried before it is called too long.
const TRIAL: f64 = 2.0;

/// The page ends a worker that sends this.
fn too_long(seconds: f64) -> Json {
    json!({"kind": "long", "text": format!("This would take {} in this browser.", format_duration(seconds))})
}

/// How far some work had come, so many seconds after its start.
#[derive(Clone, Copy, Default)]
struct Mark {
    elapsed: f64,
    fraction: f64,
}

struct Forecast {
    activity: String,
    started: f64,
    marks: Vec<Mark>,
    next_news: f64,
    is_under_way: bool,
}

/// Makes a control that sends news at its checkpoints. It sends something even if it has no news, since
/// Safari ends a worker only as that sends.
pub(super) fn watch(browser: Browser, is_patient: bool) -> Arc<Control> {
    let start = move |activity: &str| Forecast {
        activity: activity.into(),
        started: (browser.seconds)(),
        marks: Vec::new(),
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

impl Forecast {
    fn news(&mut self, now: f64, &Status { fraction, games, .. }: &Status) -> Option<Json> {
        let elapsed = now - self.started;
        if elapsed < self.next_news {
            return None;
        }
        self.next_news = elapsed + BETWEEN_NEWS;
        let Some(left) = self.seconds_left(Mark { elapsed, fraction }) else {
            return Some(json!({"kind": "busy"}));
        };
        // Work that was let run for a while is not thrown away for slowing down.
        let is_tried = elapsed > TRIAL;
        if is_tried && !self.is_under_way {
            if elapsed + left > PATIENCE {
                return Some(too_long(elapsed + left));
            }
            self.is_under_way = true;
        }
        let left = is_tried.then(|| format_duration(left.max(1.0)));
        Some(json!({"kind": "progress", "fraction": fraction, "games": games, "left": left}))
    }

    /// Goes by the pace in the later half of the time so far. The start is several times slower, since
    /// a browser optimises code only once it has run, and a count first searches for its examples.
    fn seconds_left(&mut self, now: Mark) -> Option<f64> {
        let halfway = self.marks.iter().rfind(|mark| mark.elapsed <= now.elapsed / 2.0);
        let halfway = halfway.copied().unwrap_or_default();
        self.marks.push(now);
        let pace = (now.fraction - halfway.fraction) / (now.elapsed - halfway.elapsed);
        (pace > 0.0).then(|| (1.0 - now.fraction) / pace)
    }
}
