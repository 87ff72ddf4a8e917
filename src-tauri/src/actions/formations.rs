use luzhanqi_rules::{Formation, Preset, Setup, Station};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::{Player, SavedFormation, Seat};
use crate::views::{SetupView, View};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Edit {
    Swap { first: Station, second: Station },
    Preset { preset: Preset },
    Load { formation: Formation },
    Shuffle,
    Mirror,
}

impl Edit {
    fn apply(self, setup: Setup) -> Result<Setup> {
        Ok(match self {
            Self::Swap { first, second } => setup.swapped(first, second).ok_or(CommandError::NotFound)?,
            Self::Preset { preset } => preset.formation().setup(),
            Self::Load { formation } => formation.setup(),
            Self::Shuffle => Formation::shuffled(&mut rand::rng()).setup(),
            Self::Mirror => setup.mirrored(),
        })
    }
}

#[derive(Serialize, TS)]
pub struct DraftChange {
    draft: SetupView,
    view: View,
}

#[derive(Serialize, TS)]
pub struct NamedFormation {
    name: String,
    formation: SetupView,
}

pub type FormationList = Vec<NamedFormation>;

impl Backend {
    pub fn draft(&self, seat: Seat) -> Result<SetupView> {
        self.with_state(|state| Ok(state.player().draft(seat).into()))
    }

    /// A draft is saved after every edit, legal or not.
    pub fn edit_draft(&self, seat: Seat, edit: Edit) -> Result<DraftChange> {
        self.with_state(|state| {
            let edited = edit.apply(state.player().draft(seat))?;
            state.player().drafts.insert(seat, edited);
            Ok(DraftChange { draft: edited.into(), view: state.commit() })
        })
    }

    /// Checks, and edits if asked, a setup that is not kept.
    pub fn edit_setup(&self, setup: Setup, edit: Option<Edit>) -> Result<SetupView> {
        Ok(edit.map_or(Ok(setup), |edit| edit.apply(setup))?.into())
    }

    pub fn formations(&self) -> Result<FormationList> {
        let named = |saved: &SavedFormation| NamedFormation {
            name: saved.name.clone(),
            formation: saved.formation.setup().into(),
        };
        self.with_state(|state| Ok(state.player().formations.iter().map(named).collect()))
    }

    pub fn save_formation(&self, name: String, formation: Formation) -> Result<View> {
        let name = name.trim().to_owned();
        if !(1..=Player::LONGEST_FORMATION_NAME).contains(&name.chars().count()) {
            return Err(CommandError::BadFormationName);
        }
        self.change(|state| {
            let formations = &mut state.player().formations;
            if formations.iter().any(|saved| saved.name == name) {
                return Err(CommandError::NameTaken);
            }
            if formations.len() >= Player::MOST_FORMATIONS {
                return Err(CommandError::TooMany { limit: Player::MOST_FORMATIONS });
            }
            formations.insert(0, SavedFormation { name, formation });
            Ok(())
        })
    }

    pub fn delete_formation(&self, name: String) -> Result<View> {
        self.change(|state| {
            let formations = &mut state.player().formations;
            formations.remove(formations.iter().position(|saved| saved.name == name).ok_or(CommandError::NotFound)?);
            Ok(())
        })
    }
}
