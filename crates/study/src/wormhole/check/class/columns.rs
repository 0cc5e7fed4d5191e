//! Gives each column of a class's sheet its role, or asks.

use super::cells::is_number;
use super::role::{Role, is_about_losses};
use crate::message::{listed, quoted};
use crate::sheet::{HeadedTable, Sheet, column_name};
use crate::{Error, Remedy, Result, Value};

const MOST_ROWS: usize = 10_000;
/// A larger file is not looked at just to see whether it is a sheet.
const MOST_BYTES: usize = 1 << 22;
const ROWS_IN_A_PREVIEW: usize = 3;

/// The roles that the user has given, each to a heading.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChosenRoles(Vec<(Role, String)>);

impl ChosenRoles {
    /// From `ROLE=HEADING`.
    pub fn add(&mut self, pair: &str) -> Result<()> {
        let Some((role, heading)) = pair.split_once('=') else {
            return Err(Error::input(format!(
                "{} is not ROLE=HEADING; write it like name=Team",
                quoted(pair)
            )));
        };
        let role = Value::Text(role.replace('-', "_")).among("role", &Role::ALL.map(Role::name))?;
        self.set(Role::ALL[role], heading);
        Ok(())
    }

    /// The later choice wins, for a heading and for a role.
    pub fn set(&mut self, role: Role, heading: &str) {
        let heading = column_name(heading);
        self.0.retain(|(other, its_heading)| {
            *its_heading != heading && (*other != role || role == Role::Ignore)
        });
        self.0.push((role, heading));
    }

    fn of(&self, heading: &str) -> Option<Role> {
        self.0.iter().find(|(_, chosen)| chosen == heading).map(|&(role, _)| role)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.0.iter().any(|&(chosen, _)| chosen == role)
    }
}

/// A sheet with a role for some of its columns. Several may have the same, until [`Self::check`] has passed.
pub struct Columns {
    pub sheet: Sheet,
    roles: Vec<Option<Role>>,
}

impl Columns {
    pub fn read(bytes: &[u8], chosen: &ChosenRoles) -> Result<Self> {
        let is_known = |heading: &str| {
            chosen.of(heading).or(Role::owning(heading)).or(Role::suggested_by(heading)).is_some()
        };
        let sheet = match Sheet::read(bytes, is_known, MOST_ROWS)? {
            Some(sheet) => sheet,
            None => with_foreign_headings(bytes).ok_or_else(no_headings)?,
        };
        if let Some((_, missing)) = chosen.0.iter().find(|(_, heading)| !sheet.columns.contains(heading)) {
            let headings: Vec<_> = sheet.headings.iter().map(|heading| quoted(heading)).collect();
            let message =
                format!("no column is headed {}; choose {}", quoted(missing), listed(&headings, "or"));
            return Err(Error::input(message));
        }
        let roles = sheet.columns.iter().map(|heading| chosen.of(heading)).collect();
        let mut columns = Self { sheet, roles };
        columns.assign_own_headings();
        columns.assign_by_words();
        Ok(columns)
    }

    fn assign_own_headings(&mut self) {
        for role in Role::ALL {
            let is_free = |&column: &usize| self.roles[column].is_none();
            let column_of =
                |heading: &&str| self.sheet.columns.iter().position(|own| own == heading).filter(is_free);
            let Some(column) = role.own_headings().iter().find_map(column_of) else { continue };
            // Our own tables have percentages under "Exploded".
            let role =
                if role == Role::Exploded && self.has_percent_signs(column) { Role::Percent } else { role };
            if self.position(role).is_none() {
                self.roles[column] = Some(role);
            }
        }
    }

