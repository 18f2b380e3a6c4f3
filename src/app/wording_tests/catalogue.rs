//! The catalogue has a real example of every template of sentence and title, beside its command.
//!
//! The commands are read from the catalogue itself, and all else in it is written from them.

use super::runs::run_of;
use crate::present::findings::outline::RunInFolder;
use crate::present::shown::{ShownFinding, show_runs};
use crate::present::words::sentence::Sentence;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const CATALOGUE: &str = "tests/data/catalogue.md";
const BEFORE_COMMAND: &str = "\n## warodds ";

/// The catalogue so far, and the templates that it has shown.
#[derive(Default)]
struct Catalogue {
    text: String,
    templates: BTreeSet<&'static str>,
}

impl Catalogue {
    fn add_command(&mut self, command: &str) {
        self.text += &format!("{BEFORE_COMMAND}{command}\n");
        let run = run_of(command);
        self.add_finding(&show_runs(&[RunInFolder::unsaved("", &run)], Default::default())[0].0);
    }

    /// Adds a finding's words whole, but of its small print and its later charts only what is new.
    fn add_finding(&mut self, ShownFinding { wording, charts, .. }: &ShownFinding) {
        self.text += &format!("\n**{}** {}\n\n", wording.question, wording.answer);
        if !wording.details.is_empty() {
            self.text += &format!("- Details: {}\n", wording.details);
        }
        let said = wording.answer.0.iter().chain(&wording.details.0).chain([&wording.question]);
        self.templates.extend(said.map(|sentence| sentence.template));
        for (place, chart) in charts.iter().enumerate() {
            if self.templates.insert(chart.claim.template) || place == 0 {
                self.text += &format!("- Title: {}\n", chart.title);
            }
        }
        let keys = charts.iter().flat_map(|chart| chart.notes.0.iter().chain(&chart.key.0));
        for sentence @ Sentence { template, .. } in wording.small_print.0.iter().chain(keys) {
            if self.templates.insert(template) {
                self.text += &format!("- Small print: {sentence}.\n");
            }
        }
    }
}

/// The template of every `say!` in or below a folder.
fn templates_in_source(path: &Path) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| templates_in_source(&entry.unwrap().path())).collect();
    }
    let code = fs::read_to_string(path).unwrap();
    code.split("say!(").skip(1).map(|call| call.split('"').nth(1).unwrap().to_owned()).collect()
}

#[test]
fn the_catalogue_is_what_is_said_and_lacks_no_template() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let committed = fs::read_to_string(root.join(CATALOGUE)).unwrap();
    let mut entries = committed.split(BEFORE_COMMAND);
    let mut catalogue = Catalogue { text: entries.next().unwrap().into(), ..Default::default() };
    for entry in entries {
        catalogue.add_command(entry.lines().next().unwrap());
    }
    if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
        fs::write(root.join(CATALOGUE), &catalogue.text).unwrap();
    } else {
        let mut lines = catalogue.text.lines().zip(committed.lines());
        assert_eq!(lines.find(|(said, kept)| said != kept), None, "see the top of {CATALOGUE}");
        assert_eq!(catalogue.text.len(), committed.len());
    }

    let mut templates = templates_in_source(&root.join("src/present"));
    assert!(templates.len() > 50);
    templates.retain(|template| !catalogue.templates.contains(template.as_str()));
    assert_eq!(templates, [""; 0], "{CATALOGUE} needs a command for each of these");
}
