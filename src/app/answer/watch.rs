//! Tells a front end how the work is going, and lets it stop that.

use super::mailbox::Mailbox;
use super::pool::run_in_pool;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::task::{Control, Status};
use crate::store::Unrecorded;
use indicatif::{HumanCount, HumanDuration};
use std::fmt;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// Work that looks set to take longer gets a warning.
const LONG: Duration = Duration::from_secs(3600);

/// A pace is not trusted with that warning before it has been kept up for this long.
const SETTLING: Duration = Duration::from_secs(1);

/// A front end.
pub trait Observer {
    /// Hears how far the work is, twenty times a second, and stops it by breaking. After a break it is
    /// called again only while work that has nothing to save winds down.
    fn progress(&mut self, status: &Status, pace: Pace) -> ControlFlow<()>;

    /// A line for the user.
    fn notice(&mut self, notice: &Message);
}

/// How fast an activity goes and how long it has left, judged from this sitting alone.
#[derive(Clone, Copy)]
pub struct Pace {
    time_left: Option<Duration>,
    games_per_second: Option<f64>,
}

/// A pace displays padded, so that a bar beside it keeps its length.
impl fmt::Display for Pace {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let left = self.time_left.map(|left| format!("{} left", HumanDuration(left)));
        let Some(rate) = self.games_per_second else {
            return write!(out, "{:16}", left.unwrap_or_default());
        };
        let rate = match [(1e9, "billion"), (1e6, "million")]
            .into_iter()
            .find(|&(unit, _)| rate >= unit)
        {
            Some((unit, name)) => format!("{:.1} {name}", rate / unit),
            None => HumanCount(rate as u64).to_string(),
        };
        write!(
            out,
            "{:39}",
            left.map_or("starting".to_owned(), |left| format!("{rate} games/s, {left}"))
        )
    }
}

/// An observer, and the pace of what it is watching.
pub struct Watch<'a> {
    observer: &'a mut dyn Observer,
    pub(super) threads: Option<usize>,
    /// Which of several runs is being worked on.
    pub(crate) subject: Option<&'static str>,
    start: (Instant, Status),
    has_warned: bool,
    /// The user is told of these once, when the work is over.
    pub(super) set_aside: Unrecorded,
}

impl<'a> Watch<'a> {
    /// Makes a watch whose work gets so many `threads`, or else as many as rayon chooses.
    pub(super) fn new(observer: &'a mut dyn Observer, threads: Option<usize>) -> Self {
        Self {
            observer,
            threads,
            subject: None,
            start: (Instant::now(), Status::default()),
            has_warned: false,
            set_aside: Unrecorded::default(),
        }
    }

    pub(crate) fn notify(&mut self, notices: impl IntoIterator<Item = Message>) {
        for notice in notices {
            self.observer.notice(&notice);
        }
    }

    /// Passes a status on to the observer. It fails with [`Error::Interrupted`] if the observer breaks.
    pub(super) fn show_progress(&mut self, mut status: Status) -> Result<()> {
        if let Some(subject) = self.subject {
            status.activity = format!("{subject}: {}", status.activity);
        }
        if status.activity != self.start.1.activity || status.fraction < self.start.1.fraction {
            self.start = (Instant::now(), status.clone());
        }
        let (started, first) = &self.start;
        let elapsed = started.elapsed();
        let share_left = (1.0 - status.fraction) / (status.fraction - first.fraction);
        let time_left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * share_left).ok();
        let played = status.games.zip(first.games).map(|(now, then)| now.saturating_sub(then));
        let games_per_second = played.map(|games| games as f64 / elapsed.as_secs_f64());
        if let Some(left) = time_left.filter(|&left| left > LONG && elapsed > SETTLING)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            let left = HumanDuration(left);
            self.notify([Message::warning(format!("at this pace it will take about {left}"))]);
        }
        match self.observer.progress(&status, Pace { time_left, games_per_second }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::Interrupted),
        }
    }

    /// Does work that reports through `task` in a rayon pool, and watches it.
    pub fn supervise<T: Send, E: From<Error> + Send>(
        &mut self,
        work: impl FnOnce() -> Result<T, E> + Send,
    ) -> Result<T, E> {
        let mut done = None;
        self.supervise_boxed(Box::new(|| done = Some(work())))?;
        done.expect("work that is not done is an error")
    }

    /// This is not generic, so that the pool is compiled once for all kinds of work.
    fn supervise_boxed(&mut self, work: Box<dyn FnOnce() + Send + '_>) -> Result<()> {
        let threads = self.threads;
        let show_status = |_, control: &Control| {
            let status = control.status().clone();
            // The observer goes on being called, so that it can give up work that does not stop.
            if self.show_progress(status).is_err() {
                control.stop();
            }
            Ok(())
        };
        run_in_pool(threads, |_: &Mailbox<()>| work(), show_status)
    }
}
