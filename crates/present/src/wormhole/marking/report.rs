//! The report of a check.

use wanderlab_study::scenario::Scenario;
use wanderlab_study::wormhole::check::{Check, Mark, Verdict};
use wanderlab_study::{Control, Result};

use super::sentences::{LUCK_IN_A_CLASS, correct_figures, headline, remarks, verdict};
use super::tables::rows_with;
use crate::folder::names;
use crate::report::{Illustration, Report};
use crate::words::capitalised;
use crate::wormhole::picture::as_png;
use crate::wormhole::rules;

const COMMAND: &str = "wanderlab wormhole check --scenario scenario.toml --results YOUR-SHEET.csv";

pub fn report(check: &Check) -> Result<Report> {
    let mut page = Report::new("The wormhole: checking programs", &headline(check));
    page.paragraph(&format!("{} {LUCK_IN_A_CLASS}", correct_figures(check)));
    page.table_with_words(&rows_with(check, in_capitals_unless_it_fits));
    for remark in remarks(check) {
        page.paragraph(&remark);
    }
    for note in &check.notes {
        page.paragraph(&format!("{}.", capitalised(note)));
    }
    for mark in check.marks.iter().filter(|mark| mark.verdict != Verdict::Fits) {
        page.subheading(if check.is_of_class { &mark.submission.name } else { "The program" });
        add_feedback(&mut page, mark);
    }

    let settings = &check.settings;
    page.heading("The map and its rules");
    page.paragraph(&rules::of_a_fleet(settings));
    let map = as_png(&settings.map, None, None, "A wormhole")?.finish(&Control::default())?;
    page.illustrations([Illustration::new(names::MAP_PICTURE, "The map that the programs were given", map)]);
    Ok(page.finish(COMMAND, &Scenario::new(settings.clone(), None).to_string()))
}

fn in_capitals_unless_it_fits(verdict: Verdict) -> String {
    if verdict == Verdict::Fits { verdict.name().to_owned() } else { verdict.name().to_uppercase() }
}

fn add_feedback(page: &mut Report, mark: &Mark) {
    page.paragraph(&verdict(mark));
    for slip in &mark.explanations {
        let title = capitalised(&slip.name.replace('-', " "));
        page.paragraph(&format!("{title}: {}", slip.hint));
    }
}
