//! The exchange of one result for another, in steps that can be undone or finished after any of them.
//!
//! New files are written to `drafts`. The earlier files move to `earlier`, then `drafts` is renamed `ready`, and
//! its files move into the folder. That rename decides: before it the earlier result comes back, and after it the
//! new one goes in. The scenario leaves first and arrives last, so a folder that has one has the rest.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use wanderlab_study::Result;
use wanderlab_study::scenario::FILE_NAME as SCENARIO;

use crate::output::{cannot_replace, write_failed};

pub struct Staging {
    folder: PathBuf,
    root: PathBuf,
    drafts: PathBuf,
    earlier: PathBuf,
    ready: PathBuf,
}

/// Every change to the disk goes through here, so that a test can make any one fail.
fn step(change: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    #[cfg(test)]
    tests::maybe_fail()?;
    change()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort_by_key(|name| name == SCENARIO);
    names
}

fn move_file(name: &str, from: &Path, to: &Path) -> io::Result<()> {
    step(|| fs::rename(from.join(name), to.join(name)))
}

impl Staging {
    pub fn of(folder: &Path) -> Self {
        let root = folder.join("wanderlab.partial");
        let [drafts, earlier, ready] = ["drafts", "earlier", "ready"].map(|name| root.join(name));
        Self { folder: folder.to_owned(), root, drafts, earlier, ready }
    }

    pub fn create(&self, name: &str) -> io::Result<File> {
        step(|| fs::create_dir_all(&self.drafts))?;
        File::create(self.drafts.join(name))
    }

    pub fn discard(&self, name: &str) -> io::Result<()> {
        step(|| fs::remove_file(self.drafts.join(name)))
    }

    pub fn drafts(&self) -> Vec<String> {
        names_in(&self.drafts)
    }

    pub fn is_mid_commit(&self) -> bool {
        self.earlier.exists()
    }

    pub fn commit<'a>(&self, outgoing: impl Iterator<Item = &'a str>) -> Result<()> {
        let failed = |cause: io::Error| write_failed(&self.folder, cause.kind());
        step(|| fs::create_dir(&self.earlier)).map_err(failed)?;
        let mut outgoing: Vec<&str> = outgoing.collect();
        outgoing.sort_by_key(|&name| name != SCENARIO);
        for name in outgoing.into_iter().filter(|name| self.folder.join(name).is_file()) {
            move_file(name, &self.folder, &self.earlier)
                .map_err(|cause| cannot_replace(&self.folder.join(name), &cause))?;
        }
        step(|| fs::rename(&self.drafts, &self.ready)).map_err(failed)?;
        // A virus scanner may hold a fresh file for a moment.
        self.settle().or_else(|_| {
            std::thread::sleep(std::time::Duration::from_millis(100));
            self.settle()
        })
    }

    /// Leaves one whole result, and no drafts.
    pub fn settle(&self) -> Result<()> {
        if !self.root.exists() {
            return Ok(());
        }
        let settle = || {
            let source = if self.ready.exists() { &self.ready } else { &self.earlier };
            names_in(source).iter().try_for_each(|name| move_file(name, source, &self.folder))?;
            // While `ready` stands, nothing takes the earlier files for the result.
            if self.earlier.exists() {
                step(|| fs::remove_dir_all(&self.earlier))?;
            }
            step(|| fs::remove_dir_all(&self.root))
        };
        settle().map_err(|cause| write_failed(&self.folder, cause.kind()))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::BTreeMap;
    use std::ops::Range;

    use super::*;
    use crate::folder::{Contents, Folder};

    thread_local! {
        /// The steps taken, and those that fail.
        static PLAN: RefCell<(u32, Range<u32>)> = const { RefCell::new((0, 0..0)) };
    }

    pub fn maybe_fail() -> io::Result<()> {
        PLAN.with_borrow_mut(|(taken, failing)| {
            *taken += 1;
            if failing.contains(taken) { Err(io::ErrorKind::PermissionDenied.into()) } else { Ok(()) }
        })
    }

    const USERS: [(&str, &str); 2] = [("notes.txt", "mine"), ("outcomes.svg", "mine")];
    const OLD: [(&str, &str); 3] =
        [(SCENARIO, "version = 1\n[schelling]"), ("moves.csv", "old"), ("report.html", "old")];
    const NEW: [(&str, &str); 3] =
        [(SCENARIO, "version = 1\n[wormhole]"), ("map.png", "new"), ("report.html", "new")];

    fn holds(path: &Path, result: &[(&str, &str)]) -> bool {
        let found = names_in(path)
            .into_iter()
            .filter_map(|name| Some((fs::read_to_string(path.join(&name)).ok()?, name)));
        let found: BTreeMap<_, _> = found.map(|(content, name)| (name, content)).collect();
        found
            == result
                .iter()
                .chain(&USERS)
                .map(|&(name, content)| (name.to_owned(), content.to_owned()))
                .collect()
    }

    /// Replaces `old` while the steps `failing` fail. Gives the folder, whether that worked, and the steps tried.
    fn replace(old: &[(&str, &str)], failing: Range<u32>) -> (tempfile::TempDir, bool, u32) {
        let place = tempfile::tempdir().unwrap();
        old.iter()
            .chain(&USERS)
            .for_each(|(name, content)| fs::write(place.path().join(name), content).unwrap());
        PLAN.set((0, failing));
        let job = || {
            let mut folder = Folder::lock(place.path())?;
            folder.claim(Contents::Wormhole, &[], true)?;
            NEW.iter().try_for_each(|(name, content)| folder.add(name, content))?;
            folder.commit()
        };
        let has_worked = job().is_ok();
        (place, has_worked, PLAN.replace((0, 0..0)).0)
    }

    #[test]
    fn one_result_stays_whole_whichever_step_fails() {
        for old in [&OLD[..], &[]] {
            let (.., steps) = replace(old, 0..0);
            assert!(steps >= 10);
            for step in 1..=steps {
                let (place, has_worked, _) = replace(old, step..step + 1);
                assert!(holds(place.path(), if has_worked { &NEW } else { old }), "step {step}");
                assert!(!place.path().join("wanderlab.partial").exists(), "step {step}");
            }
        }
    }

    #[test]
    fn a_job_killed_at_any_step_leaves_no_scenario_beside_part_of_a_result_and_is_mended() {
        for old in [&OLD[..], &[]] {
            for step in 1..=replace(old, 0..0).2 {
                let (place, ..) = replace(old, step..u32::MAX);
                let is_whole = || holds(place.path(), old) || holds(place.path(), &NEW);
                assert!(is_whole() || !place.path().join(SCENARIO).exists(), "step {step}");
                Folder::mend(place.path());
                assert!(is_whole(), "step {step}");
            }
        }
    }
}
