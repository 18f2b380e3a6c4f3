//! The workbook: the findings, native charts, and a sheet for each table that there is room for.

mod charts;
mod selection;
mod sheets;

use super::page::Content;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::task;
use crate::engine::map_ahead;
use crate::present::report::Collection;
use crate::present::words::sentence::Paragraph;
use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, Url, Workbook, Worksheet, XlsxError,
};
use selection::Candidate;
use std::collections::HashSet;
use std::io::Cursor;
use zip::ZipArchive;
use zip::result::ZipResult;

const MOST_NAME_CHARACTERS: usize = 31;

/// The widths of the first sheet's columns, in characters: the game, the question and the answer.
const WIDTHS: [usize; 3] = [24, 32, 100];
const POINTS_IN_A_LINE: f64 = 15.0;
/// The most lines in a row. Excel allows no higher one.
const MOST_LINES: usize = 25;

/// Builds the workbook, and adds a notice for each table that it leaves out.
pub(super) fn build(
    collection: &Collection,
    content: &Content,
    notices: &mut Vec<Message>,
) -> Result<Vec<u8>> {
    let tables = selection::choose(collection);
    for Candidate { source, table, omission, .. } in &tables {
        if let Some(omission) = omission {
            let path = source.path.join(table.file_name());
            let notice =
                format!("{} is left out of the workbook {}.", path.display(), omission.reason());
            notices.push(Message::note(notice));
        }
    }
    fill(&tables, content).map_err(|error| Error::Io {
        action: "build the workbook".into(),
        source: std::io::Error::other(error),
    })
}

fn fill(tables: &[Candidate<'_>], content: &Content) -> Result<Vec<u8>, XlsxError> {
    let mut taken = HashSet::new();
    let name = |chosen: &Candidate<'_>| {
        sheet_name(&chosen.source.name, &chosen.table.to_string(), &mut taken)
    };
    let names: Vec<String> = tables.iter().map(name).collect();

    let mut workbook = Workbook::new();
    // The date would otherwise be the only thing to differ between two workbooks of the same runs.
    let date = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
    let mut front = findings_sheet(content)?;
    list_tables(&mut front, content.sections.len() as u32 + 1, tables, &names)?;
    workbook.push_worksheet(front);
    workbook.push_worksheet(charts::sheet(content.charts())?);
    let included = tables.iter().zip(&names).filter(|(chosen, _)| chosen.omission.is_none());
    let filled = map_ahead(included, |(chosen, name)| {
        task::begin(format!("Filling the sheet {name}"));
        chosen.source.table(chosen.table).map(|table| sheets::of_table(table, name))
    });
    for sheet in filled.flatten() {
        workbook.push_worksheet(sheet?);
    }
    task::begin("Packing the workbook".into());
    let mut packed = workbook.save_to_buffer()?;
    hide_platform(&mut packed)?;
    Ok(packed)
}

/// An archive notes for each of its files which system packed it. They all get the number for Unix, so
/// that a workbook has the same bytes on Windows.
fn hide_platform(packed: &mut [u8]) -> ZipResult<()> {
    const SYSTEM_IN_HEADER: usize = 5;
    const UNIX: u8 = 3;
    let mut archive = ZipArchive::new(Cursor::new(&*packed))?;
    let mut headers = Vec::new();
    for file in 0..archive.len() {
        headers.push(archive.by_index_raw(file)?.central_header_start() as usize);
    }
    for header in headers {
        packed[header + SYSTEM_IN_HEADER] = UNIX;
    }
    Ok(())
}

fn bold() -> Format {
    Format::new().set_bold().set_align(FormatAlign::Top)
}

/// The first sheet, with a row for each finding.
fn findings_sheet(content: &Content) -> Result<Worksheet, XlsxError> {
    let wrapped = Format::new().set_text_wrap().set_align(FormatAlign::Top);
    let mut sheet = Worksheet::new();
    sheet.set_name("Findings")?;
    for (column, width) in (0..).zip(WIDTHS) {
        sheet.set_column_width(column, width as f64)?;
    }
    for (row, section) in (0..).zip(&content.sections) {
        let wording = &section.shown.wording;
        let parts = [&wording.answer, &wording.details, &wording.basis];
        let answer =
            Paragraph::from_iter(parts.into_iter().flat_map(|part| part.0.clone())).to_string();
        let question = wording.question.to_string();
        sheet.write_string_with_format(row, 0, section.shown.terms.title, &bold())?;
        sheet.write_string_with_format(row, 1, &question, &wrapped.clone().set_bold())?;
        sheet.write_string_with_format(row, 2, &answer, &wrapped)?;
        // Wrapping leaves a few characters of each line unused.
        let full_lines = (question.len() / (WIDTHS[1] - 4)).max(answer.len() / (WIDTHS[2] - 5));
        sheet.set_row_height(row, POINTS_IN_A_LINE * (full_lines + 2).min(MOST_LINES) as f64)?;
    }
    Ok(sheet)
}

/// Lists every table below a heading in `first_row`, with a link to its sheet or why it has none.
fn list_tables(
    sheet: &mut Worksheet,
    first_row: u32,
    tables: &[Candidate<'_>],
    names: &[String],
) -> Result<(), XlsxError> {
    sheet.write_row_with_format(
        first_row,
        0,
        ["Run", "Sheet", "Command that repeats it"],
        &bold(),
    )?;
    for (row, (Candidate { source, table, omission, .. }, name)) in
        (first_row + 1..).zip(tables.iter().zip(names))
    {
        sheet.write_string(row, 0, &source.name)?;
        match omission {
            Some(omission) => {
                sheet.write_string(row, 1, format!("{table}: left out {}", omission.reason()))?
            }
            None => {
                sheet.write_url(row, 1, Url::new(format!("internal:'{name}'!A1")).set_text(name))?
            }
        };
        let call = &source.run.experiment.calls()[0];
        sheet.write_string(row, 2, format!("{call} --table {table}"))?;
    }
    Ok(())
}

/// A sheet's name is short, unique in any letter case, and free of what a formula would read.
fn sheet_name(run: &str, table: &str, taken: &mut HashSet<String>) -> String {
    let run = run.replace(|character: char| !character.is_alphanumeric() && character != ' ', "-");
    let candidates = (1..).map(|attempt| {
        let end = if attempt == 1 { format!(" {table}") } else { format!(" {table} {attempt}") };
        let mut room = MOST_NAME_CHARACTERS - end.len();
        let fits = |character: &char| {
            room.checked_sub(character.len_utf16()).map(|left| room = left).is_some()
        };
        let start: String = run.trim_start_matches(['-', ' ']).chars().take_while(fits).collect();
        (start + &end).trim_start().to_owned()
    });
    candidates
        .into_iter()
        .find(|name| taken.insert(name.to_lowercase()))
        .expect("numbers do not run out")
}
