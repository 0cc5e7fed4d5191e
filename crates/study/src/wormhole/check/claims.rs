//! The figures that programs printed, from flags or from a class's sheet.

use std::collections::BTreeMap;

use wanderlab_wormhole::{Fleet, Settings};

use crate::message::{quoted, thousands};
use crate::request::Request;
use crate::sheet::{Sheet, SheetRow};
use crate::{Control, Error, Result, Value};

const MOST_ROWS: usize = 10_000;
/// Each column's name, and the other names that it may go by.
const COLUMNS: [&[&str]; 5] = [
    &["name", "student", "student_name"],
    &["mean_minutes", "mean_escape_minutes", "minutes", "average_minutes"],
    &["exploded_percent", "percent_exploded"],
    &["exploded"],
    &["ships"],
];
/// What a spreadsheet's last rows are called, where they sum up the others.
const FOOTERS: [&str; 6] = ["average", "class average", "mean", "median", "sum", "total"];

/// A number as it was typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Printed {
    pub value: f64,
    /// Half a unit of its last digit.
    pub rounding: f64,
}

impl Printed {
    pub fn exact(value: f64) -> Self {
        Self { value, rounding: 0.0 }
    }

    fn typed(typed: &Value, value: f64) -> Self {
        let text = typed.to_string().to_lowercase();
        let (digits, power) = text.split_once('e').unwrap_or((&text, "0"));
        let is_whole = !digits.contains('.') && digits.matches(',').count() > 1;
        let fraction =
            digits.rsplit_once(['.', ',']).filter(|_| !is_whole).map_or("", |(_, fraction)| fraction);
        let places = fraction.bytes().filter(u8::is_ascii_digit).count() as f64;
        let power: f64 = power.trim_end_matches(['%', ' ']).parse().unwrap_or(0.0);
        Self { value, rounding: 0.5 * libm::exp10(power.min(30.0) - places) }
    }

    fn minutes(typed: &Value) -> Result<Self> {
        match typed.decimal()? {
            minutes @ 0.0..=1e100 => Ok(Self::typed(typed, minutes)),
            _ => Err(Error::input(format!(
                "{} is not a time; give minutes, like 17.5",
                quoted(&typed.to_string())
            ))),
        }
    }

    fn percent(typed: &Value) -> Result<Self> {
        // No percentage has thousands.
        let typed = &Value::Text(typed.to_string().replacen(',', ".", 1));
        match typed.percent()? {
            percent @ 0.0..=100.0 => Ok(Self::typed(typed, percent)),
            _ => Err(Error::input(format!(
                "{} is not a percentage; give from 0 to 100, or give the number of ships as exploded",
                quoted(&typed.to_string())
            ))),
        }
    }
}

/// What one run printed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claim {
    pub ships: u64,
    pub minutes: Option<Printed>,
    pub exploded_percent: Option<Printed>,
    pub(super) escaped: Option<u64>,
}

impl Claim {
    /// `None` without any figure.
    fn new(
        ships: u64,
        minutes: Option<Printed>,
        percent: Option<Printed>,
        exploded: Option<u64>,
    ) -> Result<Option<Self>> {
        let counted = exploded.map(|exploded| Printed::exact(100.0 * exploded as f64 / ships as f64));
        let fault = match (exploded.zip(counted), percent) {
            (Some((exploded, _)), _) if exploded > ships => "is more than there are ships",
            (Some((_, counted)), Some(typed))
                if (counted.value - typed.value).abs() > 2.0 * typed.rounding =>
            {
                "is not the percentage that is given too"
            }
            _ => {
                let claim = Self { ships, minutes, exploded_percent: counted.or(percent), escaped: None };
                return Ok(minutes.or(claim.exploded_percent).map(|_| claim));
            }
        };
        let [exploded, ships] = [exploded.unwrap_or(0), ships].map(thousands);
        Err(Error::input(format!("{exploded} exploded of {ships} {fault}; check the number of ships"))
            .about("exploded"))
    }
}

/// The runs of one program.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    pub name: String,
    pub runs: Vec<Claim>,
}

impl Submission {
    /// The ships, the minutes and the percentage exploded, over all runs.
    pub fn pooled(&self) -> (u64, Option<f64>, Option<f64>) {
        let mean = |figure: fn(&Claim) -> Option<Printed>| {
            let given = self.runs.iter().filter_map(|run| Some((run.ships as f64, figure(run)?.value)));
            let ships: f64 = given.clone().map(|(ships, _)| ships).sum();
            (ships > 0.0).then(|| given.map(|(own, value)| own / ships * value).sum())
        };
        (
            self.runs.iter().map(|run| run.ships).sum(),
            mean(|run| run.minutes),
            mean(|run| run.exploded_percent),
        )
    }
}

/// One program's figures, or those of the sheet `results` with its notes.
pub fn requested(
    request: &Request,
    settings: &Settings,
    control: &Control,
) -> Result<(Vec<Submission>, Vec<String>)> {
    settings.validate()?;
    let claim = Claim::new(
        settings.ships,
        request.value("mean_minutes", Printed::minutes)?,
        request.value("exploded_percent", Printed::percent)?,
        request.value("exploded", Value::count)?,
    )?;
    match (
        claim,
        request.read("results", control, |sheet| {
            read_class(sheet, settings.ships).map(|class| (class, Vec::new()))
        })?,
    ) {
        (Some(claim), None) => Ok((vec![Submission { name: String::new(), runs: vec![claim] }], Vec::new())),
        (None, Some(class)) => Ok(class),
        (Some(_), Some(_)) => {
            Err(Error::input("give one program's figures or a class's results, and not both"))
        }
        (None, None) => Err(Error::input(
            "there is nothing to check; give the mean minutes or the losses that a program printed, or a class's results",
        )),
    }
}

