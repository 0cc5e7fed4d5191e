//! A lesson's file: TOML, with a scenario's table in each step.

use wanderlab_study::entry::Entry;
use wanderlab_study::scenario::{Table, parse};
use wanderlab_study::schelling::SchellingTable;
use wanderlab_study::{Error, Result, VERSION, Value};
use wanderlab_wormhole::Settings;

use crate::lesson::{Lesson, Step, Subject, Tool};
use crate::prediction::{self, Prediction};

/// The newest format that this version reads.
const FORMAT: u64 = 1;
const MOST_STEPS: usize = 40;
const MOST_BYTES: usize = 1 << 20;
const MOST_CHOICES: usize = 8;

/// The keys of one table.
struct Keys<'a> {
    entries: Vec<Entry<'a>>,
    /// What to blame for a missing one.
    owner: Option<Entry<'a>>,
}

impl<'a> Keys<'a> {
    fn new(entries: Vec<Entry<'a>>, owner: Option<Entry<'a>>, known: &[&str]) -> Result<Self> {
        match entries.iter().find(|entry| !known.contains(&entry.key)) {
            Some(stray) => Err(stray.unknown(known.iter().copied())),
            None => Ok(Self { entries, owner }),
        }
    }

    fn refuse(&self, message: String) -> Error {
        let error = Error::input(message);
        self.owner.map_or(error.clone(), |owner| owner.blame(error))
    }

    fn get(&self, key: &str) -> Option<Entry<'a>> {
        self.entries.iter().copied().find(|entry| entry.key == key)
    }

    fn need(&self, key: &str) -> Result<Entry<'a>> {
        self.get(key).ok_or_else(|| self.refuse(format!("the key {key} is missing; add it")))
    }

    fn paragraphs(&self, key: &str) -> Result<Vec<String>> {
        self.get(key).map_or(Ok(Vec::new()), paragraphs)
    }
}

/// An empty line ends a paragraph. Other line breaks are only for the file.
fn paragraphs(entry: Entry) -> Result<Vec<String>> {
    let text = entry.scalar()?.to_string();
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    Ok(lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join(" "))
        .collect())
}

fn line(entry: Entry) -> Result<String> {
    let line = paragraphs(entry)?.join(" ");
    if line.is_empty() {
        Err(entry.blame(Error::input("this is empty; give it some words")))
    } else {
        Ok(line)
    }
}

impl Lesson {
    /// The lesson, and notes for the user. Every step is checked, so that none fails in class.
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<String>)> {
        if bytes.len() > MOST_BYTES {
            return Err(Error::input("a lesson may be up to 1 MiB long; use smaller boards and maps"));
        }
        parse(bytes, |file, entries| {
            // First, since a newer format's other keys may well be unknown here.
            for format in entries.iter().filter(|entry| entry.key == "lesson_format") {
                format.read(|format| match format.count()? {
                    1..=FORMAT => Ok(()),
                    other => Err(Error::input(format!(
                        "this lesson has format {other}, and Wanderlab {VERSION} reads format {FORMAT}; open it with a \
                         newer Wanderlab"
                    ))),
                })?;
            }
            let keys = Keys::new(entries, None, &["lesson_format", "title", "about", "step"])?;
            let (steps, mut notes) = (keys.need("step")?.list()?, Vec::new());
            if !(1..=MOST_STEPS).contains(&steps.len()) {
                return Err(
                    keys.refuse(format!("a lesson has from 1 to {MOST_STEPS} steps, each under [[step]]"))
                );
            }
            let steps = steps.into_iter().map(|step| read_step(step, &mut notes)).collect::<Result<_>>()?;
            let (title, about) = (line(keys.need("title")?)?, keys.paragraphs("about")?.join(" "));
            Ok((Self { title, about, steps, file: file.to_owned() }, notes))
        })
    }
}

