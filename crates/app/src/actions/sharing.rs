use luzhanqi_online::visible_text;
use luzhanqi_rules::Formation;
use luzhanqi_rules::formats::{self, GameRecord};
use luzhanqi_table::Table;
use serde::{Deserialize, Serialize};
use serde_with::base64::Base64;
use serde_with::serde_as;
use ts_rs::TS;

use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::{GameId, Match, Mode, SavedFormation};
use crate::views::View;

#[serde_as]
#[derive(Serialize, Deserialize, TS)]
pub struct File {
    pub(super) name: String,
    #[serde_as(as = "Base64")]
    #[ts(type = "string")]
    pub(super) bytes: Vec<u8>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Import {
    Text(String),
    File(File),
}

impl Import {
    fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::File(file) => &file.bytes,
        }
    }

    fn file_stem(&self) -> Option<&str> {
        match self {
            Self::Text(_) => None,
            Self::File(file) => Some(file.name.rsplit_once('.').map_or(&file.name, |(stem, _)| stem)),
        }
    }
}

/// A game's names and date come from the page, which knows the language and the time zone.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Export {
    Formation { formation: Formation, name: Option<String> },
    Game { game: GameId, red: String, black: String, date: String },
}

impl Backend {
    /// It joins the saved formations under its file's name, or else under `name`.
    pub(crate) async fn import_formation(&self, source: Import, name: String) -> Result<View> {
        let formation = formats::read_formation(source.bytes())?;
        let mut names = source.file_stem().into_iter().chain([name.as_str()]);
        let named =
            names.find_map(|name| SavedFormation::new(name, formation)).ok_or(CommandError::BadFormationName)?;
        self.change(async |state| match named.fit_into(&state.player().formations) {
            Some(new) => state.player_mut().add_formation(new),
            None => Ok(()),
        })
        .await
    }

    /// The game goes straight to the history, and earns nothing.
    pub(crate) async fn import_game(&self, source: Import) -> Result<GameId> {
        let GameRecord { game, red, black, date, resigned } = formats::read_game(source.bytes())?;
        let mode = Mode::Imported { red, black, date };
        let mut state = self.state().await?;
        let player = state.player_mut();
        let id = player.next_game_id();
        player.unfiled.push(Match::new(id, mode, Table::played(game, resigned), 0, self.host.now()));
        state.commit().await;
        Ok(id)
    }

    pub(crate) async fn export_text(&self, export: Export) -> Result<String> {
        match export {
            Export::Formation { formation, .. } => Ok(formats::write_formation_text(&formation)),
            Export::Game { game, red, black, date } => {
                let Match { table, mode, .. } = self.state().await?.profile().stored_match(game).await?;
                let (red, black, date) = match mode {
                    Mode::Imported { red, black, date } => (red, black, date),
                    _ => (Some(red), Some(black), Some(date)),
                };
                Ok(GameRecord { game: table.game().clone(), red, black, date, resigned: table.resigned() }.to_string())
            }
        }
    }

    pub(crate) async fn export_file(&self, export: Export) -> Result<File> {
        Ok(match export {
            Export::Formation { formation, name } => {
                File { name: jql_name(&formation, name.as_deref()), bytes: formats::write_jql(&formation) }
            }
            Export::Game { game, .. } => {
                File { name: format!("luzhanqi-{game}.txt"), bytes: self.export_text(export).await?.into() }
            }
        })
    }

    /// Shows the system's save dialog. False if the player cancels it.
    pub(crate) async fn offer_file(&self, file: File) -> Result<bool> {
        if file.name.is_empty() || file.name.starts_with('.') || file.name.contains(['/', '\\', ':']) {
            return Err(CommandError::Malformed { detail: "a file's name cannot hold a folder".into() });
        }
        Ok(self.host.offer_file(&file.name, &file.bytes).await?)
    }
}

/// A saved formation's own name, less the marks that file systems refuse. Any other is told apart by a checksum.
fn jql_name(formation: &Formation, name: Option<&str>) -> String {
    let name = visible_text(&name.unwrap_or_default().replace(|mark| r#"/\:*?"<>|."#.contains(mark), " "));
    if name.is_empty() {
        format!("formation-{:08x}.jql", crc32fast::hash(formation.to_string().as_bytes()))
    } else {
        format!("{name}.jql")
    }
}
