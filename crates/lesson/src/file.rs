//! A lesson's file: TOML, with a scenario's table in each step.

use wanderlab_schelling::Rule;
use wanderlab_study::entry::Entry;
use wanderlab_study::scenario::{Table, parse};
use wanderlab_study::schelling::SchellingTable;
use wanderlab_study::{Error, Result, VERSION, Value};

use crate::finished::{self, OUTCOME, OUTCOME_CUTS};
use crate::keys::{Keys, LESSON_KEYS, PREDICTION_KEYS, STEP_KEYS, WormholeTable, line, misplaced};
use crate::lesson::{Lesson, Step, Subject, Tool};
use crate::prediction::Prediction;
use crate::syntax::find_slip;

/// The newest format that this version reads. Format 2 has the key `rules_to_try`.
const FORMAT: u64 = 2;
const MOST_STEPS: usize = 40;
const MOST_BYTES: usize = 1 << 20;
const MOST_CHOICES: usize = 8;
const MOST_RULES_TO_TRY: usize = 8;
const DEFAULT_SEED: u64 = 1;

/// Each tool that a step can offer, by its name in a file.
const TOOLS_OF_A_TOWN: &[(&str, Tool)] = &[
    ("run", Tool::Run),
    ("step", Tool::Step),
    ("restart", Tool::Restart),
    ("new_board", Tool::NewBoard),
    ("speed", Tool::Speed),
    ("rules", Tool::Rules),
    ("paint", Tool::Paint),
    ("figures", Tool::Figures),
    ("drag", Tool::Drag),
];
const TOOLS_OF_A_MAP: &[(&str, Tool)] = &[("ship", Tool::Ship), ("fleet", Tool::Fleet), ("drag", Tool::Drag)];

impl Lesson {
    /// The lesson, and notes for the user. Every step is checked, so that none fails in class.
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<String>)> {
        if bytes.len() > MOST_BYTES {
            return Err(Error::input("a lesson may be up to 1 MiB long; use smaller boards and maps"));
        }
        let mut notes = Vec::new();
        let parsed = parse(bytes, |text, entries| Ok(read_lesson(text, entries, &mut notes)));
        let lesson = parsed.map_err(|error| find_slip(&String::from_utf8_lossy(bytes)).unwrap_or(error))?;
        Ok((lesson?, notes))
    }
}

fn read_lesson(text: &str, entries: Vec<Entry>, notes: &mut Vec<String>) -> Result<Lesson> {
    // First, since a newer format's other keys may well be unknown here.
    if let Some(format) = entries.iter().find(|entry| entry.key == "lesson_format") {
        format.read(check_format)?;
    }
    let keys = Keys::of_file(entries, LESSON_KEYS)?;
    let tables = match keys.optional("step") {
        Some(table) if table.is_table() => {
            return Err(table.blame(Error::input("begin each step with a line [[step]], in double brackets")));
        }
        Some(list) => list.list()?,
        None => Vec::new(),
    };
    if !(1..=MOST_STEPS).contains(&tables.len()) {
        return Err(keys.error(format!("a lesson has from 1 to {MOST_STEPS} steps, each under [[step]]")));
    }
    let mut steps = Vec::new();
    for table in tables {
        steps.push(read_step(table, notes)?);
    }
    Ok(Lesson {
        title: keys.line("title")?,
        about: keys.paragraphs("about")?.join(" "),
        steps,
        file: text.to_owned(),
    })
}

fn check_format(format: &Value) -> Result<()> {
    match format.count()? {
        0 => Err(Error::input("there is no format 0; write lesson_format = 1")),
        1..=FORMAT => Ok(()),
        other => Err(Error::input(format!(
            "this lesson has format {other}, and Wanderlab {VERSION} reads up to format {FORMAT}; open it with a newer \
             Wanderlab"
        ))),
    }
}

