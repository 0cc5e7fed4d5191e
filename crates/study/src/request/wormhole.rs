//! The wormhole's four jobs, from a request to a result and its files.

use std::path::Path;

use serde_json::{Value, json};
use wanderlab_wormhole::{Map, Settings, WhatIf};

use super::Request;
use crate::control::{Control, Crew};
use crate::output::{Draft, Folder};
use crate::wormhole::files::{self, Findings};
use crate::wormhole::{FleetResult, SETTINGS, ShipResult, Survey, Wanted, add_exit, jobs, move_start};
use crate::{Error, VERSION, typed};

/// A request whose map and settings have been read.
pub struct Job<'a> {
    pub settings: Settings,
    pub seed: u64,
    request: &'a Request,
    crew: Crew,
    control: &'a Control,
}

impl<'a> Job<'a> {
    pub fn new(request: &'a Request, control: &'a Control) -> Result<Self, Error> {
        let scenario = request.scenario(control)?.unwrap_or_default();
        let mut settings = scenario.wormhole_settings()?;
        request.apply(SETTINGS, &mut settings)?;
        if let Some(map) = request.read("map", control, Map::read)? {
            settings.map = map;
        }
        request.text("start").map_or(Ok(()), |start| move_start(&mut settings.map, start))?;
        request.texts("exit").try_for_each(|exit| add_exit(&mut settings.map, exit))?;
        Ok(Self { settings, seed: request.seed(&scenario)?, request, crew: request.crew()?, control })
    }

    pub fn ship(&self) -> Result<ShipResult, Error> {
        jobs::ship(&self.settings, self.seed, self.control)
    }

    pub fn fleet(&self) -> Result<FleetResult, Error> {
        let Self { settings, seed, crew, control, .. } = self;
        let Some(folder) = self.folder()? else { return jobs::fleet(settings, *seed, crew, control) };
        let (fleet, survey) = jobs::fleet_and_survey(settings, *seed, crew, control)?;
        Findings::Fleet(&fleet, survey.as_ref()).save(folder, control).map(|()| fleet)
    }

    /// A folder brings every cell's answers even without `with_fields`.
    pub fn exact(&self, with_fields: bool) -> Result<Survey, Error> {
        let (wanted, folder) = (self.wanted(with_fields)?, self.folder()?);
        let survey = jobs::exact(&self.settings, wanted, self.seed, &self.crew, self.control)?;
        folder.map_or(Ok(()), |folder| Findings::Exact(&survey).save(folder, self.control)).map(|()| survey)
    }

    /// The analysis as JSON, with the essay under `text`. That is also written to `file`.
    pub fn analyze(&self, file: Option<&Path>) -> Result<Value, Error> {
        let draft = file.map(|file| Draft::create(file, self.request.is_set("force"))).transpose()?;
        let text = jobs::analyze(&self.settings, self.seed, &self.crew, self.control)?;
        if let Some(mut draft) = draft {
            draft.add(&text)?;
            draft.keep()?;
        }
        Ok(json!({
            "version": VERSION,
            "seed": self.seed,
            "ships": self.settings.ships,
            "runs": self.settings.runs,
            "file": file.map(|file| file.display().to_string()),
            "text": text,
        }))
    }

    fn folder(&self) -> Result<Option<Folder>, Error> {
        self.request.out().map(|path| files::prepare(path, self.request.is_set("force"))).transpose()
    }

    /// What `exact` is asked for. A folder gets everything that the map allows.
    fn wanted(&self, with_fields: bool) -> Result<Wanted, Error> {
        let Self { request, settings, .. } = self;
        let within = request.value("within", |text| match typed::decimal(text)? {
            minutes if minutes >= 0.0 => Ok(minutes),
            _ => Err(Error::input("a time cannot be negative; give minutes, like 10")),
        })?;
        let (is_all, what_if) = (request.out.is_some(), request.is_set("what_if"));
        if what_if {
            WhatIf::check_size(&jobs::walk(settings, settings.fleet_antimatter())?)
                .map_err(|error| Error::from(error).about("what_if"))?;
        }
        Ok(Wanted {
            fields: is_all || with_fields,
            what_if: is_all || what_if,
            times: is_all || request.is_set("times"),
            within,
        })
    }
}
