//! The jobs that write files, from a request to its result.

use std::path::Path;

use serde_json::json;
use wanderlab_study::request::Request;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::wormhole::check::{self, Check};
use wanderlab_study::wormhole::{self, Findings, ShipResult, Wanted, fields_csv};
use wanderlab_study::{Control, Result, Total, VERSION, scenario};
use wanderlab_wormhole::Settings;

use super::animation;
use super::essay::essay;
use super::marking::{self, VERDICTS_FILE};
use super::picture::as_png;
use super::report::report;
use crate::folder::{Contents, Folder};
use crate::output;

/// The name that the written analysis gets unless the user gives one.
pub const ANALYSIS_FILE: &str = "wormhole-analysis.txt";

const VOYAGE_PICTURE: &str = "voyage.png";
const VOYAGE_FILM: &str = "voyage.gif";
const FLEET_FILM: &str = "fleet.gif";

pub fn ship(request: &Request, control: &Control) -> Result<(Settings, ShipResult)> {
    let (settings, seed) = wormhole::request::settings(request, control)?;
    let Some(folder) = prepare(request, &[VOYAGE_PICTURE], VOYAGE_FILM)? else {
        return Ok((settings.clone(), wormhole::ship(settings, seed).finish(control)?));
    };
    let (ship, voyage) = wormhole::voyage(settings.clone(), seed).finish(control)?;
    folder.add(scenario::FILE_NAME, Scenario::new(settings.clone(), Some(seed)).to_string())?;
    folder.add_summary(&ship)?;
    folder.add(
        VOYAGE_PICTURE,
        as_png(&settings.map, Some(&voyage), None, &format!("A voyage with seed {seed}"))?,
    )?;
    if request.has("gif") {
        folder.add(VOYAGE_FILM, animation::of_voyage(settings.clone(), ship, &voyage).finish(control)?)?;
    }
    folder.commit().map(|()| (settings, ship))
}

pub fn check(request: &Request, control: &Control) -> Result<Check> {
    let (settings, _) = wormhole::request::settings(request, control)?;
    let (submissions, notes) = check::requested(request, &settings, control)?;
    notes.iter().for_each(|note| control.note(note));
    let folder = prepare(request, &[VERDICTS_FILE], "")?;
    let check = check::check(settings, submissions, notes).finish(control)?;
    let Some(folder) = folder else { return Ok(check) };
    folder.add(scenario::FILE_NAME, Scenario::new(check.settings.clone(), None).to_string())?;
    folder.add_summary(&check)?;
    folder.add(VERDICTS_FILE, marking::csv(&check))?;
    marking::report(&check)?.files().try_for_each(|(name, content)| folder.add(name, content))?;
    folder.commit().map(|()| check)
}

pub fn fleet(request: &Request, control: &Control) -> Result<Findings> {
    let (settings, seed) = wormhole::request::settings(request, control)?;
    let Some(folder) = prepare(request, &[], FLEET_FILM)? else {
        let fleet = wormhole::fleet(settings.clone(), seed).finish(control)?;
        return Ok(Findings { settings, fleet: Some(fleet), solution: None });
    };
    let findings = wormhole::findings(settings, seed).finish(control)?;
    if let Some(fleet) = findings.fleet.clone().filter(|_| request.has("gif")) {
        folder.add(FLEET_FILM, animation::of_fleet(fleet.settings, fleet.walk, seed).finish(control)?)?;
    }
    save(findings, folder, control)
}

/// A folder brings every cell's answers even without `with_fields`.
pub fn exact(request: &Request, with_fields: bool, control: &Control) -> Result<Findings> {
    let (settings, seed) = wormhole::request::settings(request, control)?;
    let (wanted, folder) = (wormhole::request::wanted(request, &settings)?, prepare(request, &[], "")?);
    let wanted = Wanted { fields: wanted.fields || with_fields, ..wanted };
    let solution = wormhole::exact(settings.clone(), wanted, seed).finish(control)?;
    let findings = Findings { settings, fleet: None, solution: Some(solution) };
    if let Some(folder) = folder { save(findings, folder, control) } else { Ok(findings) }
}

/// The essay, which is also written to `file`, and a summary that holds it.
pub fn analyze(
    request: &Request,
    (settings, seed): &(Settings, u64),
    file: Option<&Path>,
    control: &Control,
) -> Result<(String, serde_json::Value)> {
    file.map_or(Ok(()), |file| output::check(file, request.has("force")))?;
    let text = essay(&wormhole::analyze(settings.clone(), *seed).finish(control)?);
    file.map_or(Ok(()), |file| output::save(file, &text, request.has("force")))?;
    let (ships, runs, file) = (settings.ships, settings.runs, file.map(|file| file.display().to_string()));
    let summary =
        json!({ "version": VERSION, "seed": seed, "ships": ships, "runs": runs, "file": file, "text": text });
    Ok((text, summary))
}

/// `own` are the files that only this job writes, and `film` is the one that `gif` adds.
fn prepare(request: &Request, own: &[&str], film: &str) -> Result<Option<Folder>> {
    let Some(path) = request.out() else { return Ok(None) };
    let mut folder = Folder::lock(path)?;
    let mut left_out = vec![VOYAGE_PICTURE, VOYAGE_FILM, FLEET_FILM, VERDICTS_FILE];
    left_out.retain(|name| !(own.contains(name) || (*name == film && request.has("gif"))));
    folder.claim(Contents::Wormhole, &left_out, request.has("force")).map(|()| Some(folder))
}

fn save(findings: Findings, folder: Folder, control: &Control) -> Result<Findings> {
    control.begin("Writing", "", Total::Unknown);
    folder.add(scenario::FILE_NAME, findings.scenario().to_string())?;
    folder.add_summary(&findings.summary())?;
    folder.add("histogram.csv", findings.histogram_csv())?;
    if let Some(fields) = findings.solution.as_ref().and_then(|solution| solution.fields.as_ref()) {
        let mut draft = folder.draft("fields.csv")?;
        fields_csv(&findings.settings.map, fields)
            .try_for_each(|lines| control.check().and(draft.add(lines)))?;
        draft.close()?;
    }
    report(&findings, control)?.files().try_for_each(|(name, content)| folder.add(name, content))?;
    folder.commit().map(|()| findings)
}