    fn assign_by_words(&mut self) {
        let taken: Vec<Role> = self.roles.iter().flatten().copied().collect();
        for column in 0..self.roles.len() {
            let heading = &self.sheet.columns[column];
            let is_percent = is_about_losses(heading) && self.has_percent_signs(column);
            let suggested = if is_percent { Some(Role::Percent) } else { Role::suggested_by(heading) };
            let suits =
                |role: &Role| !taken.contains(role) && (*role == Role::Name || self.has_numbers(column));
            self.roles[column] = self.roles[column].or(suggested.filter(suits));
        }
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.sheet.rows.iter().map(move |row| row.cells[column].as_str())
    }

    fn has_numbers(&self, column: usize) -> bool {
        self.cells(column).any(is_number)
    }

    /// It has numbers, or else a figure's heading over cells such as `17:30`.
    fn may_hold_figures(&self, column: usize) -> bool {
        let heading = &self.sheet.columns[column];
        let is_headed_so = Role::suggested_by(heading) == Some(Role::Minutes) || is_about_losses(heading);
        self.has_numbers(column) || (is_headed_so && self.cells(column).any(|cell| !cell.is_empty()))
    }

    fn has_percent_signs(&self, column: usize) -> bool {
        self.cells(column).any(|cell| cell.contains('%'))
    }

    pub fn position(&self, role: Role) -> Option<usize> {
        self.with_role(Some(role)).next()
    }

    fn with_role(&self, role: Option<Role>) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    /// The columns that have a heading, and no role.
    pub fn unread(&self) -> impl Iterator<Item = usize> {
        // pandas and R write their row numbers first, with no heading.
        self.with_role(None)
            .filter(|&column| !["", "unnamed_0"].contains(&self.sheet.columns[column].as_str()))
    }

    /// `'Time' and 'Lost'`.
    pub fn named(&self, columns: &[usize]) -> String {
        let headings: Vec<_> = columns.iter().map(|&column| quoted(&self.sheet.headings[column])).collect();
        listed(&headings, "and")
    }

    fn has_losses(&self) -> bool {
        self.position(Role::Percent).or(self.position(Role::Exploded)).is_some()
    }

    /// Asks about whatever could be read in two ways.
    pub fn check(&self) -> Result<()> {
        for role in Role::ALL.into_iter().filter(|&role| role != Role::Ignore) {
            let rivals: Vec<usize> = self.with_role(Some(role)).collect();
            if rivals.len() > 1 {
                let message = format!("{} could each be the column for {}", self.named(&rivals), role.name());
                return Err(self.question(message, [(role.name(), rivals[0])]));
            }
        }
        self.check_no_figure_is_missed()?;
        if let Some(column) = self.position(Role::Percent) {
            self.sheet.check_percentages(column)?;
        }
        if self.position(Role::Minutes).is_none() && !self.has_losses() {
            return Err(no_headings());
        }
        match (self.position(Role::Name), self.unread().next()) {
            (Some(_), _) => Ok(()),
            (None, Some(first)) => {
                Err(self.question("no column is known to hold the names".to_owned(), [("name", first)]))
            }
            (None, None) => Err(no_headings()),
        }
    }

    /// A verdict on one figure would pass a program whose other figure is wrong.
    fn check_no_figure_is_missed(&self) -> Result<()> {
        let missing = match (self.position(Role::Minutes).is_some(), self.has_losses()) {
            (true, true) => return Ok(()),
            (false, true) => "the time",
            (true, false) => "the losses",
            (false, false) => "the time or the losses",
        };
        let numbers: Vec<usize> = self.unread().filter(|&column| self.may_hold_figures(column)).collect();
        if numbers.is_empty() {
            return Ok(());
        }
        let message = format!(
            "no column is known to hold {missing}, and the numbers under {} are unread. A ROLE is {}",
            self.named(&numbers),
            listed(&Role::ALL.map(Role::name), "or")
        );
        Err(self.question(message, numbers.into_iter().map(|column| ("ROLE", column))))
    }

