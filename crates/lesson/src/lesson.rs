//! What a lesson holds.

use wanderlab_schelling::Rule;
use wanderlab_study::schelling::{self, SchellingTable};
use wanderlab_study::{Job, wormhole};

use crate::finished::Finished;
use crate::prediction::Prediction;

/// In letters of any script, this keeps a file's name within what disks allow.
const LONGEST_NAME: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub title: String,
    pub about: String,
    /// At least one.
    pub steps: Vec<Step>,
    /// The text that it was read from, which is what is saved and shared.
    pub file: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub title: String,
    pub paragraphs: Vec<String>,
    pub tools: Vec<Tool>,
    pub prediction: Option<Prediction>,
    /// The paragraphs that show once the run has ended. A lesson file calls them `then`.
    pub afterwards: Vec<String>,
    /// Rules that the class is asked to give every colour, one after another. The answer key plays each.
    pub rules_to_try: Vec<Rule>,
    pub seed: u64,
    pub subject: Subject,
}

/// The town or the map that a step shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Town(Box<SchellingTable>),
    Map(wanderlab_wormhole::Settings),
}

/// A control that a step offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Run,
    Step,
    Restart,
    NewBoard,
    Speed,
    Rules,
    Paint,
    Figures,
    Drag,
    Ship,
    Fleet,
}

impl Lesson {
    /// `worksheet-schellings-story.html`, for the kind `worksheet` and the extension `html`.
    pub fn file_name(&self, kind: &str, extension: &str) -> String {
        let title: String =
            self.title.to_lowercase().replace(['\'', '’'], "").chars().take(LONGEST_NAME).collect();
        let mut words = vec![kind];
        words.extend(title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()));
        format!("{}.{extension}", words.join("-"))
    }

    /// Tells it from other lessons, even those of the same title.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(self.file.as_bytes())
    }
}

impl Step {
    pub fn offers(&self, tool: Tool) -> bool {
        self.tools.contains(&tool)
    }

    /// Whether its tools can play a town to the end.
    pub(crate) fn can_run_town(&self) -> bool {
        self.offers(Tool::Run) || self.offers(Tool::Step)
    }

    /// The same step, once every colour of its town has been given `rule`.
    pub(crate) fn with_rule(&self, rule: Rule) -> Self {
        let mut step = self.clone();
        if let Subject::Town(table) = &mut step.subject {
            for colour in table.given.preview().colours() {
                table.given.put_rule(colour.rule_setting(), rule);
            }
        }
        step
    }

    /// Plays it as it stands, with its own seed.
    pub fn play(&self) -> Job<'static, Finished> {
        match &self.subject {
            Subject::Town(table) => {
                let given = table.given.clone();
                let seed = self.seed;
                let resolving = Job::once(move |_| given.resolve());
                resolving
                    .then(move |settings, _| Ok(schelling::run(settings, seed)))
                    .map(|run| Finished::of_town(&run.town))
            }
            Subject::Map(map) if self.is_of_one_ship() => {
                wormhole::ship(map.clone(), self.seed).map(|ship| Finished::of_ship(&ship))
            }
            Subject::Map(map) => {
                wormhole::fly(map.clone(), self.seed, None).map(|fleet| Finished::of_fleet(&fleet))
            }
        }
    }

    /// Whether it asks about one ship rather than a fleet.
    pub fn is_of_one_ship(&self) -> bool {
        match &self.prediction {
            Some(prediction) => prediction.is_of_one_ship(),
            None => !self.offers(Tool::Fleet),
        }
    }
}
