//! The jobs that write files, from a request to its result.

use std::path::Path;

use serde_json::json;
use wanderlab_study::request::Request;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::wormhole::check::{self, Check};
use wanderlab_study::wormhole::{self, Findings, ShipResult, Wanted, fields_csv};
use wanderlab_study::{Control, Result, Total, VERSION};
use wanderlab_wormhole::Settings;

use super::essay::essay;
use super::picture::as_png;
use super::report::report;
use super::{animation, marking};
use crate::disk::Disk;
use crate::folder::{
    Contents, Folder, OPTIONAL_WORMHOLE_FILES, check_is_no_input, check_is_of_no_sweep, names,
};
use crate::output::{self, IfExists};

/// The name that the written analysis gets unless the user gives one.
pub const ANALYSIS_FILE: &str = "wormhole-analysis.txt";

pub fn ship(request: &Request, control: &Control) -> Result<(Settings, ShipResult)> {
    let (settings, seed) = wormhole::request::settings(request, control)?;
    let scenario = Scenario::new(settings.clone(), Some(seed));
    let mut own_files = vec![names::VOYAGE_PICTURE];
    if request.has("gif") {
        own_files.push(names::VOYAGE_FILM);
    }
    let Some(folder) = claim_folder(request, &own_files, &scenario, control)? else {
        let ship = wormhole::ship(settings.clone(), seed).finish(control)?;
        return Ok((settings, ship));
    };

    let (ship, voyage) = wormhole::voyage(settings.clone(), seed).finish(control)?;
    folder.add_scenario(&scenario)?;
    folder.add_summary(&ship)?;
    let picture =
        as_png(&settings.map, Some(&voyage), None, &format!("A voyage with seed {seed}"))?.finish(control)?;
    folder.add(names::VOYAGE_PICTURE, picture)?;
    if request.has("gif") {
        let film = animation::of_voyage(settings.clone(), ship, &voyage).finish(control)?;
        folder.add(names::VOYAGE_FILM, film)?;
    }
    folder.commit()?;
    Ok((settings, ship))
}

pub fn check(request: &Request, control: &Control) -> Result<Check> {
    let (settings, _seed) = wormhole::request::settings(request, control)?;
    let class = check::requested(request, &settings, control)?;
    for note in &class.notes {
        control.note(note);
    }
    let scenario = Scenario::new(settings.clone(), None);
    let folder = claim_folder(request, &[names::VERDICTS], &scenario, control)?;
    let check = check::check(settings, class).finish(control)?;
    if let Some(folder) = folder {
        folder.add_scenario(&scenario)?;
        folder.add_summary(&check)?;
        folder.add(names::VERDICTS, marking::csv(&check))?;
        folder.add_report(marking::report(&check)?)?;
        folder.commit()?;
    }
    Ok(check)
}

pub fn fleet(request: &Request, control: &Control) -> Result<Findings> {
    let (settings, seed) = wormhole::request::settings(request, control)?;
    let own_files: &[&str] = if request.has("gif") { &[names::FLEET_FILM] } else { &[] };
    let scenario = Scenario::new(settings.clone(), Some(seed));
    let Some(folder) = claim_folder(request, own_files, &scenario, control)? else {
        let fleet = wormhole::fleet(settings.clone(), seed).finish(control)?;
        return Ok(Findings { settings, fleet: Some(fleet), solution: None });
    };

    let findings = wormhole::findings(settings, seed).finish(control)?;
    if request.has("gif")
        && let Some(fleet) = &findings.fleet
    {
        let film = animation::of_fleet(fleet.settings.clone(), fleet.walk.clone(), seed).finish(control)?;
        folder.add(names::FLEET_FILM, film)?;
    }
    save_findings(&findings, &folder, control)?;
    Ok(findings)
}

/// Every cell's answers are worked out only for a folder.
pub fn exact(request: &Request, control: &Control) -> Result<Findings> {
    let (settings, seed) = wormhole::request::settings(request, control)?;
    let wanted = wormhole::request::wanted(request, &settings)?;
    solve_and_save(request, settings, wanted, seed, control)
}

/// The same, with every cell's answers in any case.
pub fn exact_with_fields(request: &Request, control: &Control) -> Result<Findings> {
    let (settings, seed) = wormhole::request::settings(request, control)?;
    let wanted = Wanted { fields: true, ..wormhole::request::wanted(request, &settings)? };
    solve_and_save(request, settings, wanted, seed, control)
}

fn solve_and_save(
    request: &Request,
    settings: Settings,
    wanted: Wanted,
    seed: u64,
    control: &Control,
) -> Result<Findings> {
    // The seed is saved only if the times turn out to need an estimate.
    let folder = claim_folder(request, &[], &Scenario::new(settings.clone(), None), control)?;
    let solution = wormhole::exact(settings.clone(), wanted, seed).finish(control)?;
    let findings = Findings { settings, fleet: None, solution: Some(solution) };
    if let Some(folder) = folder {
        save_findings(&findings, &folder, control)?;
    }
    Ok(findings)
}

/// The essay, which is also written to `file`, and a summary that holds it.
pub fn analyze(
    request: &Request,
    (settings, seed): &(Settings, u64),
    file: Option<&Path>,
    control: &Control,
) -> Result<(String, serde_json::Value)> {
    let if_exists = IfExists::asked_by(request);
    if let Some(file) = file {
        check_is_no_input(file, request)?;
        check_is_of_no_sweep(file)?;
        output::check_can_save(file, if_exists)?;
    }
    let analysis = wormhole::analyze(settings.clone(), *seed).finish(control)?;
    let text = essay(&analysis);
    if let Some(file) = file {
        output::save(file, &text, if_exists, &Disk::new(control))?;
    }
    let summary = json!({
        "version": VERSION,
        "seed": seed,
        "ships": settings.ships,
        "runs": settings.runs,
        "file": file.map(|file| file.display().to_string()),
        "text": text,
    });
    Ok((text, summary))
}

/// The folder that the request names, if any. `own_files` are the optional ones that this job will write.
fn claim_folder(
    request: &Request,
    own_files: &[&str],
    scenario: &Scenario<Settings>,
    control: &Control,
) -> Result<Option<Folder>> {
    let Some(path) = request.out() else { return Ok(None) };
    let mut contents = Contents::of_wormhole();
    for name in OPTIONAL_WORMHOLE_FILES {
        if !own_files.contains(&name) {
            contents.leave_out(name);
        }
    }
    Folder::for_job(path, request, &contents, scenario, control).map(Some)
}

fn save_findings(findings: &Findings, folder: &Folder, control: &Control) -> Result<()> {
    control.begin("Writing", "", Total::Unknown);
    folder.add_scenario(&findings.scenario())?;
    folder.add_summary(&findings.summary())?;
    folder.add(names::HISTOGRAM, findings.histogram_csv())?;
    if let Some(solution) = &findings.solution
        && let Some(fields) = &solution.fields
    {
        let mut draft = folder.draft(names::FIELDS)?;
        for lines in fields_csv(&findings.settings.map, fields) {
            control.check()?;
            draft.add(lines)?;
        }
        draft.close()?;
    }
    folder.add_report(report(findings.clone()).finish(control)?)?;
    folder.commit()
}
