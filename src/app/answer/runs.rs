//! All the steps from a new or resumed run to its tables, as every front end takes them.

use super::{Options, Watch, draw_seed, drawn_notice, solve};
use crate::app::question::Question;
use crate::base::error::Result;
use crate::base::message::{Message, text};
use crate::base::task::Status;
use crate::base::words::{counted, decimal};
use crate::engine::Shard;
use crate::games::TableName;
use crate::run::Run;
use crate::store::{
    Before, Folder, {self},
};
use crate::table::CsvStyle;
use std::path::{Path, PathBuf};

/// A run that looks set to need more memory gets a warning.
const MANY_BYTES: f64 = 1e9;

/// Where a run is saved and its tables are written.
pub(crate) struct Out {
    pub folder: Folder,
    pub style: CsvStyle,
}

/// The run that a question asks for, with whatever the folder at `out` holds of it.
pub(crate) fn take_up(
    question: &Question,
    options: Options,
    out: Option<&Path>,
    force: bool,
    watch: &mut Watch<'_>,
) -> Result<(Run, Option<Folder>)> {
    watch.tell(question.notice());
    let mut run = question.run(draw_seed()?)?;
    let with = options.implementation()?;
    let mut folder = out.map(Folder::open).transpose()?;
    let drawn = run.experiment.method.seed().filter(|_| question.seed.is_none());
    let mut notice = drawn.map(drawn_notice);
    // The same command must find its run again, so a seed drawn earlier is tried first.
    if let Some(folder) = drawn.and(folder.as_ref())
        && let Ok(Some(saved)) = folder.saved_run()
        && let Some(seed) = saved.experiment.method.seed()
    {
        let again = question.run(seed)?;
        if !force || folder.furthest_within(&again, Some(saved)).is_some() {
            run = again;
            notice = Some(Message::note(text![
                "Using the seed {seed} of the run that was saved there."
            ]));
        }
    }
    run.with = with;
    if let Some(folder) = &mut folder {
        run = resume(run, folder, force, watch)?;
    }
    watch.tell(notice);
    Ok((run, folder))
}

/// The whole run of some shards, and the folder that is ready for it.
pub(crate) fn take_in(
    shards: &[PathBuf],
    table: TableName,
    out: &Path,
    force: bool,
    watch: &mut Watch<'_>,
) -> Result<(Run, Folder)> {
    let mut run = watch.supervise(|| store::add_up(shards))???;
    run.check_table(table)?;
    run.request(table);
    let mut folder = Folder::open(out)?;
    watch.supervise(|| folder.prepare_for(&run, force))??;
    Ok((run, folder))
}

/// Takes up what the folder holds of this run, and says how far that had come.
fn resume(run: Run, folder: &mut Folder, force: bool, watch: &mut Watch<'_>) -> Result<Run> {
    let run = watch.supervise(|| folder.resume(run, force))??;
    watch.tell(folder.notices.drain(..));
    let (progress, path) = (run.progress(), folder.path().display());
    let notice = match folder.before() {
        Before::Nothing | Before::Other if progress.games == 0 => return Ok(run),
        Before::Overgrown => format!("Going back to the run that {path} held before it grew."),
        Before::Smaller if run.is_finished() => format!(
            "The run in {path} has all that is asked for, so only its tables are written anew."
        ),
        Before::Smaller => {
            format!("Keeping what the run in {path} has played, and playing the rest.")
        }
        _ if !run.is_finished() => {
            let (percent, games) = ((1000.0 * progress.fraction).floor() / 10.0, progress.games);
            format!("Resuming the run in {path} from {percent:.1}% ({}).", counted(games, "game"))
        }
        _ if folder.lacks_tables_of(&run) => {
            format!("The run in {path} has nothing to play, and only its tables are left to write.")
        }
        _ => format!("The run in {path} is already finished, so there is nothing to play."),
    };
    watch.tell([Message::note(notice)]);
    Ok(run)
}

/// Solves, plays and writes, and returns the number of tables written.
///
/// Without a folder, the solutions are worked out only if `needs_summary`.
pub(crate) fn carry_out(
    run: &mut Run,
    options: Options,
    mut out: Option<&mut Out>,
    needs_summary: bool,
    watch: &mut Watch<'_>,
) -> Result<usize> {
    run.with = options.implementation()?;
    let bytes: f64 = run.workloads.iter().map(|workload| workload.bytes).sum();
    if bytes > MANY_BYTES && !run.is_finished() {
        let cause =
            format!("this run looks set to need about {} GB of memory", decimal(bytes / 1e9, 1));
        watch
            .tell([Message::warning(cause)
                .remedy(text!["fewer combinations at a time would need less"])]);
    }
    let mut folder = out.as_deref_mut().map(|out| &mut out.folder);
    if let Some(folder) = &mut folder {
        folder.save_before_tables(run)?;
        watch.tell(folder.notices.drain(..));
    }
    if run.shard == Shard::WHOLE && (needs_summary || folder.is_some()) {
        solve(run, folder.as_deref_mut(), watch)?;
    }
    if !run.is_finished() {
        run.play_and_save(
            watch.threads,
            folder,
            Folder::save_before_tables,
            |progress, folder| {
                watch.tell(folder.into_iter().flat_map(|folder| folder.notices.drain(..)));
                let (fraction, games) = (progress.fraction, Some(progress.games));
                watch.show(Status { activity: "Playing".into(), fraction, games, part: None })
            },
        )?;
    }
    let Some(Out { folder, style }) = out.filter(|_| run.is_complete()) else { return Ok(0) };
    let tables = watch.supervise(|| folder.write(run, *style))??;
    watch.tell(folder.notices.drain(..));
    watch.tell(tables.iter().filter_map(|(path, rows)| CsvStyle::warning(path.display(), *rows)));
    Ok(tables.len())
}