fn read_step(table: Entry, notes: &mut Vec<String>) -> Result<Step> {
    let keys = Keys::of_table(table, STEP_KEYS)?;
    let subject = read_subject(&keys, notes)?;
    let mut step = Step {
        title: keys.line("title")?,
        paragraphs: keys.paragraphs("text")?,
        tools: keys.list("tools", |name| read_tool(name, &subject))?,
        prediction: match keys.optional("prediction") {
            Some(table) => Some(read_prediction(table, &subject)?),
            None => None,
        },
        afterwards: keys.paragraphs("then")?,
        rules_to_try: Vec::new(),
        seed: match keys.optional("seed") {
            Some(seed) => seed.read(Value::count)?,
            None => DEFAULT_SEED,
        },
        subject,
    };
    if step.prediction.is_some()
        && let Some(missing) = missing_tool(&step)
    {
        let message = format!("the step's prediction could not be tested; add {missing} to its tools");
        return Err(keys.required("tools")?.blame(Error::input(message)));
    }
    if let Some(list) = keys.optional("rules_to_try") {
        step.rules_to_try = read_rules_to_try(list, &step)?;
    }
    Ok(step)
}

/// What a step lacks to play the run that its prediction is about.
fn missing_tool(step: &Step) -> Option<&'static str> {
    let (can_play, needed) = match step.subject {
        Subject::Town(_) => (step.can_run_town(), "run or step"),
        Subject::Map(_) if step.is_of_one_ship() => (step.offers(Tool::Ship), "ship"),
        Subject::Map(_) => (step.offers(Tool::Fleet), "fleet"),
    };
    if can_play { None } else { Some(needed) }
}

fn read_rules_to_try(list: Entry, step: &Step) -> Result<Vec<Rule>> {
    if !step.offers(Tool::Rules) || !step.can_run_town() {
        return Err(
            list.blame(Error::input("the class can try these only in a town with the tools rules and run"))
        );
    }
    let entries = list.list()?;
    if entries.len() > MOST_RULES_TO_TRY {
        return Err(list.blame(Error::input(format!("give up to {MOST_RULES_TO_TRY} rules"))));
    }
    entries.into_iter().map(|entry| entry.read(|rule| read_rule_to_try(rule, step))).collect()
}

fn read_rule_to_try(value: &Value, step: &Step) -> Result<Rule> {
    let bounds =
        value.bounds().map_err(|_| Error::input("give a list of rules, like [[15, 100], [25, 100]]"))?;
    let rule = Rule::new(bounds.min, bounds.max)?;
    if let Subject::Town(town) = step.with_rule(rule).subject {
        town.given.resolve()?;
    }
    Ok(rule)
}

fn read_subject(keys: &Keys, notes: &mut Vec<String>) -> Result<Subject> {
    match (keys.optional(SchellingTable::NAME), keys.optional(WormholeTable::NAME)) {
        (Some(town), None) => read_town(town, notes),
        (None, Some(map)) => read_map(map, notes),
        (None, None) => {
            Err(keys.error("this step shows nothing; add [step.schelling] or [step.wormhole]".to_owned()))
        }
        (Some(town), Some(map)) => {
            // Two steps that have run together show by the second one's title.
            own_entries::<SchellingTable>(town)?;
            own_entries::<WormholeTable>(map)?;
            Err(keys.error("this step has both [step.schelling] and [step.wormhole]; keep one".to_owned()))
        }
    }
}

fn read_town(table: Entry, notes: &mut Vec<String>) -> Result<Subject> {
    let town = SchellingTable::read(own_entries::<SchellingTable>(table)?, None, notes)?;
    town.given.resolve().map_err(|error| blame_setting(table, error))?;
    if town.sweep.is_some() {
        return Err(blame_setting(
            table,
            Error::input("a step shows one town; leave the sweep out").about("sweep"),
        ));
    }
    Ok(Subject::Town(Box::new(town)))
}