fn read_step(step: Entry, notes: &mut Vec<String>) -> Result<Step> {
    let known = ["title", "text", "tools", "then", "seed", "prediction", "schelling", "wormhole"];
    let keys = Keys::new(step.table()?, Some(step), &known)?;
    let subject = read_subject(&keys, notes)?;
    let (offered, figures) = match &subject {
        Subject::Town(town) => (Tool::OF_A_TOWN, prediction::of_a_town(&town.settings.colours())),
        Subject::Map(_) => (Tool::OF_A_MAP, prediction::OF_A_MAP.to_vec()),
    };
    let names: Vec<&str> = offered.iter().map(|&(name, _)| name).collect();
    let tool = |entry: Entry| entry.read(|name| Ok(offered[name.among("tool", &names)?].1));
    let step = Step {
        title: line(keys.need("title")?)?,
        paragraphs: keys.paragraphs("text")?,
        tools: keys.need("tools")?.list()?.into_iter().map(tool).collect::<Result<_>>()?,
        prediction: keys.get("prediction").map(|table| read_prediction(table, &figures)).transpose()?,
        then: keys.paragraphs("then")?,
        seed: keys.get("seed").map_or(Ok(1), |seed| seed.read(Value::count))?,
        subject,
    };
    let (needed, advice): (&[Tool], _) = match step.subject {
        Subject::Town(_) => (&[Tool::Run, Tool::Step], "run or step"),
        Subject::Map(_) if step.is_of_one_ship() => (&[Tool::Ship], "ship"),
        Subject::Map(_) => (&[Tool::Fleet], "fleet"),
    };
    if step.prediction.is_some() && !needed.iter().any(|tool| step.tools.contains(tool)) {
        return Err(keys.refuse(format!("its prediction could not be tested; add {advice} to its tools")));
    }
    Ok(step)
}

fn read_subject(keys: &Keys, notes: &mut Vec<String>) -> Result<Subject> {
    match (keys.get(SchellingTable::NAME), keys.get(Settings::NAME)) {
        (Some(table), None) => {
            let town = SchellingTable::read(table.table()?, None, notes)?;
            town.settings.validate().map_err(|error| table.blame(error))?;
            match town.sweep {
                Some(_) => Err(table.blame(Error::input("a step shows one town; leave the sweep out"))),
                None => Ok(Subject::Town(Box::new(town))),
            }
        }
        (None, Some(table)) => {
            let map = Settings::read(table.table()?, None, notes)?;
            let walk = map.walk(map.fleet_antimatter());
            walk.map(|_| Subject::Map(map)).map_err(|error| table.blame(error))
        }
        _ => Err(keys.refuse("a step has one table of [step.schelling] and [step.wormhole]".to_owned())),
    }
}

fn read_prediction(table: Entry, figures: &[&'static str]) -> Result<Prediction> {
    let keys = Keys::new(table.table()?, Some(table), &["question", "figure", "choices", "cuts"])?;
    let figure = figures[keys.need("figure")?.read(|name| name.among("figure", figures))?];
    let choices: Vec<String> = keys.need("choices")?.list()?.into_iter().map(line).collect::<Result<_>>()?;
    let cuts: Vec<f64> = match keys.get("cuts") {
        None if figure == prediction::OUTCOME => vec![1.0, 2.0],
        _ => keys
            .need("cuts")?
            .list()?
            .into_iter()
            .map(|cut| cut.read(Value::percent))
            .collect::<Result<_>>()?,
    };
    if !(2..=MOST_CHOICES).contains(&choices.len())
        || cuts.len() + 1 != choices.len()
        || !cuts.is_sorted_by(|a, b| a < b)
    {
        return Err(keys.refuse(format!(
            "give 2 to {MOST_CHOICES} choices, the lowest first, and a rising cut between each two. An outcome has three \
             choices and no cuts: settled, stuck and limit"
        )));
    }
    Ok(Prediction { question: line(keys.need("question")?)?, figure, choices, cuts })
}