fn is_known(column: &str) -> bool {
    COLUMNS.iter().any(|names| names.contains(&column))
}

/// The text of a file that has a class's headings near its top.
pub fn class_sheet(bytes: &[u8]) -> Option<String> {
    let text = wanderlab_grid::reader::decode(Some(bytes).filter(|bytes| bytes.len() < 1 << 22)?).ok()?;
    let is_heading = |line: &str| {
        let sheet = Sheet::read(line.as_bytes(), is_known, 0).ok().flatten();
        sheet.is_some_and(|sheet| sheet.columns.iter().filter(|column| is_known(column)).count() > 1)
    };
    let has_heading = text.split(['\r', '\n']).take(40).any(is_heading);
    has_heading.then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn whose(student: &str, row: &SheetRow) -> String {
    format!("{} (line {})", quoted(student), row.line)
}

/// The submissions in their order, and notes. A row that gives no ships had `usual_ships`.
pub fn read_class(bytes: &[u8], usual_ships: u64) -> Result<(Vec<Submission>, Vec<String>)> {
    let unheaded = || {
        Error::input(
            "the sheet needs a row of headings: name, then mean_minutes, exploded_percent or exploded, and perhaps ships",
        )
    };
    let mut sheet = Sheet::read(bytes, is_known, MOST_ROWS)?.ok_or_else(unheaded)?;
    let columns = COLUMNS
        .map(|names| names.iter().find_map(|name| sheet.columns.iter().position(|column| column == name)));
    let [name, minutes, percent, exploded, ships] = columns;
    let name = name.filter(|_| minutes.or(percent).or(exploded).is_some()).ok_or_else(unheaded)?;
    let is_footer =
        |row: &mut SheetRow| FOOTERS.contains(&row.cells[name].to_lowercase().trim_end_matches(':'));
    let footers =
        Vec::from_iter(sheet.rows.extract_if(.., is_footer).map(|row| whose(&row.cells[name], &row)));
    // A faulty program prints this, but so does a right one where no ship escapes, and pandas for a gap.
    let has_nan =
        |row: &&SheetRow| columns[1..].iter().flatten().any(|&at| row.cells[at].eq_ignore_ascii_case("nan"));
    let not_numbers =
        Vec::from_iter(sheet.rows.iter().filter(has_nan).map(|row| whose(&row.cells[name], row)));
    for (column, cell) in sheet.rows.iter_mut().flat_map(|row| row.cells.iter_mut().enumerate()) {
        if column != name && ["n/a", "na", "#n/a", "nan", "none", "-", "–"].contains(&&*cell.to_lowercase())
        {
            cell.clear();
        }
    }
    sheet.use_decimal_points(&Vec::from_iter(columns[1..].iter().flatten().copied()));

    let (mut submissions, mut places, mut blank) = (Vec::<Submission>::new(), BTreeMap::new(), Vec::new());
    for row in &sheet.rows {
        let (student, line) = (row.cells[name].split_whitespace().collect::<Vec<_>>().join(" "), row.line);
        let claim = Claim::new(
            sheet.cell(row, ships, |ships| ships.count_within(1, Fleet::MAX_SHIPS))?.unwrap_or(usual_ships),
            sheet.cell(row, minutes, Printed::minutes)?,
            sheet.cell(row, percent, Printed::percent)?,
            sheet.cell(row, exploded, Value::count)?,
        );
        match claim.map_err(|error| error.within(format_args!("line {line}")))? {
            None => blank.push(whose(&student, row)),
            Some(_) if student.is_empty() => {
                return Err(Error::input(format!(
                    "line {line} has figures but no name; put the name in every row"
                )));
            }
            Some(claim) => {
                let place = *places.entry(student.to_lowercase()).or_insert(submissions.len());
                submissions.extend(
                    (place == submissions.len()).then(|| Submission { name: student, runs: Vec::new() }),
                );
                submissions[place].runs.push(claim);
            }
        }
    }
    if submissions.is_empty() {
        return Err(Error::input("the sheet has no figures under its headings; add a row for each run"));
    }
    let unread =
        (0..sheet.columns.len()).filter(|&at| !columns.contains(&Some(at)) && !sheet.columns[at].is_empty());
    let unread: Vec<String> = unread.map(|at| quoted(&sheet.columns[at])).collect();
    let note = |what: &str, names: Vec<String>| {
        let more = if names.len() > 10 { " and more" } else { "" };
        (!names.is_empty()).then(|| format!("{what}: {}{more}", names[..names.len().min(10)].join(", ")))
    };
    let notes = [
        note("left out, having no figures", blank),
        note("left out, being no student", footers),
        note("a figure is NaN, and was not judged", not_numbers),
        note("columns that are not read", unread),
    ];
    Ok((submissions, notes.into_iter().flatten().collect()))
}