    /// `answers` are the roles and the columns that would settle it.
    pub fn question(
        &self,
        message: String,
        answers: impl IntoIterator<Item = (&'static str, usize)>,
    ) -> Error {
        let pair = |(role, column): (&str, usize)| format!("{role}={}", self.sheet.headings[column]);
        Error {
            answers: answers.into_iter().map(pair).collect(),
            ..Error::input(message).with(Remedy::GiveColumns)
        }
    }
}

/// A table whose headings are words that we do not know, over some numbers.
fn with_foreign_headings(bytes: &[u8]) -> Option<Sheet> {
    let is_word = |heading: &str| heading.starts_with(char::is_alphabetic);
    let sheet = Sheet::read(bytes, is_word, MOST_ROWS).ok()??;
    let has_headings = sheet.columns.len() > 1 && !sheet.headings.iter().any(|heading| is_number(heading));
    let has_numbers = sheet.rows.iter().flat_map(|row| &row.cells).any(|cell| is_number(cell));
    (has_headings && has_numbers).then_some(sheet)
}

fn no_headings() -> Error {
    Error::input(
        "the sheet needs a row of headings: name, then mean_minutes, exploded_percent or exploded, and perhaps \
         ships",
    )
}

/// A file that has a class's headings: a name, and a figure.
#[derive(Clone, Default, PartialEq)]
pub struct ClassSheet {
    pub file: Vec<u8>,
    /// To show and to edit. Of a workbook, that of its one sheet.
    pub text: String,
}

impl ClassSheet {
    /// A file that the user has said is a sheet, whatever its headings.
    pub fn of(bytes: &[u8]) -> Result<Self> {
        if let Some(known) = class_sheet(bytes) {
            return Ok(known);
        }
        let Some(table) = HeadedTable::find(bytes, |_| true)? else {
            return Err(Error::input("it has no row of headings; give it one, like name,mean_minutes"));
        };
        Ok(Self::with_text(bytes, &table.text))
    }

    fn with_text(bytes: &[u8], text: &str) -> Self {
        Self { file: bytes.to_vec(), text: text.replace("\r\n", "\n").replace('\r', "\n") }
    }
}

pub fn class_sheet(bytes: &[u8]) -> Option<ClassSheet> {
    if bytes.len() >= MOST_BYTES {
        return None;
    }
    let is_known = |heading: &str| Role::owning(heading).or(Role::suggested_by(heading)).is_some();
    let table = HeadedTable::find(bytes, is_known).ok()??;
    (has_own_headings(bytes) || has_roles(bytes)).then(|| ClassSheet::with_text(bytes, &table.text))
}

/// Such a sheet is known whatever is wrong with its rows.
fn has_own_headings(bytes: &[u8]) -> bool {
    let table = HeadedTable::find(bytes, |heading| Role::owning(heading).is_some());
    matches!(table, Ok(Some(table)) if table.known_columns() > 1)
}

fn has_roles(bytes: &[u8]) -> bool {
    let Ok(columns) = Columns::read(bytes, &ChosenRoles::default()) else { return false };
    let has_figure = columns.position(Role::Minutes).is_some() || columns.has_losses();
    has_figure && columns.position(Role::Name).is_some()
}

/// A column as a teacher is shown it, to confirm its role.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownColumn {
    pub heading: String,
    pub role: Option<Role>,
    pub first_cells: Vec<String>,
}

/// The columns that have a heading. There are none if the text is no table.
pub fn preview_class(bytes: &[u8], chosen: &ChosenRoles) -> Vec<ShownColumn> {
    let Ok(columns) = Columns::read(bytes, chosen) else { return Vec::new() };
    let shown = |column: usize| ShownColumn {
        heading: columns.sheet.headings[column].clone(),
        role: columns.roles[column],
        first_cells: columns.cells(column).take(ROWS_IN_A_PREVIEW).map(str::to_owned).collect(),
    };
    (0..columns.roles.len()).filter(|&column| !columns.sheet.columns[column].is_empty()).map(shown).collect()
}
