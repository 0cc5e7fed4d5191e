//! Why most ships take less than the mean, and which ships the average counts.

use wanderlab_study::wormhole::Analysis;

use super::phrases::{minutes, paragraph, section, share_of};
use crate::words::thousands;

pub fn skew(Analysis { settings, record, .. }: &Analysis) -> String {
    let bins = record.escape_bins.first_key_value().zip(record.escape_bins.last_key_value());
    let Some((((&(quickest, _), _), (&(slowest, _), _)), mean)) = bins.zip(record.mean_escape()) else {
        return String::new();
    };
    let quicker = record.quicker_than_mean();
    let [first, last] = [quickest, slowest].map(|moves| minutes(settings, moves as f64));
    let range = format!("The quickest escape took {first}, and the slowest {last}.");
    if 2 * quicker > record.escaped && slowest as f64 - mean > mean - quickest as f64 {
        let text = format!(
            "{range} No ship can be quicker than the shortest way out, but an unlucky one can wander far longer. Such \
             long voyages pull the mean up, so {} of the escapes took less than the mean. The mean is \
             therefore longer than a typical ship's time.",
            share_of(quicker, record.escaped)
        );
        return section("Why most ships take less than the mean", paragraph(&text));
    }
    let text = match () {
        () if record.escaped == 1 => "One escape cannot show how the times vary.".to_owned(),
        () if first == last => format!("Every escape took {first}."),
        () => format!("{range} These escapes were not the usual many quick ones and a few very slow ones."),
    };
    section("How long the escapes took", paragraph(&text))
}

pub fn average(Analysis { settings, record, .. }: &Analysis) -> String {
    let all = minutes(settings, record.moves as f64 / record.ships() as f64);
    let text = match record.escaped {
        0 => format!(
            "The mean escape time counts only ships that escape. These voyages lasted {all} on average."
        ),
        escaped if escaped == record.ships() => {
            "Every ship escaped, so the average counts them all.".to_owned()
        }
        escaped => format!(
            "The mean escape time counts only the {} of {} ships that escaped, since the others have no escape time. \
             Over all voyages, however they ended, the mean was {all}. Either is a fair average, if it says which \
             ships it counts. Dividing the escapers' time by all ships gives {}, which is neither.",
            thousands(escaped),
            thousands(record.ships()),
            minutes(settings, record.escape_moves as f64 / record.ships() as f64)
        ),
    };
    section("Which ships the average counts", paragraph(&text))
}
