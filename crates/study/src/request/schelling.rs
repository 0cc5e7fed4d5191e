//! Schellingdale's runs and sweeps, from a request.

use wanderlab_schelling::{Basis, Board, Colour, Settings};

use super::Request;
use crate::Error;
use crate::control::Control;
use crate::scenario::Scenario;
use crate::schelling::{Preset, RunResult, SETTINGS, jobs, use_board};
use crate::sweep::Sweep;
use crate::sweep::folder::{self, Existing};
use crate::words::listed;

/// The scenario's settings or a preset's, with the given ones over them, and the seed.
fn settle(request: &Request, scenario: &Scenario, control: &Control) -> Result<(Settings, u64), Error> {
    let preset = request.value("preset", |name| Preset::named(name)?.settings())?;
    let mut settings = preset.map_or_else(|| scenario.schelling_settings(), Ok)?;
    let before = settings.clone();
    if let Some(board) = request.read("board", control, Board::read)? {
        use_board(&mut settings, board);
    }
    request.apply(SETTINGS, &mut settings)?;
    let has_percent = |name: &&str| request.text(name).is_some_and(|rule| rule.contains('%'));
    if let Some(name) =
        ["red_rule", "green_rule"].into_iter().find(has_percent).filter(|_| settings.basis == Basis::Count)
    {
        let message = "under the basis count, a rule is in neighbours and not in percent; write it like 3-8";
        return Err(Error::input(message).about(name));
    }
    note_fixed_values(request, &before, &settings, control);
    Ok((settings, request.seed(scenario)?))
}

/// The settings and the seed of one run.
pub fn settings(request: &Request, control: &Control) -> Result<(Settings, u64), Error> {
    let (settings, seed) = settle(request, &request.scenario(control)?.unwrap_or_default(), control)?;
    note_fractions([settings.clone()].into_iter(), control);
    Ok((settings, seed))
}

/// A saved run spells out its counts and its limit, which then do not follow a new size as defaults would.
fn note_fixed_values(request: &Request, before: &Settings, settings: &Settings, control: &Control) {
    let varies = |name| request.vary.iter().flatten().any(|axis| axis.name() == name);
    let is_resized = (settings.size != before.size || varies("size")) && settings.board.is_none();
    let is_kept = |name| request.text(name).is_none() && !varies(name);
    let fixed = [
        ("reds", before.reds.is_some()),
        ("greens", before.greens.is_some()),
        ("max_rounds", before.max_rounds.is_some()),
    ];
    let kept: Vec<&str> =
        fixed.into_iter().filter(|&(name, is_set)| is_set && is_kept(name)).map(|(name, _)| name).collect();
    if is_resized && !kept.is_empty() {
        let source = if request.text("preset").is_some() { "preset" } else { "scenario" };
        control.note(&format!("the {source} fixes {}, which will not follow the size", listed(&kept, "and")));
    }
}

/// Other programs write 30% as 0.3.
fn note_fractions(points: impl Iterator<Item = Settings>, control: &Control) {
    let rules = points
        .filter(|point| point.basis == Basis::Share)
        .flat_map(|point| Colour::BOTH.map(|colour| point.rule(colour)));
    if let Some(bound) =
        rules.flat_map(|rule| [rule.min(), rule.max()]).find(|&bound| 0.0 < bound && bound < 1.0)
    {
        let percent = (100.0 * bound).round();
        control.note(&format!(
            "bounds are percentages, so {bound} means {bound}%; for {percent}%, write {percent}"
        ));
    }
}

/// One run to its end, with its files.
pub fn run(request: &Request, control: &Control) -> Result<RunResult, Error> {
    let (settings, seed) = settings(request, control)?;
    if let Some(out) = request.out() {
        let (force, with_gif) = (request.is_set("force"), request.is_set("gif"));
        return jobs::run_and_save(&settings, seed, out, force, with_gif, control);
    }
    let mut result = jobs::run(&settings, seed, control)?;
    if request.is_set("measures") {
        result.measure(control)?;
    }
    Ok(result)
}

/// A checked sweep, and what to do about one that its folder holds.
pub fn sweep(request: &Request, control: &Control) -> Result<(Sweep, Existing), Error> {
    let existing = match (request.is_set("resume"), request.is_set("force")) {
        (true, _) => Existing::Resume,
        (_, true) => Existing::Replace,
        _ => Existing::Refuse,
    };
    let mut stored = None;
    if let Some(out) = request.out().filter(|_| existing == Existing::Resume) {
        stored = folder::stored(out)?;
        if stored.is_none() {
            let out = out.display();
            control.note(&format!("{out} holds no sweep to resume, so this one starts from the beginning"));
        }
    }
    let mut scenario = request.scenario(control)?.or(stored.clone()).unwrap_or_default();
    scenario.seed = scenario.seed.or(stored.and_then(|stored| stored.seed));
    let mut plan = scenario.sweep.clone().unwrap_or_default();
    request.text("replicates").map_or(Ok(()), |text| plan.set_replicates(text))?;
    plan.axes = request.vary.clone().unwrap_or(plan.axes);
    let (settings, seed) = settle(request, &scenario, control)?;
    let sweep = Sweep::new(settings, plan, seed, control)?;
    // The first two values of each axis are enough to tell.
    let seconds = (0..sweep.plan().axes.len()).map(|axis| sweep.stride(axis) % sweep.points());
    note_fractions(seconds.chain([0]).filter_map(|point| sweep.settings(point).ok()), control);
    Ok((sweep, existing))
}
