//! The check's verdicts as words, a table and a report.

use wanderlab_study::scenario::Scenario;
use wanderlab_study::wormhole::check::{Average, Check, Mark, Verdict};
use wanderlab_study::{Result, VERSION, Value, table};
use wanderlab_wormhole::{Map, Settings};

use super::examples::EXAMPLES;
use super::picture::as_png;
use super::rules;
use crate::report::Report;
use crate::words::{self, amount, capitalised, counted, listed, percent, row, thousands, wrapped};

/// The name that the table of verdicts gets.
pub const VERDICTS_FILE: &str = "verdicts.csv";

/// What the programs are held to.
pub fn subject(settings: &Settings) -> String {
    let example = EXAMPLES.iter().find(|example| example.settings().is_ok_and(|own| own.map == settings.map));
    let map = match example {
        _ if settings.map == Map::default() => "the assignment's first map".to_owned(),
        Some(example) => format!("the example “{}”", example.title),
        None => format!("your map of {} × {} cells", settings.map.rows(), settings.map.columns()),
    };
    let is_plain = settings.has_plain_moves() && settings.max_moves.is_none();
    format!("This goes by {map}, under {} rules.", if is_plain { "the assignment's" } else { "other" })
}

/// What a correct program tends to print.
pub fn standard(Check { settings, exact, .. }: &Check) -> String {
    let all = amount(settings.minutes(exact.mean_moves()));
    let time = match exact.mean_escape_moves().map(|moves| amount(settings.minutes(moves))) {
        Some(escapers) if escapers == all => format!("{all} minutes"),
        Some(escapers) => format!("{escapers} minutes over the ships that escape, or {all} over all voyages"),
        None => format!("{all} minutes over all voyages, as no ship escapes"),
    };
    format!(
        "A correct program tends to {} exploded, and to {time}.",
        percent(100.0 * exact.explode_probability())
    )
}

/// The verdict, and what follows from it.
pub fn verdict(mark: &Mark) -> String {
    let is_repeated = mark.explanations.first().is_some_and(|first| first.name == "same-seed");
    let mut text = match (mark.verdict, mark.more_ships) {
        (Verdict::Fits, _) => "Fits: luck explains these figures.".to_owned(),
        (Verdict::Doubtful, ships) => format!(
            "Doubtful: a correct program lands here less than once in 50. A new run of {} would settle it.",
            counted(ships.unwrap_or(1), "ship")
        ),
        (Verdict::Wrong, _) => "Wrong: a correct program lands here less than once in 1,000.".to_owned(),
    };
    text += match mark.average.filter(|_| mark.verdict == Verdict::Fits || is_repeated) {
        Some(Average::Escapers) => " The time looks like the mean over the ships that escaped.",
        Some(Average::AllVoyages) => " The time looks like the mean over all voyages.",
        None if mark.fits_either_average => {
            " The time could be the mean over the ships that escaped, or over all voyages."
        }
        None => "",
    };
    match mark.explanations.len() {
        0 if mark.verdict != Verdict::Fits => {
            text + " No known slip gives such figures. Check the map and the number of ships, and follow one ship move by move."
        }
        0 if !mark.unseen.is_empty() => {
            format!("{text} They are too few or too rounded to rule out {}.", listed(&mark.unseen, "or"))
        }
        2.. => text + " These slips would give such figures, the likeliest first.",
        _ => text,
    }
}

/// `Of 30 programs, 20 fit, 1 is doubtful and 9 are wrong.`
pub fn headline(check: &Check) -> String {
    let kinds = [
        (Verdict::Fits, ["fits", "fit"]),
        (Verdict::Doubtful, ["is doubtful", "are doubtful"]),
        (Verdict::Wrong, ["is wrong", "are wrong"]),
    ];
    let counts = kinds.map(|(verdict, verbs)| {
        let count = check.marks.iter().filter(|mark| mark.verdict == verdict).count();
        format!("{} {}", thousands(count as u64), verbs[usize::from(count != 1)])
    });
    format!("Of {}, {}.", counted(check.marks.len() as u64, "program"), listed(&counts, "and"))
}

pub const LUCK_IN_A_CLASS: &str = "Luck alone makes about one correct program in 50 doubtful. Ask for another run before you take off marks.";

