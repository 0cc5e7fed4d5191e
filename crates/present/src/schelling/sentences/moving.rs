//! The rules that say who moves, and where to.

use wanderlab_schelling::{Metric, Movement, Settings, Staying, Town, Turns};
use wanderlab_study::schelling::movement_name;

use crate::words::{capitalised, counted};

/// What a town is called beside one that moves another way.
pub fn version_name(town: &Town) -> String {
    match town.settings().movement {
        Movement::Random => "Version 1".to_owned(),
        Movement::Closest => "Version 2".to_owned(),
        other => capitalised(&movement_name(other)),
    }
}

/// [`version_name`] in a few letters.
pub fn short_version_name(town: &Town) -> String {
    match town.settings().movement {
        Movement::Random => "V. 1".to_owned(),
        Movement::Closest => "V. 2".to_owned(),
        Movement::Anywhere => "Any".to_owned(),
        _ => version_name(town),
    }
}

pub(super) fn how_they_move(settings: &Settings) -> Vec<String> {
    let mut sentences = vec![format!("The unhappy {}.", what_the_unhappy_do(settings))];
    sentences.extend(limit_of_reach(settings));
    if let Some(looks) = settings.looks {
        let places = counted(looks, "empty place");
        sentences.push(match settings.reach {
            Some(_) => format!("A mover sees up to {places}, drawn at random from those."),
            None => format!("A mover sees {places}, drawn at random."),
        });
    }
    if settings.restless > 0.0 {
        sentences.push(restlessness(settings));
    }
    if let Some(turns) = passes(settings.turns) {
        sentences.push(turns.to_owned());
    }
    sentences
}

fn what_the_unhappy_do(settings: &Settings) -> String {
    let noise = settings.noise;
    match settings.movement {
        Movement::Closest => {
            format!("move to the closest place where they would be happy{} (version 2)", measured(settings))
        }
        Movement::Anywhere => "move to any empty place".to_owned(),
        Movement::Wander => format!(
            "wander: they hop in a random direction, by a random length below {}, until they land on an empty \
             place or back home",
            counted(settings.longest_hop(), "place")
        ),
        Movement::Best if must_leave(settings) && noise > 0.0 => format!(
            "must leave home, and choose among the empty places with chances in proportion to exp(utility ÷ {noise})"
        ),
        Movement::Best if must_leave(settings) => {
            "move to the empty place that they like best, even if it is worse than home".to_owned()
        }
        Movement::Best if noise > 0.0 => {
            format!(
                "choose among home and the empty places, with chances in proportion to exp(utility ÷ {noise})"
            )
        }
        Movement::Best => "move to the place that they like best, if it beats home".to_owned(),
        Movement::Swap if noise > 0.0 => format!(
            "meet someone of another colour, and trade homes with a chance of 1 ÷ (1 + exp(−gain ÷ {noise}))"
        ),
        Movement::Swap => "meet someone of another colour, and trade homes if together they gain".to_owned(),
        _ => "move to a random place where they would be happy (version 1)".to_owned(),
    }
}

fn must_leave(settings: &Settings) -> bool {
    settings.movement == Movement::Best && settings.staying == Staying::Never
}

/// A clause on the metric, unless it is the usual one or makes no difference.
fn measured(settings: &Settings) -> &'static str {
    match settings.metric {
        _ if settings.is_line() => "",
        Metric::Manhattan => ", counting rows plus columns",
        Metric::Euclidean => ", measured in a straight line",
        _ => "",
    }
}

/// `None` without a reach, or where it bounds a hop instead.
fn limit_of_reach(settings: &Settings) -> Option<String> {
    let reach = settings.reach.filter(|_| settings.movement != Movement::Wander)?;
    let what = if settings.movement == Movement::Swap { "partners" } else { "places" };
    let is_a_square = settings.metric == Metric::Chebyshev && !settings.is_line();
    let how = if is_a_square { ", in rows and in columns" } else { measured(settings) };
    Some(format!("They consider only {what} within {} of home{how}.", counted(reach, "step")))
}

/// How far one inhabitant gets. `None` where nothing limits that.
pub fn reach_of_one(settings: &Settings) -> Option<String> {
    let stride = settings.longest_stride()?;
    Some(match settings.movement {
        Movement::Wander => format!("Its hops are shorter than {}", counted(stride, "place")),
        _ => format!("Its reach is {}", counted(stride, "step")),
    })
}

/// Why one inhabitant has no destination.
pub fn nowhere_to_go(settings: &Settings) -> String {
    let within_reach = if settings.has_places_out_of_reach() { " within reach" } else { "" };
    match settings.movement {
        Movement::Swap => format!("No trade{within_reach} would be a gain"),
        _ if takes_any_place(settings) => format!("No place{within_reach} is empty"),
        Movement::Best => format!("No empty place{within_reach} beats its home"),
        _ => format!("No empty place{within_reach} would suit it"),
    }
}

/// Whether a mover would rather go to the worst of places than stay.
pub(super) fn takes_any_place(settings: &Settings) -> bool {
    matches!(settings.movement, Movement::Anywhere | Movement::Wander) || must_leave(settings)
}

fn restlessness(settings: &Settings) -> String {
    let percent = settings.restless;
    let how_often =
        if percent < 100.0 { format!("In {percent}% of rounds") } else { "In every round".to_owned() };
    let weighs_home = settings.movement != Movement::Wander && !must_leave(settings);
    let ties =
        if settings.noise == 0.0 && weighs_home { ", and may take a home that is just as good" } else { "" };
    format!("{how_often} even the happy do so{ties}.")
}

/// `None` where turns do not come in passes.
fn passes(turns: Turns) -> Option<&'static str> {
    match turns {
        Turns::Shuffled => Some("In each pass everyone has one round, in a fresh order."),
        Turns::Listed => Some("In each pass, those unhappy at its start move in a fresh order."),
        _ => None,
    }
}
