//! The terminal during the work: its notes, its progress bar, and the stop on Ctrl-C or SIGTERM.

use crate::app::answer;
use crate::app::answer::{Observer, Pace, Watch};
use crate::app::question::Question;
use crate::base::error::Error;
use crate::base::failure::Failure;
use crate::base::message::Message;
use crate::base::task::Status;
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// Writes a line to standard error. Unlike `eprintln!` it does not panic when that is closed.
macro_rules! note {
    ($($message:tt)+) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($message)+);
    }};
}
pub(super) use note;

/// The exit status after a signal.
pub const INTERRUPTED: u8 = 130;

/// Work that is over sooner shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(400);
const BAR_STEPS: u64 = 10_000;

/// Work that has nothing to save and does not stop, as on a full pipe, is abandoned after this long.
const PATIENCE: Duration = Duration::from_millis(300);

/// Whether a signal to stop has come.
static IS_SIGNALLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Does `work` under the bar, which is gone afterwards. From now on a signal ends the process only by
/// way of such work, so that a second one cannot cut short a save or the parting words.
pub fn watched<T>(
    question: &Question,
    quiet: bool,
    work: impl FnOnce(&mut Watch<'_>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    for signal in [SIGINT, SIGTERM] {
        flag::register(signal, Arc::clone(&IS_SIGNALLED))
            .map_err(|source| Error::Io { action: "listen for Ctrl-C".into(), source })?;
    }
    let bar_from = (!quiet).then(|| Instant::now() + BAR_DELAY);
    let mut terminal = Terminal { stopped: None, bar_from, bar: None };
    let done = work(&mut answer::new_watch(question, &mut terminal));
    terminal.clear();
    done
}

struct Terminal {
    stopped: Option<Instant>,
    /// The moment from which the bar is drawn, if it is drawn at all.
    bar_from: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Terminal {
    fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

impl Observer for Terminal {
    fn progress(&mut self, status: &Status, pace: Pace) -> ControlFlow<()> {
        if IS_SIGNALLED.load(Ordering::SeqCst) {
            self.clear();
            if self.stopped.get_or_insert_with(Instant::now).elapsed() > PATIENCE {
                note!("Interrupted.");
                std::process::exit(INTERRUPTED.into());
            }
            return ControlFlow::Break(());
        }
        if self.bar_from.is_some_and(|from| Instant::now() > from) {
            let bar = self.bar.get_or_insert_with(new_bar);
            bar.set_position((status.fraction * BAR_STEPS as f64) as u64);
            bar.set_prefix(status.activity.clone());
            bar.set_message(pace.to_string());
        }
        ControlFlow::Continue(())
    }

    fn notice(&mut self, text: &Message) {
        self.clear();
        note!("{text}");
    }
}

/// Makes the progress bar, which is drawn only if standard error is a terminal.
fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent:>3}%  {msg}")
        .expect("the template is valid");
    ProgressBar::new(BAR_STEPS).with_style(style)
}
