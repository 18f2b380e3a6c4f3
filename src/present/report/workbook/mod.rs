//! The workbook: the findings, native charts, and a sheet for each table.

mod charts;
mod sheets;

use super::page::{Content, Part};
use crate::base::task;
use crate::present::html::Exhibit;
use crate::present::report::Collection;
use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, Url, Workbook, Worksheet, XlsxError,
};
use std::collections::BTreeSet;

const MOST_NAME_CHARACTERS: usize = 31;

pub(crate) fn build(collection: &Collection, content: &Content) -> Result<Vec<u8>, XlsxError> {
    let mut names = BTreeSet::new();
    let wanted = collection
        .runs
        .iter()
        .flat_map(|source| source.run.stored_tables().map(move |table| (source, table)));
    let wanted: Vec<_> = wanted
        .map(|(source, table)| {
            (source, table, sheet_name(&source.name, &table.to_string(), &mut names))
        })
        .collect();
    let tables = wanted.iter().map(|(source, table, name)| {
        task::begin(format!("Filling the sheet {name}"));
        sheets::table(source, *table, name)
    });
    let tables = tables.collect::<Result<Vec<_>, _>>()?;

    let (bold, wrapped) = (
        Format::new().set_bold().set_align(FormatAlign::Top),
        Format::new().set_text_wrap().set_align(FormatAlign::Top),
    );
    let mut front = Worksheet::new();
    front
        .set_name("Findings")?
        .set_column_width(0, 24)?
        .set_column_width(1, 32)?
        .set_column_width(2, 100)?;
    let mut row = 0;
    for Part { terms, exhibit: Exhibit { account, .. }, .. } in &content.parts {
        let sentences =
            [vec![account.answer.clone()], account.details.clone(), vec![account.basis.clone()]]
                .concat()
                .join(" ");
        front.write_string_with_format(row, 0, terms.title, &bold)?;
        front.write_string_with_format(row, 1, &account.question, &wrapped.clone().set_bold())?;
        front.write_string_with_format(row, 2, &sentences, &wrapped)?;
        front.set_row_height(
            row,
            15.0 * ((sentences.len() / 95).max(account.question.len() / 28) + 2).min(25) as f64,
        )?;
        row += 1;
    }
    row += 1;
    front.write_row_with_format(row, 0, ["Run", "Sheet", "Command that repeats it"], &bold)?;
    for ((source, table, name), sheet) in wanted.iter().zip(&tables) {
        row += 1;
        front.write_string(row, 0, &source.name)?;
        match sheet {
            Some(_) => {
                front.write_url(row, 1, Url::new(format!("internal:'{name}'!A1")).set_text(name))?
            }
            None => front.write_string(row, 1, format!("{table}: left out for its length"))?,
        };
        front.write_string(
            row,
            2,
            format!("{} --table {table}", source.run.experiment.calls()[0]),
        )?;
    }

    task::begin("Packing the workbook".into());
    let mut workbook = Workbook::new();
    // The date would otherwise be the only thing to differ between two workbooks of the same runs.
    workbook.set_properties(
        &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
    );
    for sheet in
        [front, charts::sheet(content.charts())?].into_iter().chain(tables.into_iter().flatten())
    {
        workbook.push_worksheet(sheet);
    }
    workbook.save_to_buffer()
}

/// A sheet's name is short, unique in any letter case, and free of what a formula would read.
fn sheet_name(run: &str, table: &str, taken: &mut BTreeSet<String>) -> String {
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
