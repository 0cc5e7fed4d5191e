//! A lesson's answers on paper, for the teacher. It reports only what each step's tools can put on the screen.

use wanderlab_present::html::{element, escaped};
use wanderlab_present::schelling::sentences;
use wanderlab_present::words::thousands;
use wanderlab_schelling::{Colour, Town};
use wanderlab_study::schelling::Given;
use wanderlab_study::{Job, wormhole};

use crate::finished::{EXPLODED_PERCENT, Finished, MEAN_ESCAPE_MINUTES, MINUTES, OUTCOME, SAME_PERCENT};
use crate::lesson::{Lesson, Step, Subject, Tool};
use crate::page::{heading, lettered_choice, page, paragraphs};
use crate::prediction::Prediction;

/// A piece of the page, which may take a run to work out.
type Html = Job<'static, String>;

/// Plays each step, and gives an HTML page of what happened.
pub fn answer_key(lesson: &Lesson) -> Job<'static, String> {
    let mut job = Job::ready(String::new());
    for (index, step) in lesson.steps.iter().enumerate() {
        for piece in section(index, step) {
            job = job.then(move |body, _| Ok(piece.map(move |html| body + &html)));
        }
    }
    let title = format!("Answers: {}", lesson.title);
    job.map(move |body| page(&title, &body))
}

fn section(index: usize, step: &Step) -> Vec<Html> {
    let mut pieces = vec![Job::ready(heading(index, step))];
    match (&step.prediction, &step.subject) {
        (Some(prediction), _) => pieces.push(right_answer(step, prediction.clone())),
        (None, Subject::Map(map)) => pieces.extend(first_flights(step, map)),
        (None, Subject::Town(table)) if !step.can_run_town() => {
            pieces.push(unrun_town(table.given.clone(), step.seed));
        }
        (None, Subject::Town(_)) if step.rules_to_try.is_empty() => {
            pieces.push(town_run(step, format!("The run{}.", if_unaltered(step))));
        }
        (None, Subject::Town(_)) => {}
    }
    if let Subject::Town(table) = &step.subject {
        let basis = table.given.preview().basis;
        for &rule in &step.rules_to_try {
            let label = format!("Every colour wants {} alike.", sentences::bounds(rule, basis));
            pieces.push(town_run(&step.with_rule(rule), label));
        }
    }
    pieces.push(Job::ready(paragraphs(&step.afterwards)));
    pieces
}

fn right_answer(step: &Step, prediction: Prediction) -> Html {
    let seed = step.seed;
    step.play().map(move |run| {
        let answer = prediction.answer(&run);
        let right_choice = match answer.choice {
            Some(choice) => lettered_choice(&prediction, choice),
            None => "None fits".to_owned(),
        };
        let question = format!("<p>{} {}</p>\n", escaped(&prediction.question), element("b", &right_choice));
        question + &element("p", &format!("{} (Seed {seed})", answer.found))
    })
}

fn unrun_town(given: Given, seed: u64) -> Html {
    Job::once(move |_| {
        let town = Town::new(&given.resolve()?, seed)?;
        let figures = town.figures();
        let unhappy: u32 = Colour::ALL.into_iter().map(|colour| figures.unhappy(colour)).sum();
        if unhappy == 0 {
            return Ok(element("p", "This town is not run. Everyone was happy from the start."));
        }
        let share = format!("{} of {}", thousands(unhappy), thousands(town.board().inhabitants()));
        Ok(element("p", &format!("This town is not run. Unhappy at the start: {share}.")))
    })
}

fn town_run(step: &Step, label: String) -> Html {
    let figures: &[&str] = if step.offers(Tool::Figures) { &[OUTCOME, SAME_PERCENT] } else { &[OUTCOME] };
    report(step.play(), label, figures, step.seed)
}

/// Only the first ship and the first fleet have the step's seed.
fn first_flights(step: &Step, map: &wanderlab_wormhole::Settings) -> Vec<Html> {
    let label = |flier| format!("The first {flier}{}.", if_unaltered(step));
    let mut pieces = Vec::new();
    if step.offers(Tool::Ship) {
        let flight = wormhole::ship(map.clone(), step.seed).map(|ship| Finished::of_ship(&ship));
        pieces.push(report(flight, label("ship"), &[MINUTES], step.seed));
    }
    if step.offers(Tool::Fleet) {
        let flight = wormhole::fly(map.clone(), step.seed, None).map(|fleet| Finished::of_fleet(&fleet));
        pieces.push(report(flight, label("fleet"), &[MEAN_ESCAPE_MINUTES, EXPLODED_PERCENT], step.seed));
    }
    let remark = if pieces.is_empty() { "Nothing is flown." } else { "Later flights differ by chance." };
    pieces.push(Job::ready(element("p", remark)));
    pieces
}

/// The condition on a figure, where the class can alter the town or the map.
fn if_unaltered(step: &Step) -> &'static str {
    let can_alter = [Tool::Rules, Tool::Paint, Tool::Drag].into_iter().any(|tool| step.offers(tool));
    if can_alter { ", before anything is changed" } else { "" }
}

fn report(run: Job<'static, Finished>, label: String, figures: &'static [&str], seed: u64) -> Html {
    run.map(move |run| element("p", &format!("{label} {} (Seed {seed})", run.sentences(figures))))
}
