use std::mem;

use luzhanqi_rules::{Formation, Preset, Setup, Station};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::{DraftOwner, SavedFormation};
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
    pub(crate) async fn draft(&self, owner: DraftOwner) -> Result<SetupView> {
        Ok(self.state().await?.player().visible_draft(owner)?.into())
    }

    /// A draft is saved after every edit, legal or not.
    pub(crate) async fn edit_draft(&self, owner: DraftOwner, edit: Edit) -> Result<DraftChange> {
        let mut state = self.state().await?;
        let edited = edit.apply(state.player().visible_draft(owner)?)?;
        state.player_mut().drafts.insert(owner, edited);
        state.commit().await;
        Ok(DraftChange { draft: edited.into(), view: View::of(&state) })
    }

    /// Red has finished arranging.
    pub(crate) async fn hand_over(&self) -> Result<View> {
        self.change(async |state| {
            Formation::try_from(state.player().draft(DraftOwner::Red))?;
            state.player_mut().is_handed_over = true;
            Ok(())
        })
        .await
    }

    /// Gives Red its turn again. Its draft is dropped, since it may be Black who asks.
    pub(crate) async fn arrange_anew(&self) -> Result<View> {
        self.change(async |state| {
            let player = state.player_mut();
            if mem::take(&mut player.is_handed_over) {
                player.drafts.remove(&DraftOwner::Red);
            }
            Ok(())
        })
        .await
    }

    /// Checks, and edits if asked, a setup that is not kept.
    pub(crate) async fn edit_setup(&self, setup: Setup, edit: Option<Edit>) -> Result<SetupView> {
        Ok(edit.map_or(Ok(setup), |edit| edit.apply(setup))?.into())
    }

    pub(crate) async fn formations(&self) -> Result<FormationList> {
        let named = |saved: &SavedFormation| NamedFormation {
            name: saved.name.clone(),
            formation: saved.formation.setup().into(),
        };
        Ok(self.state().await?.player().formations.iter().map(named).collect())
    }

    pub(crate) async fn save_formation(&self, name: String, formation: Formation) -> Result<View> {
        let new = SavedFormation::new(&name, formation).ok_or(CommandError::BadFormationName)?;
        self.change(async |state| {
            if state.player().formations.iter().any(|saved| saved.name == new.name) {
                return Err(CommandError::NameTaken);
            }
            state.player_mut().add_formation(new)
        })
        .await
    }

    pub(crate) async fn delete_formation(&self, name: String) -> Result<View> {
        self.change(async |state| {
            let formations = &mut state.player_mut().formations;
            formations.remove(formations.iter().position(|saved| saved.name == name).ok_or(CommandError::NotFound)?);
            Ok(())
        })
        .await
    }
}
