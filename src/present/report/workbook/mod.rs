//! The workbook: the findings, native charts, and a sheet for each table of each game.

mod charts;
mod rows;
mod selection;
mod sheets;

use super::page::Content;
use super::study::StudyInReport;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::task;
use crate::engine::map_ahead;
use crate::games::Rules;
use crate::present::report::Collection;
use crate::present::study::Block;
use rows::{count_lines, height_of};
use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, Url, Workbook, Worksheet, XlsxError,
};
use selection::{Candidate, Omission};
use std::io::Cursor;
use zip::ZipArchive;
use zip::result::ZipResult;

/// The widths of the first sheet's columns, in characters: the game, the question and the answer.
const WIDTHS: [usize; 3] = [12, 36, 90];

/// Builds the workbook, and adds a notice for each table that a user would miss in it.
pub(super) fn build(
    collection: &Collection,
    content: &Content<'_>,
    notices: &mut Vec<Message>,
) -> Result<Vec<u8>> {
    let mut tables = selection::choose(collection);
    for Candidate { source, table, omission, .. } in &tables {
        if let Some(omission) = omission.filter(|&omission| omission != Omission::LongAndUnasked) {
            let path = source.path.join(table.file_name());
            let notice =
                format!("{} is left out of the workbook {}.", path.display(), omission.reason());
            notices.push(Message::note(notice));
        }
    }
    // The games come in the order of their findings, or in the study as they are listed.
    tables.sort_by_cached_key(|Candidate { source, table, .. }| {
        let terms = source.run.experiment.terms();
        let place = match content.study {
            Some(_) => Rules::usual().iter().position(|rules| rules.game().terms() == terms),
            None => content.sections.iter().position(|section| section.shown.terms == terms),
        };
        (place, *table as usize)
    });
    fill(&tables, content, collection.runs.len() > 1).map_err(|error| Error::Io {
        action: "build the workbook".into(),
        source: std::io::Error::other(error),
    })
}

fn fill(
    tables: &[Candidate<'_>],
    content: &Content<'_>,
    names_runs: bool,
) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // The date would otherwise be the only thing to differ between two workbooks of the same runs.
    let date = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
    workbook.push_worksheet(findings_sheet(content)?);
    workbook.push_worksheet(charts::sheet(content.charts())?);
    let included = Vec::from_iter(tables.iter().filter(|chosen| chosen.omission.is_none()));
    let alike = included.chunk_by(|one, other| one.sheet_name() == other.sheet_name());
    let filled = map_ahead(alike, |alike| {
        task::begin(format!("Filling the sheet {}", alike[0].sheet_name()));
        sheets::of_tables(alike, names_runs)
    });
    for sheet in filled {
        workbook.push_worksheet(sheet?);
    }
    workbook.push_worksheet(sources_sheet(tables)?);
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

/// The first sheet. It has the study's article, and a row for each other finding with one below it for its details and small print.
fn findings_sheet(content: &Content<'_>) -> Result<Worksheet, XlsxError> {
    let wrapped = Format::new().set_text_wrap().set_align(FormatAlign::Top);
    let small = wrapped.clone().set_font_color("#555555").set_font_size(9);
    let mut sheet = Worksheet::new();
    sheet.set_name("Findings")?.set_screen_gridlines(false);
    for (column, width) in (0..).zip(WIDTHS) {
        sheet.set_column_width(column, width as f64)?;
    }
    let first_row =
        content.study.as_ref().map_or(Ok(0), |study| write_article(&mut sheet, study))?;
    for (row, section) in (first_row..).step_by(2).zip(&content.sections) {
        let wording = &section.shown.wording;
        let question = wording.question.to_string();
        let answer = wording.answer.to_string();
        let further = wording.details.and(&wording.small_print).to_string();
        sheet.write_string_with_format(row, 0, section.shown.terms.title, &bold())?;
        sheet.write_string_with_format(row, 1, &question, &wrapped.clone().set_bold())?;
        sheet.write_string_with_format(row, 2, &answer, &wrapped)?;
        sheet.write_string_with_format(row + 1, 2, &further, &small)?;
        let lines = count_lines(&question, WIDTHS[1]).max(count_lines(&answer, WIDTHS[2]));
        sheet.set_row_height(row, height_of(lines))?;
        sheet.set_row_height(row + 1, height_of(count_lines(&further, WIDTHS[2] * 5 / 4)))?;
    }
    Ok(sheet)
}

/// Writes each block across the sheet, and returns the first row after a gap.
fn write_article(sheet: &mut Worksheet, study: &StudyInReport<'_>) -> Result<u32, XlsxError> {
    let plain = Format::new().set_text_wrap().set_align(FormatAlign::Top);
    let heading = Format::new().set_bold().set_font_size(14);
    let mut row = 0;
    for block in &study.article.blocks {
        let texts = match block {
            Block::Title(text) | Block::Verdict(text) | Block::Heading(text) => vec![text.clone()],
            Block::Paragraph(prose) => vec![prose.to_plain()],
            Block::Commands => {
                study.commands().iter().map(|(gives, call)| format!("{gives}\n{call}")).collect()
            }
            Block::Link { .. } | Block::Figure(_) => Vec::new(),
        };
        let is_heading = !matches!(block, Block::Paragraph(_) | Block::Commands);
        for text in texts {
            sheet.merge_range(row, 0, row, 2, &text, if is_heading { &heading } else { &plain })?;
            let lines = if is_heading { 2 } else { count_lines(&text, WIDTHS.iter().sum()) };
            sheet.set_row_height(row, height_of(lines))?;
            row += 1;
        }
    }
    Ok(row + 1)
}

/// The last sheet, which lists every table with a link to its sheet, or why it has none.
fn sources_sheet(tables: &[Candidate<'_>]) -> Result<Worksheet, XlsxError> {
    let mut sheet = Worksheet::new();
    sheet.set_name("Sources")?.set_freeze_panes(1, 0)?;
    sheet.write_row_with_format(
        0,
        0,
        ["Run", "Table", "Sheet", "Command that repeats it"],
        &bold(),
    )?;
    for (row, chosen @ Candidate { source, table, omission, .. }) in (1..).zip(tables) {
        sheet.write_string(row, 0, &source.name)?;
        sheet.write_string(row, 1, table.file_name())?;
        let name = chosen.sheet_name();
        match omission {
            Some(omission) => {
                sheet.write_string(row, 2, format!("Left out {}", omission.reason()))?
            }
            None => sheet.write_url(
                row,
                2,
                Url::new(format!("internal:'{name}'!A1")).set_text(&name),
            )?,
        };
        let call = &source.run.experiment.calls()[0];
        sheet.write_string(row, 3, format!("{call} --table {table}"))?;
    }
    sheet.autofit();
    Ok(sheet)
}
