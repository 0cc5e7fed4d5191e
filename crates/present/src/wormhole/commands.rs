//! The jobs that write files, from a request to its result.

use std::path::Path;

use serde_json::json;
use wanderlab_study::request::Request;
use wanderlab_study::wormhole::{self, Findings, Wanted, fields_csv};
use wanderlab_study::{Control, Result, Total, VERSION, scenario};
use wanderlab_wormhole::Settings;

use super::essay::essay;
use super::report::report;
use crate::folder::{Contents, Folder};
use crate::output;

/// The name that the written analysis gets unless the user gives one.
pub const ANALYSIS_FILE: &str = "wormhole-analysis.txt";

pub fn fleet(request: &Request, control: &Control) -> Result<Findings> {
    let (settings, seed) = wormhole::request::settings(request, control)?;
    let Some(folder) = prepare(request)? else {
        let fleet = wormhole::fleet(settings.clone(), seed).finish(control)?;
        return Ok(Findings { settings, fleet: Some(fleet), solution: None });
    };
    save(wormhole::findings(settings, seed).finish(control)?, folder, control)
}

/// A folder brings every cell's answers even without `with_fields`.
pub fn exact(request: &Request, with_fields: bool, control: &Control) -> Result<Findings> {
    let (settings, seed) = wormhole::request::settings(request, control)?;
    let (wanted, folder) = (wormhole::request::wanted(request, &settings)?, prepare(request)?);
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

fn prepare(request: &Request) -> Result<Option<Folder>> {
    let Some(path) = request.out() else { return Ok(None) };
    let mut folder = Folder::lock(path)?;
    folder.claim(Contents::Wormhole, &[], request.has("force")).map(|()| Some(folder))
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
