//! The report of one run, or of the two of a comparison.

use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::Given;
use wanderlab_study::schelling::{RunResult, SchellingTable, Snapshot, figures};
use wanderlab_study::{Job, Result, VERSION};

use super::references::references;
use super::{command, methods};
use crate::folder::names;
use crate::report::{Illustration, Report};
use crate::schelling::picture::{Palette, caption, of_snapshot};
use crate::schelling::sentences::{self, version_name};
use crate::schelling::{charts, text};
use crate::svg::svg;

const BOARD_PIXELS: u32 = 900;

/// The runs of a comparison share their start.
pub fn run_report<'a>(
    results: impl AsRef<[RunResult]> + Send + 'a,
    scenario: Scenario<SchellingTable>,
) -> Job<'a, Report> {
    let drawing = Runs::of(results.as_ref()).boards();
    drawing.then(move |boards, _| Runs::of(results.as_ref()).report(boards, &scenario).map(Job::ready))
}

struct Runs<'a> {
    first: &'a RunResult,
    all: &'a [RunResult],
}

impl<'a> Runs<'a> {
    fn of(all: &'a [RunResult]) -> Self {
        Self { first: &all[0], all }
    }

    fn report(&self, boards: Vec<Illustration>, scenario: &Scenario<SchellingTable>) -> Result<Report> {
        let mut page = Report::new("Schellingdale", &self.of_each(text::run_headline).join(" "));
        self.add_town(&mut page, boards);
        self.add_history(&mut page)?;
        self.add_measures(&mut page);
        self.add_methods(&mut page);
        Ok(page.finish(&self.commands(&scenario.table.given)?.join("\n"), &scenario.to_string()))
    }

    fn is_comparison(&self) -> bool {
        self.all.len() > 1
    }

    /// In a comparison, `text` follows the name of the run that it is about.
    fn labelled(&self, run: &RunResult, text: &str) -> String {
        if self.is_comparison() { format!("{}. {text}", version_name(&run.town)) } else { text.to_owned() }
    }

    /// A labelled text for each run.
    fn of_each(&self, text: impl Fn(&RunResult) -> String) -> Vec<String> {
        self.all.iter().map(|run| self.labelled(run, &text(run))).collect()
    }

    /// The start, and each run's end.
    fn boards(&self) -> Job<'static, Vec<Illustration>> {
        let picture = |name, caption: String, board: Snapshot| {
            let comment = format!("Schellingdale with seed {}", self.first.seed);
            Job::later(move |_| of_snapshot(&board, BOARD_PIXELS, &Palette::LIGHT).png_in_steps(&comment))
                .map(move |file| Illustration::new(name, &caption, file))
        };
        let mut boards =
            vec![picture(names::START_PICTURE, "At the start".to_owned(), self.first.start.clone())];
        for run in self.all {
            boards.push(picture(
                names::END_PICTURE,
                self.labelled(run, "At the end"),
                Snapshot::of(&run.town),
            ));
        }
        Job::in_turn(boards)
    }

    fn add_town(&self, page: &mut Report, boards: Vec<Illustration>) {
        page.heading("The town and its rules");
        for paragraph in self.of_each(|run| sentences::settings(run.town.settings()).join(" ")) {
            page.paragraph(&paragraph);
        }
        page.illustrations(boards);
        page.paragraph(&caption(&self.first.town, BOARD_PIXELS));
    }

    fn add_history(&self, page: &mut Report) -> Result<()> {
        let town = &self.first.town;
        let planned_changes = town.settings().changes.iter().map(|change| change.after_round);
        let changes: Vec<u64> = planned_changes.filter(|&round| round <= town.rounds()).collect();
        let histories: Vec<_> =
            self.all.iter().map(|run| (version_name(&run.town), run.history.moments().to_vec())).collect();
        let observed = self.first.observed();
        let [unhappy, alike] = charts::over_time(&histories, &changes, observed.as_ref());

        page.heading("How it went");
        page.illustrations([
            Illustration::new(
                names::UNHAPPY_PLOT,
                "The share of each colour that is unhappy",
                svg(&[unhappy])?,
            ),
            Illustration::new(
                names::SAME_COLOUR_PLOT,
                "The mean share of same-colour neighbours",
                svg(&[alike])?,
            ),
        ]);
        page.paragraph(
            "A dashed line is what random placement would give. An upright line marks a change in mid-run.",
        );
        if let Some(second) = self.all.get(1) {
            page.paragraph(&format!(
                "The thin lines are those of {}.",
                version_name(&second.town).to_lowercase()
            ));
        }
        Ok(())
    }

    fn add_measures(&self, page: &mut Report) {
        for run in self.all {
            page.heading(&self.labelled(run, "The measures"));
            page.table(&text::run_rows(run));
        }
        let settings = self.first.town.settings();
        page.paragraph(&text::what_blocks_are(settings));
        if settings.observed.is_some() {
            page.paragraph(text::OBSERVED);
        }
        let colours = self.first.colours();
        page.definitions(figures::of_a_board(&colours).map(|figure| (figure.label, figure.definition)));
    }

    fn add_methods(&self, page: &mut Report) {
        let paragraphs = self.of_each(|run| methods::of_run(run.town.settings(), run.seed, VERSION));
        page.folded_methods(&paragraphs.join(" "), &references(self.first.town.settings()));
    }

    fn commands(&self, given: &Given) -> Result<Vec<String>> {
        if !self.is_comparison() {
            return Ok(vec![command::of_run(given, self.first.seed)]);
        }
        self.all
            .iter()
            .map(|run| command::of_compared_run(given, run.town.settings().movement, run.seed))
            .collect()
    }
}
