//! Runs the command in a scratch folder, and reads what it writes.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Under an emulator, the program as built for the host. Only the fastest kernel is then worth emulating.
pub fn native_program() -> Option<String> {
    std::env::var("WARODDS_TEST_NATIVE").ok()
}

pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<std::process::Output> for Finished {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Finished {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self
    }

    /// Exit status 2, nothing on standard output, and a message with all of `causes`.
    #[track_caller]
    pub fn refused(self, causes: &[&str]) {
        assert_eq!((self.code, self.out.as_str()), (Some(2), ""), "{}", self.err);
        assert!(
            causes.iter().all(|cause| self.err.contains(cause)),
            "{causes:?} not in: {}",
            self.err
        );
    }

    /// Success, with all of `words` on standard error.
    #[track_caller]
    pub fn told(self, words: &[&str]) -> Self {
        assert!(words.iter().all(|word| self.err.contains(word)), "{words:?} not in: {}", self.err);
        self.ok()
    }

    /// Standard output with its lines joined, so that a sentence can be looked for.
    #[track_caller]
    pub fn prose(self) -> String {
        Vec::from_iter(self.ok().out.split_whitespace()).join(" ")
    }

    #[track_caller]
    pub fn last_line(self) -> String {
        self.ok().out.lines().last().unwrap().to_owned()
    }
}

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Every file directly in a folder, with its bytes.
    pub fn files(&self, folder: &str) -> Files {
        let entries = fs::read_dir(self.path(folder))
            .unwrap()
            .map(Result::unwrap)
            .filter(|entry| entry.path().is_file());
        entries
            .map(|entry| {
                (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
            })
            .collect()
    }

    /// The names of those files but for the record, with spaces between.
    pub fn listing(&self, folder: &str) -> String {
        let names = self.files(folder).into_keys().filter(|name| name != ".warodds.record");
        names.collect::<Vec<_>>().join(" ")
    }

    /// Every file in or below a folder, by its path from there.
    pub fn files_below(&self, folder: &str) -> Files {
        files_below(&self.path(folder))
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        // For another CPU, cargo starts only the test itself under the emulator.
        let emulator = std::env::var("WARODDS_TEST_EMULATOR").ok();
        let program = env!("CARGO_BIN_EXE_warodds");
        let mut command = Command::new(emulator.as_deref().unwrap_or(program));
        command.args(emulator.map(|_| program));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// [`Scratch::run`], but never under an emulator.
    pub fn run_natively(&self, arguments: &str) -> Finished {
        let Some(program) = native_program() else { return self.run(arguments) };
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&self.0).output().unwrap().into()
    }

    pub fn run(&self, arguments: &str) -> Finished {
        self.command(arguments).output().unwrap().into()
    }
}

/// The bytes of each file, by its name.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn files_below(folder: &Path) -> Files {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let below = files_below(&entry.path()).into_iter();
            files.extend(below.map(|(file, bytes)| (format!("{name}/{file}"), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

pub fn warodds(arguments: &str) -> Finished {
    Scratch::new().run(arguments)
}

pub fn with_input(arguments: &str, input: impl AsRef<[u8]>) -> Finished {
    let scratch = Scratch::new();
    let mut child = scratch.command(arguments).stdin(Stdio::piped()).spawn().unwrap();
    // The command may rightly stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap().into()
}

pub type Row = BTreeMap<String, String>;

pub fn parse_csv(text: &str) -> Vec<Row> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// The rows that a command gives as CSV.
#[track_caller]
pub fn rows(arguments: &str) -> Vec<Row> {
    parse_csv(&warodds(&format!("{arguments} --format csv")).ok().out)
}

#[track_caller]
pub fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}

/// The titles of the charts in a report's README.
pub fn titles(readme: &str) -> Vec<&str> {
    readme.lines().filter_map(|line| Some(line.strip_prefix("![")?.split_once("](")?.0)).collect()
}
