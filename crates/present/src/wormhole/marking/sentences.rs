//! What the check says of a program, and of a class.

use wanderlab_study::wormhole::check::{Average, Check, Mark, NotJudged, Verdict};
use wanderlab_wormhole::{Map, Settings};

use crate::words::{amount, counted, listed, percent, thousands};
use crate::wormhole::examples::Example;
use crate::wormhole::rules;

pub const LUCK_IN_A_CLASS: &str = "Luck alone makes about one correct program in 50 doubtful. Ask for another \
                                   run before you take off marks.";

/// What the programs are held to.
pub fn subject(settings: &Settings) -> String {
    let is_plain = rules::unusual_for_a_fleet(settings).is_none();
    let rules = if is_plain { "the assignment's" } else { "other" };
    format!("This goes by {}, under {rules} rules.", name_of(&settings.map))
}

fn name_of(map: &Map) -> String {
    if *map == Map::default() {
        return "the assignment's first map".to_owned();
    }
    if let Some(example) = Example::with_map(map) {
        return format!("the example “{}”", example.title);
    }
    format!("your map of {} × {} cells", map.rows(), map.columns())
}

/// What a correct program tends to print.
pub fn correct_figures(check: &Check) -> String {
    let minutes = |moves| amount(check.settings.minutes(moves));
    let of_all = minutes(check.exact.mean_moves());
    let time = match check.exact.mean_escape_moves().map(minutes) {
        Some(of_escapers) if of_escapers == of_all => format!("{of_all} minutes"),
        Some(of_escapers) => {
            format!("{of_escapers} minutes over the ships that escape, or {of_all} over all voyages")
        }
        None => format!("{of_all} minutes over all voyages, as no ship escapes"),
    };
    let exploded = percent(100.0 * check.exact.explode_probability());
    format!("A correct program tends to {exploded} exploded, and to {time}.")
}

/// The verdict, and what follows from it.
pub fn verdict(mark: &Mark) -> String {
    let mut text = match mark.verdict {
        Verdict::Fits => "Fits: luck explains these figures.".to_owned(),
        Verdict::Doubtful => format!(
            "Doubtful: a correct program lands here less than once in 50. A new run of {} would settle it.",
            counted(mark.more_ships.unwrap_or(1), "ship")
        ),
        Verdict::Wrong => "Wrong: a correct program lands here less than once in 1,000.".to_owned(),
    };
    if let Some(sentence) = which_average(mark) {
        text += &format!(" {sentence}");
    }
    if let Some(sentence) = about_slips(mark) {
        text += &format!(" {sentence}");
    }
    text
}

fn which_average(mark: &Mark) -> Option<&'static str> {
    // A program that only repeats its seed has the right figures otherwise.
    let repeats_seed = mark.explanations.first().is_some_and(|likeliest| likeliest.name == "same-seed");
    let time_fits = mark.verdict == Verdict::Fits || repeats_seed;
    match mark.average {
        Some(Average::Escapers) if time_fits => {
            Some("The time looks like the mean over the ships that escaped.")
        }
        Some(Average::AllVoyages) if time_fits => Some("The time looks like the mean over all voyages."),
        _ if mark.fits_either_average => {
            Some("The time could be the mean over the ships that escaped, or over all voyages.")
        }
        _ => None,
    }
}

fn about_slips(mark: &Mark) -> Option<String> {
    let sentence = match mark.explanations.len() {
        0 if mark.verdict != Verdict::Fits => {
            "No known slip gives such figures. Check the map and the number of ships, and follow one ship move \
             by move."
        }
        0 if !mark.unseen.is_empty() => {
            &format!("They are too few or too rounded to rule out {}.", listed(&mark.unseen, "or"))
        }
        0 | 1 => return None,
        _ => "These slips would give such figures, the likeliest first.",
    };
    Some(sentence.to_owned())
}

/// `Of 30 programs, 20 fit, 1 is doubtful and 9 are wrong.`
pub fn headline(check: &Check) -> String {
    let how_many = |verdict: Verdict, singular: &str, plural: &str| {
        let count = check.marks.iter().filter(|mark| mark.verdict == verdict).count();
        format!("{} {}", thousands(count as u64), if count == 1 { singular } else { plural })
    };
    let counts = [
        how_many(Verdict::Fits, "fits", "fit"),
        how_many(Verdict::Doubtful, "is doubtful", "are doubtful"),
        how_many(Verdict::Wrong, "is wrong", "are wrong"),
    ];
    let totals = format!("Of {}, {}.", counted(check.marks.len() as u64, "program"), listed(&counts, "and"));
    match check.shared_slip() {
        Some(slip) => format!(
            "Most of these programs look like {slip}, so the sheet or the map may be at fault. {totals}"
        ),
        None => totals,
    }
}

/// A sentence for each name whose rows were not pooled, and for each row that was not judged.
pub fn remarks(check: &Check) -> Vec<String> {
    let mut remarks = Vec::new();
    for mark in check.marks.iter().filter(|mark| mark.is_judged_alone) {
        let name = &mark.submission.name;
        remarks
            .push(format!("The rows of {name} differ by more than luck explains, so each is judged alone."));
    }
    remarks.dedup();
    for NotJudged { name, reason } in &check.not_judged {
        let name = if name.is_empty() { "a row" } else { name };
        remarks.push(format!("Not judged: {name} ({reason})."));
    }
    remarks
}