fn read_map(table: Entry, notes: &mut Vec<String>) -> Result<Subject> {
    let settings = WormholeTable::read(own_entries::<WormholeTable>(table)?, None, notes)?;
    // This fails where no ship could fly.
    settings.walk(settings.fleet_antimatter()).map_err(|error| blame_setting(table, error.into()))?;
    Ok(Subject::Map(settings))
}

/// Those of a model's table, unless one belongs elsewhere in the lesson.
fn own_entries<T: Table>(table: Entry) -> Result<Vec<Entry>> {
    let entries = table.table()?;
    let error = entries.iter().copied().filter(|entry| !T::has_key(entry.key)).find_map(misplaced);
    error.map_or(Ok(entries), Err)
}

/// `error`, at the line of its setting if the table has one.
fn blame_setting(table: Entry, error: Error) -> Error {
    let entries = table.table().unwrap_or_default();
    let setting = entries.into_iter().find(|entry| Some(entry.key) == error.setting);
    setting.unwrap_or(table).blame(error)
}

fn read_tool(entry: Entry, subject: &Subject) -> Result<Tool> {
    let (offered, others, other_subject) = match subject {
        Subject::Town(_) => (TOOLS_OF_A_TOWN, TOOLS_OF_A_MAP, "a map, and this step has a town"),
        Subject::Map(_) => (TOOLS_OF_A_MAP, TOOLS_OF_A_TOWN, "a town, and this step has a map"),
    };
    let find = |tools: &[(&str, Tool)], name: &Value| {
        let names: Vec<&str> = tools.iter().map(|&(name, _)| name).collect();
        name.among("tool", &names).map(|index| tools[index].1)
    };
    entry.read(|name| match find(offered, name) {
        Err(_) if find(others, name).is_ok() => {
            Err(Error::input(format!("{name} is a tool for {other_subject}")))
        }
        found => found,
    })
}

fn read_prediction(table: Entry, subject: &Subject) -> Result<Prediction> {
    let keys = Keys::of_table(table, PREDICTION_KEYS)?;
    let figure = read_figure(keys.required("figure")?, subject)?;
    let choices = keys.list("choices", line)?;
    let wrong_choices = |message: String| Err(keys.required("choices")?.blame(Error::input(message)));
    if !(2..=MOST_CHOICES).contains(&choices.len()) {
        return wrong_choices(format!("give 2 to {MOST_CHOICES} choices, the lowest first"));
    }
    let cuts = if figure == OUTCOME && keys.optional("cuts").is_none() {
        if choices.len() != OUTCOME_CUTS.len() + 1 {
            return wrong_choices(
                "an outcome has three choices: for settled, stuck and the limit".to_owned(),
            );
        }
        OUTCOME_CUTS.to_vec()
    } else {
        read_cuts(keys.required("cuts")?, choices.len())?
    };
    Ok(Prediction { question: keys.line("question")?, figure, choices, cuts })
}

fn read_cuts(list: Entry, choices: usize) -> Result<Vec<f64>> {
    let cuts: Vec<f64> =
        list.list()?.into_iter().map(|cut| cut.read(Value::percent)).collect::<Result<_>>()?;
    if cuts.len() + 1 != choices {
        let message =
            format!("give one cut between each two choices, which is {} for your {choices}", choices - 1);
        return Err(list.blame(Error::input(message)));
    }
    if !cuts.is_sorted_by(|a, b| a < b) {
        return Err(
            list.blame(Error::input("each cut must be above the last, as the lowest choice is first"))
        );
    }
    Ok(cuts)
}

fn read_figure(entry: Entry, subject: &Subject) -> Result<&'static str> {
    let names = match subject {
        Subject::Town(town) => finished::figures_of_a_town(&town.given.preview().colours()),
        Subject::Map(_) => finished::FIGURES_OF_A_MAP.to_vec(),
    };
    let index = entry.read(|name| name.among("figure", &names))?;
    Ok(names[index])
}
