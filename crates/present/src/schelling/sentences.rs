//! Settings, rounds and outcomes in plain words.

use wanderlab_schelling::{
    Action, Basis, Change, Colour, Edges, Isolated, Metric, Movement, Outcome, Place, Round, Rule, Settings,
    Town, Turns,
};
use wanderlab_study::schelling::{movement_name, places_around};

use crate::words::{counted, listed, thousands};

/// `between 30% and 99%`, or `between 3 and 8`.
pub fn bounds(rule: Rule, basis: Basis) -> String {
    let sign = if basis == Basis::Share { "%" } else { "" };
    format!("between {}{sign} and {}{sign}", rule.min(), rule.max())
}

/// What a town is called beside one that moves another way, and that in a few letters.
pub fn version(town: &Town) -> (String, String) {
    match town.settings().movement {
        Movement::Random => ("Version 1".into(), "V. 1".into()),
        Movement::Closest => ("Version 2".into(), "V. 2".into()),
        Movement::Anywhere => ("Anywhere".into(), "Any".into()),
        other => (movement_name(other), movement_name(other)),
    }
}

/// What was run, a sentence at a time.
pub fn settings(settings: &Settings) -> Vec<String> {
    let [reds, greens] = Colour::BOTH.map(|colour| counted(settings.inhabitants(colour), colour.name()));
    let (size, distance) = (settings.size(), settings.distance);
    let edges = if settings.edges == Edges::Folded { "folded" } else { "bounded" };
    let drawn = if settings.board.is_some() { "drawn, " } else { "" };
    let places = thousands(places_around(distance));
    let mut sentences = vec![format!(
        "{reds} and {greens} live on a {drawn}{edges} board of {size} × {size}, and look at the {places} places \
         around them (distance {distance})."
    )];
    let [red, green] = Colour::BOTH.map(|colour| bounds(settings.rule(colour), settings.basis));
    sentences.push(if red == green {
        format!("Each is happy when {red} of its neighbours have its colour.")
    } else {
        format!("A red is happy when {red} of its neighbours are red; a green, when {green} are green.")
    });
    if settings.isolated == Isolated::Unhappy && settings.basis == Basis::Share {
        sentences.push("Those with no neighbours are unhappy.".to_owned());
    }
    let metric = match settings.metric {
        Metric::Manhattan => ", counting rows plus columns",
        Metric::Euclidean => ", measured in a straight line",
        _ => "",
    };
    sentences.push(match settings.movement {
        Movement::Closest => {
            format!("The unhappy move to the closest place where they would be happy{metric} (version 2).")
        }
        Movement::Anywhere => "The unhappy move to any empty place.".to_owned(),
        Movement::Random => {
            "The unhappy move to a random place where they would be happy (version 1).".to_owned()
        }
        other => format!("The unhappy move by the rule {}.", movement_name(other)),
    });
    match settings.turns {
        Turns::Shuffled => {
            sentences.push("In each pass everyone has one round, in a fresh order.".to_owned())
        }
        Turns::Listed => {
            sentences.push("In each pass, those unhappy at its start move in a fresh order.".to_owned())
        }
        _ => {}
    }
    const MOST_TOLD: usize = 5;
    sentences.extend(settings.changes.iter().take(MOST_TOLD).map(|one| change(one, settings)));
    if let Some(more) = settings.changes.len().checked_sub(MOST_TOLD).filter(|&more| more > 0) {
        sentences.push(format!("The scenario lists {}.", counted(more as u64, "more change")));
    }
    sentences
}

/// `After round 500, the reds' rule becomes 10-99.`
pub fn change(change: &Change, settings: &Settings) -> String {
    let round = thousands(change.after_round);
    if change.after_round > settings.max_rounds() {
        return format!("The change after round {round} lies past the round limit, and is not made.");
    }
    let rules = Colour::BOTH.into_iter().zip([change.red_rule, change.green_rule]);
    let mut parts: Vec<String> = rules
        .filter_map(|(colour, rule)| Some(format!("the {}s' rule becomes {}", colour.name(), rule?)))
        .collect();
    if !change.painted.is_empty() {
        parts.push("places are painted by hand".to_owned());
    }
    format!(
        "After round {round}, {}.",
        if parts.is_empty() { "nothing changes".to_owned() } else { listed(&parts, "and") }
    )
}

/// `Outcome: stuck, after 1,200 rounds and 85 moves.`
pub fn headline(town: &Town) -> String {
    let so_far = format!("{} and {}", counted(town.rounds(), "round"), counted(town.moves(), "move"));
    match town.outcome() {
        Some(Outcome::Settled) => format!("Outcome: settled, after {so_far}."),
        Some(Outcome::Stuck) => format!("Outcome: stuck, after {so_far}."),
        Some(Outcome::Limit) => format!("Outcome: limit, after {so_far}."),
        None => format!("Under way, after {so_far}."),
    }
}

/// Why an inhabitant is unhappy.
#[derive(Clone, Copy, PartialEq)]
enum Complaint {
    TooFew,
    TooMany,
    OnlyOwnColour,
    Alone,
}

