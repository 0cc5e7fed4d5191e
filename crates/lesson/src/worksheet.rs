//! A lesson on paper, for the student.

use wanderlab_present::html::{self, element};
use wanderlab_present::schelling::picture::{Palette, of_snapshot};
use wanderlab_present::wormhole::picture;
use wanderlab_schelling::Town;
use wanderlab_study::Result;
use wanderlab_study::schelling::Snapshot;

use crate::lesson::{Lesson, Step, Subject};
use crate::page::{heading, lettered_choice, page, paragraphs};
use crate::prediction::Prediction;

const PICTURE_PIXELS: u32 = 480;

/// An HTML page with each step's words and picture, and room to answer.
pub fn worksheet(lesson: &Lesson) -> Result<String> {
    let mut body = element("p", &lesson.about);
    body += "<p class=\"blank\">Name</p>\n";
    for (index, step) in lesson.steps.iter().enumerate() {
        body += &section(index, step)?;
    }
    Ok(page(&lesson.title, &body))
}

fn section(index: usize, step: &Step) -> Result<String> {
    let mut words = heading(index, step) + &paragraphs(&step.paragraphs);
    if let Some(prediction) = &step.prediction {
        words += &question(prediction);
        words += "<p class=\"blank\">What happened, and why?</p>";
    } else {
        words += "<p class=\"blank\">What I noticed</p>";
    }
    // Without its caption, a picture passes for the end of the step before.
    let caption = element("figcaption", &format!("The start of step {}", index + 1));
    Ok(format!(
        "<section><figure>{}{caption}</figure><div>{words}</div></section>\n",
        starting_picture(step)?
    ))
}

fn question(prediction: &Prediction) -> String {
    let mut choices = String::new();
    for index in 0..prediction.choices.len() {
        choices += &element("span", &lettered_choice(prediction, index));
    }
    format!("<p>{}</p><p class=\"choices\">{choices}</p>\n", element("b", &prediction.question))
}

fn starting_picture(step: &Step) -> Result<String> {
    let image = match &step.subject {
        Subject::Town(table) => {
            let town = Town::new(&table.given.resolve()?, step.seed)?;
            of_snapshot(&Snapshot::of(&town), PICTURE_PIXELS, &Palette::LIGHT)
        }
        Subject::Map(settings) => picture::whole(&settings.map, None, None, PICTURE_PIXELS),
    };
    let file = image.png(&format!("Seed {}", step.seed))?;
    Ok(html::image(&file, "At the start"))
}
