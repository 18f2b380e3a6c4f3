//! Watches a run: draws the progress bar, and stops it on Ctrl-C or SIGTERM.

use super::console::Failure;
use crate::{Folder, Options, Progress, Run};
use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The exit status after a signal.
pub const INTERRUPTED: u8 = 130;

/// Work that is over sooner shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(400);
const BAR_STEPS: u64 = 10_000;

pub struct Watcher {
    /// While nothing is being played there is nothing to save, and a signal ends the process at once.
    is_idle: Arc<AtomicBool>,
    stop: Arc<AtomicBool>,
    quiet: bool,
}

impl Watcher {
    pub fn new(quiet: bool) -> Result<Self, Failure> {
        let watcher = Self { is_idle: Arc::new(true.into()), stop: Arc::default(), quiet };
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_shutdown(
                signal,
                INTERRUPTED.into(),
                Arc::clone(&watcher.is_idle),
            )
            .and_then(|_| flag::register(signal, Arc::clone(&watcher.stop)))
            .map_err(|error| Failure::System(format!("cannot listen for Ctrl-C: {error}")))?;
        }
        Ok(watcher)
    }

    pub fn was_interrupted(&self) -> bool {
        self.stop.load(Ordering::SeqCst)
    }

    /// Plays until the run is finished or a signal comes.
    pub fn play(
        &self,
        label: &str,
        run: &mut Run,
        options: Options,
        folder: Option<&mut Folder>,
    ) -> Result<(), Failure> {
        let (started, before) = (Instant::now(), run.progress());
        let mut bar = None;
        self.is_idle.store(false, Ordering::SeqCst);
        let played = run.play(options, folder, |progress| {
            if !self.quiet && started.elapsed() > BAR_DELAY {
                let bar = bar.get_or_insert_with(|| new_bar(label));
                bar.set_position((progress.fraction * BAR_STEPS as f64) as u64);
                bar.set_message(pace(before, progress, started.elapsed()));
            }
            if self.was_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        // Some supervisors send their signal twice. The second must not cut short the parting words.
        self.is_idle.store(!self.was_interrupted() || run.is_finished(), Ordering::SeqCst);
        bar.inspect(ProgressBar::finish_and_clear);
        Ok(played?)
    }
}

/// It is drawn only if standard error is a terminal.
fn new_bar(label: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix}{wide_bar} {percent:>3}%  {msg:44}")
        .expect("the template is valid");
    ProgressBar::new(BAR_STEPS).with_style(style).with_prefix(label.to_owned())
}

/// The rate and the time left, judged from this sitting alone.
fn pace(before: Progress, now: Progress, elapsed: Duration) -> String {
    let rate = (now.games - before.games) as f64 / elapsed.as_secs_f64();
    let rate =
        match [(1e9, "billion"), (1e6, "million")].into_iter().find(|&(unit, _)| rate >= unit) {
            Some((unit, name)) => format!("{:.1} {name}", rate / unit),
            None => HumanCount(rate as u64).to_string(),
        };
    let seconds_left =
        elapsed.as_secs_f64() * (1.0 - now.fraction) / (now.fraction - before.fraction);
    match Duration::try_from_secs_f64(seconds_left) {
        Ok(left) => format!("{rate} games/s, {} left", HumanDuration(left)),
        Err(_) => "starting".to_owned(),
    }
}
