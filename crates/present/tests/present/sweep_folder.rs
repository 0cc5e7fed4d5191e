use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::TempDir;
use wanderlab_present::schelling::sweep_folder::{self as folder, Existing, SweepFolder};
use wanderlab_study::request::Varied;
use wanderlab_study::schelling::sweep::{Axis, Plan, Sweep};
use wanderlab_study::{Control, Error, VERSION};

use crate::settings;

type Files = BTreeMap<String, String>;

fn files(path: &Path) -> Files {
    let entries = fs::read_dir(path).unwrap().map(Result::unwrap);
    entries
        .map(|file| (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap()))
        .collect()
}

fn holding(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, content)| fs::write(folder.path().join(name), content).unwrap());
    folder
}

fn small() -> Sweep {
    let axes = vec![Axis::new("reds", &Varied::Typed("0,20".into())).unwrap()];
    Sweep::new(settings("size=8"), Plan::new(axes, 2), 42, &Control::default()).unwrap()
}

fn resume(folder: &TempDir) -> Result<Files, Error> {
    folder::run(&small(), folder.path(), Existing::Resume, None, &Control::default())?;
    Ok(files(folder.path()))
}

#[test]
fn rows_cut_at_any_byte_keep_their_whole_lines() {
    let whole = resume(&holding(&[])).unwrap();
    let (rows, folder) = (&whole["runs.csv"], holding(&[("scenario.toml", &whole["scenario.toml"])]));
    let partial = folder.path().join("runs.csv.partial");
    for cut in 0..=rows.len() {
        fs::write(&partial, &rows[..cut]).unwrap();
        let opened = SweepFolder::open(&small(), folder.path(), Existing::Resume, &Control::default());
        let lines = rows[..cut].matches('\n').count().max(1);
        assert_eq!(opened.unwrap().missing(), lines as u64 - 1..4, "cut at {cut}");
        let kept: String = rows.split_inclusive('\n').take(lines).collect();
        assert_eq!(fs::read_to_string(&partial).unwrap(), kept, "cut at {cut}");
    }
}

#[test]
fn a_sweep_stopped_at_any_stage_resumes_to_the_same_files() {
    let whole = resume(&holding(&[])).unwrap();
    let (rows, scenario) = (&whole["runs.csv"], ("scenario.toml", whole["scenario.toml"].as_str()));
    let line_ends = rows.match_indices('\n').flat_map(|(end, _)| [end - 1, end, end + 1]);
    let mut stages: Vec<_> =
        line_ends.map(|cut| vec![scenario, ("runs.csv.partial", &rows[..cut])]).collect();
    stages.extend([
        vec![("runs.csv.partial", "")],
        vec![scenario],
        vec![scenario, ("runs.csv.partial", rows), ("summary.csv", &whole["summary.csv"])],
        whole.iter().map(|(name, content)| (name.as_str(), content.as_str())).collect(),
    ]);
    for (index, stage) in stages.iter().enumerate() {
        assert!(resume(&holding(stage)).unwrap() == whole, "stage {index}");
    }
}

#[test]
fn edited_rows_are_refused_and_left_alone() {
    let whole = resume(&holding(&[])).unwrap();
    let rows = &whole["runs.csv"];
    let lines: Vec<_> = rows.split_inclusive('\n').collect();
    for (name, edited, line) in [
        ("runs.csv.partial", rows.replace(',', ";"), 1),
        ("runs.csv.partial", rows.replace('\n', "\r\n"), 1),
        ("runs.csv.partial", rows.replace('\n', "\r"), 1),
        ("runs.csv.partial", [lines[0], lines[2], lines[1]].concat(), 2),
        ("runs.csv.partial", rows.replacen(",,", ",NaN,", 1), 2),
        ("runs.csv.partial", rows.clone() + lines[1], 6),
        ("runs.csv.partial", [lines[0], &"x".repeat(2 << 20), "\n", lines[1]].concat(), 2),
        ("runs.csv", lines[..3].concat(), 4),
    ] {
        let folder = holding(&[("scenario.toml", &whole["scenario.toml"]), (name, &edited)]);
        let before = files(folder.path());
        let message = resume(&folder).map(drop).unwrap_err().to_string();
        assert!(message.contains(&format!("line {line} is not the row")), "{message}");
        assert!(files(folder.path()) == before, "{message}");
    }
}

#[test]
fn two_sweeps_never_share_a_folder() {
    let folder = holding(&[]);
    let _first = SweepFolder::open(&small(), folder.path(), Existing::Refuse, &Control::default()).unwrap();
    assert!(resume(&folder).unwrap_err().to_string().contains("another job is writing"));
}

#[test]
fn a_folder_of_format_1_is_read_whole() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1-sweep");
    let (saved, stored) = (files(&path), folder::stored(&path).unwrap().unwrap());
    let (base, plan, seed) = (stored.table.settings, stored.table.sweep.unwrap(), stored.seed.unwrap());
    let old = Sweep::new(base, plan, seed, &Control::default()).unwrap();
    assert_eq!((old.seed(), old.runs(), old.describe(3).as_str()), (42, 12, "reds=20 and min=55"));

    let again = holding(&[]);
    folder::run(&old, again.path(), Existing::Refuse, None, &Control::default()).unwrap();
    for name in ["runs.csv", "summary.csv"] {
        let (then, now) = (saved[name].replace("0.1.0", VERSION), &files(again.path())[name]);
        assert_eq!(then.lines().count(), now.lines().count());
        assert!(
            then.lines().zip(now.lines()).all(|(then, now)| now.starts_with(&format!("{then},"))),
            "{name}"
        );
    }
}