fn slips(mark: &Mark) -> String {
    mark.explanations.iter().map(|slip| slip.name).collect::<Vec<_>>().join(", ")
}

/// Under a heading row.
pub fn rows(check: &Check) -> Vec<Vec<String>> {
    let line = |mark: &Mark| {
        let (ships, minutes, lost) = mark.submission.pooled();
        let [minutes, lost] = [minutes.map(amount), lost.map(percent)].map(Option::unwrap_or_default);
        let name: String =
            mark.submission.name.chars().filter(|letter| !letter.is_control()).take(40).collect();
        let likeliest = mark
            .explanations
            .first()
            .map_or(if mark.verdict == Verdict::Fits { "" } else { "none known" }, |slip| slip.name);
        row([&name, mark.verdict.name(), likeliest, &thousands(ships), &minutes, &lost])
    };
    let heading = row(["Name", "Verdict", "Likeliest slip", "Ships", "Minutes", "Exploded"]);
    std::iter::once(heading).chain(check.marks.iter().map(line)).collect()
}

pub fn text(check: &Check) -> String {
    let mut parts = Vec::new();
    if check.is_of_class {
        parts.extend([
            headline(check),
            words::table(&rows(check), 3).trim_end().to_owned(),
            wrapped(LUCK_IN_A_CLASS),
        ]);
    } else {
        parts.extend(check.marks.iter().map(|mark| wrapped(&verdict(mark))));
    }
    for slip in check.marks.iter().flat_map(|mark| &mark.explanations) {
        let hint = wrapped(&format!("{}: {}", slip.name, slip.hint));
        parts.extend((!parts.contains(&hint)).then_some(hint));
    }
    parts.push(wrapped(&standard(check)));
    parts.join("\n\n") + "\n"
}

pub fn csv(check: &Check) -> String {
    let cells = |mark: &Mark| {
        let (ships, minutes, lost) = mark.submission.pooled();
        let text = |text: &str| Some(Value::from(text));
        vec![
            ("name", text(&table::inert(&mark.submission.name))),
            ("verdict", text(mark.verdict.name())),
            ("explanations", text(&slips(mark))),
            ("hint", mark.explanations.first().and_then(|slip| text(&slip.hint))),
            ("average", mark.average.and_then(|average| text(average.name()))),
            ("more_ships", mark.more_ships.map(Value::from)),
            ("chance", text(&format!("{:.2e}", mark.chance))),
            ("runs", Some((mark.submission.runs.len() as u64).into())),
            ("ships", Some(ships.into())),
            ("mean_minutes", minutes.map(Value::from)),
            ("exploded_percent", lost.map(Value::from)),
            ("version", text(VERSION)),
        ]
    };
    table::of_named(&Vec::from_iter(check.marks.iter().map(cells)), true)
}

pub fn report(check: &Check) -> Result<Report> {
    let mut page = Report::new("The wormhole: checking programs", &headline(check));
    page.paragraph(&format!("{} {LUCK_IN_A_CLASS}", standard(check)));
    let mut rows = rows(check);
    rows[1..].iter_mut().filter(|row| row[1] != "fits").for_each(|row| row[1] = row[1].to_uppercase());
    page.table_with_words(&rows);
    check.notes.iter().for_each(|note| page.paragraph(&format!("{}.", capitalised(note))));
    for mark in check.marks.iter().filter(|mark| mark.verdict != Verdict::Fits) {
        page.subheading(if check.is_of_class { &mark.submission.name } else { "The program" });
        page.paragraph(&verdict(mark));
        for slip in &mark.explanations {
            page.paragraph(&format!("{}: {}", capitalised(&slip.name.replace('-', " ")), slip.hint));
        }
    }
    page.heading("The map and its rules");
    let settings = &check.settings;
    page.paragraph(&format!("{} {}", rules::of_moving(settings), rules::of_ending(settings)));
    page.pictures([(
        "map.png",
        "The map that the programs were given",
        as_png(&settings.map, None, None, "A wormhole")?,
    )]);
    let command = "wanderlab wormhole check --scenario scenario.toml --results YOUR-SHEET.csv";
    Ok(page.finish(command, &Scenario::new(settings.clone(), None).to_string()))
}