/// The same-colour neighbours of the inhabitant of `place`, and all its neighbours.
fn alike(town: &Town, place: Place) -> Option<(Colour, u32, u32)> {
    let (colour, counts) = (town.board().get(place)?, town.neighbours(place)?);
    Some((colour, counts[colour as usize], counts.iter().sum()))
}

fn complaint(town: &Town, place: Place) -> Option<(Colour, Complaint)> {
    let (colour, same, all) = alike(town, place).filter(|_| town.is_happy(place) == Some(false))?;
    let (least, is_share) =
        ((town.rule(colour).min() * 100.0).round() as u64, town.settings().basis == Basis::Share);
    let too_few = if is_share {
        10_000 * u64::from(same) < least * u64::from(all)
    } else {
        100 * u64::from(same) < least
    };
    let complaint = match () {
        () if too_few => Complaint::TooFew,
        () if is_share && all == 0 => Complaint::Alone,
        () if is_share && same == all => Complaint::OnlyOwnColour,
        () => Complaint::TooMany,
    };
    Some((colour, complaint))
}

/// Who is unhappy and why: `3 reds have too few red neighbours and 1 green has no neighbours`.
fn complaints(town: &Town) -> String {
    use Complaint::{Alone, OnlyOwnColour, TooFew, TooMany};
    let size = town.board().size();
    let mut counts = [[0u32; 4]; 2];
    for place in (0..size).flat_map(|row| (0..size).map(move |column| Place::new(row, column))) {
        if let Some((colour, complaint)) = complaint(town, place) {
            counts[colour as usize][complaint as usize] += 1;
        }
    }
    let mut clauses = Vec::new();
    for colour in Colour::BOTH {
        let (name, max) = (colour.name(), town.rule(colour).max());
        // Those with only their own colour are singled out only where nobody else has too many.
        let counts = &mut counts[colour as usize];
        if counts[TooMany as usize] > 0 {
            counts[TooMany as usize] += std::mem::take(&mut counts[OnlyOwnColour as usize]);
        }
        for complaint in [TooFew, TooMany, OnlyOwnColour, Alone] {
            let count = counts[complaint as usize];
            let what = match complaint {
                TooFew => format!("too few {name} neighbours"),
                TooMany => format!("too many {name} neighbours"),
                OnlyOwnColour => format!("only {name} neighbours (over the upper bound of {max}%)"),
                Alone => "no neighbours".to_owned(),
            };
            let verb = if count == 1 { "has" } else { "have" };
            clauses.extend((count > 0).then(|| format!("{} {verb} {what}", counted(count, name))));
        }
    }
    listed(&clauses, "and")
}

/// What the outcome means for this town. This looks at every place.
pub fn explanation(town: &Town) -> String {
    match town.outcome() {
        Some(Outcome::Settled) if town.board().cells().iter().all(Option::is_none) => {
            "Nobody lives here.".to_owned()
        }
        Some(Outcome::Settled) if town.rounds() == 0 => "Everyone was happy from the start.".to_owned(),
        Some(Outcome::Settled) => "Everyone is happy.".to_owned(),
        Some(Outcome::Stuck) if town.board().cells().iter().all(Option::is_some) => {
            format!("Nobody can move, as the board is full: {}.", complaints(town))
        }
        Some(Outcome::Stuck) => {
            format!("Nobody can move, as no empty place would make them happy: {}.", complaints(town))
        }
        Some(Outcome::Limit) => {
            "The round limit came before the town was at rest. A higher limit may let it settle, but under \
             some rules it never will."
                .to_owned()
        }
        None => "Some inhabitants still want to move.".to_owned(),
    }
}

/// `5 of 7 alike, 71%: happy`, or `None` for an empty place.
pub fn mood(town: &Town, place: Place) -> Option<String> {
    let (colour, same, all) = alike(town, place)?;
    let mood = if town.is_happy(place)? { "happy" } else { "unhappy" };
    let count = format!("{} of {} alike", thousands(same), thousands(all));
    if all == 0 {
        return Some(format!("no neighbours: {mood}"));
    }
    if town.settings().basis == Basis::Count {
        return Some(format!("{count}: {mood}"));
    }
    // More decimals where rounding would put the share on the wrong side of a bound.
    let (share, rule) = (100.0 * f64::from(same) / f64::from(all), town.rule(colour));
    let agrees = |text: &String| {
        text.parse().is_ok_and(|shown: f64| (rule.min()..=rule.max()).contains(&shown) == (mood == "happy"))
    };
    let shown =
        (0..7).map(|places| format!("{share:.places$}")).find(agrees).unwrap_or_else(|| share.to_string());
    Some(format!("{count}, {shown}%: {mood}"))
}

/// Who was drawn in a round, and what happened.
pub fn round(round: &Round) -> String {
    let what = match round.action {
        Action::Happy => "was happy, and stayed".to_owned(),
        Action::Moved(to) => format!("moved to {to}"),
        Action::NowhereToGo => "wanted to move, but had nowhere to go".to_owned(),
    };
    format!("Round {}: the {} at {} {what}.", thousands(round.number), round.colour.name(), round.place)
}
