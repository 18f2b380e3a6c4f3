//! Whether a run may take the place of the one that is saved in a folder.

use crate::base::error::{Error, Result};
use crate::base::mention::{Mention, using_force, value};
use crate::base::message::{Kind, Message, Text, text};
use crate::engine::{Method, Shard};
use crate::run::Run;
use crate::run::growth;
use crate::store::run_file::{BEFORE_GROWING, Saved};
use std::path::Path;

/// What a folder held when a run came to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Predecessor {
    Nothing,
    /// An earlier state of the same run.
    Same,
    /// A run whose games the new one has.
    Smaller,
    /// An unfinished run that grew from the new one, which is now going back.
    UnfinishedGrowth,
    /// Anything else, which only `--force` replaces.
    Other,
}

/// How a run may come to a folder that holds another.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Permission {
    /// It has not taken over the folder's games, so it may replace only itself.
    SameRun,
    Grow,
    Force,
}

/// Says how `run` stands to the run that is saved in `folder`, or why it may not take its place.
pub(super) fn test(
    folder: &Path,
    saved: &Saved,
    run: &Run,
    permission: Permission,
) -> Result<Predecessor> {
    let Some(difference) = difference(&saved.run, run) else { return Ok(Predecessor::Same) };
    if permission == Permission::Force {
        return Ok(Predecessor::Other);
    }
    if permission == Permission::Grow && growth::includes(run, &saved.run) {
        return Ok(Predecessor::Smaller);
    }
    let before_growing = Saved::load(folder, BEFORE_GROWING).ok().filter(|_| !saved.is_finished);
    let before_growing = before_growing.map(|saved| saved.run);
    let is_going_back = before_growing.as_ref().is_some_and(|first| {
        first.shard == run.shard && first.experiment.difference_in_games(&run.experiment).is_none()
    });
    if permission == Permission::Grow && is_going_back {
        return Ok(Predecessor::UnfinishedGrowth);
    }
    Err(refusal(folder, &saved.run, run, difference, before_growing.as_ref()))
}

fn difference(saved: &Run, run: &Run) -> Option<&'static str> {
    let other_shard = (saved.shard != run.shard).then_some("another shard");
    saved.experiment.difference(&run.experiment).or(other_shard)
}

fn command_of(run: &Run) -> Mention {
    let shard = (run.shard != Shard::WHOLE).then(|| value("shard", run.shard));
    Mention::Call(run.experiment.calls().swap_remove(0).with_settings(shard))
}

fn refusal(
    folder: &Path,
    saved: &Run,
    run: &Run,
    difference: &str,
    before_growing: Option<&Run>,
) -> Error {
    let mut cause = text!["holds a different run, with {difference}"];
    let mut remedy = Text::default();
    if growth::moves_combinations_of(run, saved) {
        cause = text![
            "holds a shard that cannot grow into this one, since the combinations that it has played would stand at other places in the sweep, and so fall to other shards"
        ];
        remedy = text!["merge the shards first and grow the whole run, or "];
    } else if let Method::Sample { games, seed } = run.experiment.method
        && saved.experiment.method.seed() == Some(seed)
        && !saved.is_finished()
        && games < growth::games_reached(saved)
    {
        remedy =
            text!["finish it at ", value("games", growth::games_reached(saved)), " or more, or "];
    }
    if let Some(first) = before_growing {
        remedy =
            text![remedy, "go back to the run that it grew from (", command_of(first), "), or "];
    }
    let cause = text![cause, " (", command_of(saved), ")"];
    let remedy =
        text![remedy, using_force(), " to replace it, or choose another ", Mention::Setting("out")];
    Error::unusable(folder, Message::new(Kind::Mistake, cause).remedy(remedy))
}
