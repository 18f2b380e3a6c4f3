//! The public methods that need layers above their types.
//!
//! Every other method stands beside its type. These only pass the call on, and the crate itself must
//! not use them, or a layer could reach upwards unseen. Marking them as deprecated in the build of the
//! unit tests has the compiler hold to that.

use crate::base::error::Result;
use crate::games::TableName;
use crate::present::digest;
use crate::run::{Run, tables};
use crate::table::{Format, Table, format};
use std::io::{self, Write};

#[cfg_attr(test, deprecated = "call the function that this passes on to")]
impl Table<'_> {
    /// Writes the table and returns its number of rows. Give it a buffered writer.
    pub fn write(self, format: Format, mut out: impl Write) -> io::Result<u64> {
        format::write_table(self, format, &mut out)
    }
}

#[cfg_attr(test, deprecated = "call the function that this passes on to")]
impl Run {
    /// One table of a complete run.
    ///
    /// `positions`, `by-army` and `games` are played as they are read, and so need nothing to have been
    /// played before.
    pub fn table(&self, name: TableName) -> Result<Table<'_>> {
        tables::make(self, name)
    }

    /// A readable account of the results. That of an incomplete run says so in its first line.
    pub fn digest(&self) -> String {
        digest::of_run(self)
    }
}

/// The methods that need threads or files, which a browser lacks.
#[cfg(not(target_family = "wasm"))]
mod native {
    use crate::app::answer::play;
    use crate::base::error::Result;
    use crate::engine::{Options, Shard};
    use crate::run::{Experiment, Progress, Run};
    use crate::store::{Folder, run_file};
    use std::ops::ControlFlow;
    use std::path::Path;

    #[cfg_attr(test, deprecated = "call the function that this passes on to")]
    impl Run {
        /// Reads the `run.json` in a folder. A damaged one is an error, and is left as it is.
        pub fn load(folder: impl AsRef<Path>) -> Result<Self> {
            run_file::load(folder.as_ref())
        }

        /// Plays what is left, until it is finished or `watch`, called twenty times a second, breaks.
        ///
        /// With a folder, `run.json` is saved at the start, every few seconds and at the end.
        pub fn play(
            &mut self,
            options: Options,
            folder: Option<&mut Folder>,
            mut watch: impl FnMut(Progress) -> ControlFlow<()>,
        ) -> Result<()> {
            play::play(self, options, folder, &mut watch)
        }
    }

    #[cfg_attr(test, deprecated = "call the function that this passes on to")]
    impl Experiment {
        /// Plays it all on every core. [`Run`] offers progress, saving and shards.
        pub fn run(self) -> Result<Run> {
            let mut run = Run::new(self, Shard::WHOLE)?;
            play::play(&mut run, Options::default(), None, &mut |_| ControlFlow::Continue(()))?;
            Ok(run)
        }
    }
}
