//! Finds the table in a file: its sheet, and its header under any titles.

use std::cmp::Reverse;
use std::collections::HashSet;

use encan_sheets::{File, HEADER_ROWS, MAX_ROWS, Row, Sheet};

use super::cells::key;
use super::fields::Target;
use super::options::Options;
use super::problem::{Findings, NoticeCode, Problem, ProblemCode};

const TOTALS: [&str; 6] = ["total", "totals", "totaux", "totalgeneral", "soustotal", "subtotal"];
/// A sheet whose header has this many known columns may hold lots.
const LIKELY_HEADERS: usize = 3;

pub struct Table {
    pub sheet: Option<String>,
    pub header: Row,
    pub rows: Vec<Row>,
}

struct Recogniser(HashSet<String>);

impl Recogniser {
    /// Each counts once, so that a row which repeats a word such as "Lot" is no header.
    fn count(&self, row: &Row) -> usize {
        let known =
            |text: &&str| text.len() < 300 && (self.0.contains(&key(text)) || Target::named(text).is_some());
        row.texts().filter(known).collect::<HashSet<_>>().len()
    }

    /// Its index, and how many of its cells are known. With none known, it is the first of the fullest rows.
    fn header(&self, sheet: &Sheet) -> (usize, usize) {
        let rows = sheet.rows.iter().take(HEADER_ROWS).enumerate();
        let widest = rows.clone().map(|(_, row)| row.cells.len()).max().unwrap_or(0);
        let merits = rows.map(|(index, row)| (self.count(row), row.cells.len() * 2 > widest, Reverse(index)));
        // One known word in a narrow row is a title or a value.
        let best = merits.max_by_key(|(known, is_wide, index)| (*is_wide || *known > 1, *known, *index));
        best.map_or((0, 0), |(known, _, Reverse(index))| (index, known))
    }
}

/// `sheet_names` is filled even when the choice among them fails.
pub fn find(
    file: File,
    options: &Options,
    sheet_names: &mut Vec<String>,
    findings: &mut Findings,
) -> Result<Table, Problem> {
    let mapped = options.mapping.iter().map(|(_, column)| key(column));
    let recogniser = Recogniser(mapped.filter(|key| key.contains(|c: char| c.is_alphabetic())).collect());
    let mut sheets = file.into_sheets(|row| recogniser.count(row))?;
    sheets.retain(|sheet| !sheet.rows.is_empty());
    sheet_names.extend(sheets.iter().filter_map(|sheet| sheet.name.clone()));
    let chosen = sheets.remove(choose(&sheets, options.sheet.as_deref(), &recogniser)?);
    for name in sheets.iter().filter_map(|sheet| sheet.name.as_deref()) {
        findings.note(NoticeCode::IgnoredSheet, None, name);
    }

    chosen.hidden_rows.iter().for_each(|row| findings.note(NoticeCode::HiddenRow, Some(*row), ""));

    let (index, _) = recogniser.header(&chosen);
    let mut rows = chosen.rows.into_iter();
    let mut leave_out = |row: &Row| {
        findings.note(NoticeCode::IgnoredRow, Some(row.number), row.texts().next().unwrap_or_default())
    };
    rows.by_ref().take(index).for_each(|title| leave_out(&title));
    let header = rows.next().ok_or_else(empty)?;
    let (others, rows): (Vec<_>, Vec<_>) =
        rows.partition(|row| row.texts().eq(header.texts()) || is_total(row));
    others.iter().for_each(leave_out);
    match rows.len() {
        0 if !chosen.hidden_rows.is_empty() => {
            Err(ProblemCode::EmptyFile
                .because("every lot is in a hidden or filtered row; show those to import"))
        }
        0 => Err(empty()),
        1..=MAX_ROWS => Ok(Table { sheet: chosen.name, header, rows }),
        _ => Err(encan_sheets::too_many_rows().into()),
    }
}

fn empty() -> Problem {
    ProblemCode::EmptyFile.because("the file has no lots; it needs a header, then a row for each")
}

fn choose(sheets: &[Sheet], asked: Option<&str>, recogniser: &Recogniser) -> Result<usize, Problem> {
    let name = |index: usize| sheets[index].name.as_deref().unwrap_or_default();
    let list = |indexes: &[usize]| indexes.iter().map(|index| name(*index)).collect::<Vec<_>>().join(", ");
    let all = Vec::from_iter(0..sheets.len());
    if let Some(asked) = asked.filter(|_| sheets.iter().any(|sheet| sheet.name.is_some())) {
        let found = all.iter().copied().find(|index| name(*index).to_lowercase() == asked.to_lowercase());
        let message = format!("no sheet with data has this name; there are: {}", list(&all));
        return found.ok_or_else(|| ProblemCode::UnknownSheet.because(message).with_value(asked));
    }
    let merit = |index: usize| {
        let (header, known) = recogniser.header(&sheets[index]);
        (header + 1 < sheets[index].rows.len(), !sheets[index].is_hidden, known.min(LIKELY_HEADERS))
    };
    let best = all.iter().copied().map(merit).max().ok_or_else(empty)?;
    match all.into_iter().filter(|index| merit(*index) == best).collect::<Vec<_>>()[..] {
        [only] => Ok(only),
        ref several => Err(ProblemCode::SeveralSheets
            .because("several sheets may hold lots; choose one")
            .with_value(&list(several))),
    }
}

/// With defaults for its category and its end, it would otherwise make a lot.
fn is_total(row: &Row) -> bool {
    let mut texts = row.texts();
    let is_figure =
        |text: &str| !text.trim_end_matches("km").contains(char::is_alphabetic) && !text.contains(['/', ':']);
    texts.next().is_some_and(|first| first.len() < 20 && TOTALS.contains(&key(first).as_str()))
        && texts.all(is_figure)
}
