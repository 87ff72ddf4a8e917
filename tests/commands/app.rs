use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use luzhanqi_engine::{Strength, choose_move};
use luzhanqi_rules::{Game, Move, Position};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::headless::Headless;

pub const RELEASE_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release-1");

pub struct App {
    pub headless: Headless,
    folder: TempDir,
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        if source.is_dir() {
            copy_folder(&source, &target);
        } else if source.is_file() {
            fs::copy(source, target).unwrap();
        }
    }
}

pub fn essentials(view: &Value) -> [&Value; 5] {
    ["name", "points", "ranking", "settings", "game"].map(|key| &view[key])
}

pub fn position_of(game: &Value) -> Position {
    game["board"]["position"].as_str().unwrap().parse().unwrap()
}

pub fn good_move(game: &Game) -> Option<Move> {
    choose_move(game, Strength::new(7).unwrap(), 0, &AtomicBool::new(false))
}

impl App {
    /// The files are opened by the first command, so a test can still damage them.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { headless: Headless::launch(folder.path()), folder }
    }

    pub fn on_copy_of(folder: &Path) -> Self {
        let app = Self::new();
        copy_folder(folder, app.folder.path());
        app
    }

    /// A new app on the files as they are now, as after being killed.
    pub fn relaunched(&self) -> Self {
        Self::on_copy_of(self.folder.path())
    }

    /// What the first release stored. Its server is a port of this machine that may be anyone's now: send it nothing.
    pub fn released() -> Self {
        Self::on_copy_of(&Path::new(RELEASE_1).join("data"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    #[track_caller]
    pub fn call(&self, command: &str, arguments: Value) -> Value {
        match self.headless.invoke(command, arguments) {
            Ok(reply) => reply,
            Err(error) => panic!("{command} was refused: {error}"),
        }
    }

    #[track_caller]
    pub fn refusal(&self, command: &str, arguments: Value) -> Value {
        self.headless.invoke(command, arguments).expect_err(command)
    }

    #[track_caller]
    pub fn run(&self, command: &str) -> Value {
        self.call(command, json!({}))
    }

    pub fn view(&self) -> Value {
        self.run("view")
    }

    pub fn game(&self) -> Value {
        self.view()["game"].take()
    }

    pub fn start(&self, game: Value) -> Value {
        self.call("start_game", json!({ "game": game, "replace": true }))["game"].take()
    }

    pub fn start_two_players(&self) -> Value {
        for owner in ["red", "black"] {
            let edit = json!({ "type": "load", "formation": "DPRLG/J1E1M/BC1ED/R1B1C/PXEJP/XFXLL" });
            self.call("edit_draft", json!({ "owner": owner, "edit": edit }));
        }
        self.start(json!({ "type": "twoPlayers" }))
    }

    pub fn start_ranked(&self, level: &str, army: &str) -> Value {
        self.start(json!({ "type": "ranked", "level": level, "army": army }))
    }

    #[track_caller]
    pub fn play(&self, moves: &str) -> Value {
        moves.split(' ').for_each(|mv| drop(self.call("play_move", json!({ "mv": mv }))));
        self.game()
    }

    pub fn play_any_move(&self) -> Value {
        self.play(&position_of(&self.game()).legal_moves()[0].to_string())
    }

    /// Plays well for the person, up to the move that would end the game, which it returns.
    fn play_to_the_brink(&self) -> Option<Move> {
        let mut game = Game::from(position_of(&self.game()));
        loop {
            if self.game()["computerToMove"] == true {
                // A cornered computer can lose by its own move, which would pay points that no test expects.
                let position = game.position();
                let loses = |mv| position.after_legal(mv).outcome().is_some_and(|end| end.winner != position.turn());
                if position.legal_moves().into_iter().any(loses) {
                    return None;
                }
                let reply = &self.run("computer_move")["game"]["board"]["recentMoves"][0];
                game.play(format!("{}{}", reply["from"].as_str()?, reply["to"].as_str()?).parse().unwrap()).unwrap();
            }
            let (mv, mover) = (good_move(&game)?, game.position().turn());
            game.play(mv).unwrap();
            if game.position().outcome().is_some_and(|outcome| outcome.winner == mover) {
                return Some(mv);
            }
            self.play(&mv.to_string());
        }
    }

    /// Starts games until one is a move away from being won, and returns that move.
    pub fn nearly_win(&self, game: Value) -> String {
        let attempt = || {
            self.start(game.clone());
            self.play_to_the_brink()
        };
        std::iter::repeat_with(attempt).flatten().next().unwrap().to_string()
    }

    pub fn nearly_beat_easy(&self) -> String {
        self.nearly_win(json!({ "type": "ranked", "level": "easy", "army": "random" }))
    }

    pub fn beat_easy(&self) -> Value {
        self.play(&self.nearly_beat_easy())
    }

    pub fn history(&self) -> Vec<Value> {
        self.run("history")["entries"].as_array().unwrap().clone()
    }

    /// Changes a record's data and mends its checksum, as a fault in the app itself would leave it.
    pub fn rewrite(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let mut record: Value = serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap();
        change(&mut record["data"]);
        record["data"].sort_all_objects();
        record["checksum"] = crc32fast::hash(record["data"].to_string().as_bytes()).into();
        fs::write(self.path(name), record.to_string()).unwrap();
    }

    pub fn import(&self, text: &str) -> Value {
        self.call("import_game", json!({ "source": { "text": text } }))
    }

    pub fn export(&self, game: &Value) -> String {
        let export = json!({ "type": "game", "game": game, "red": "R", "black": "B", "date": "2027.01.02" });
        self.call("export_text", json!({ "export": export })).as_str().unwrap().to_owned()
    }
}

pub fn record_of(game: Game) -> String {
    luzhanqi_rules::formats::GameRecord { game, red: None, black: None, date: None, resigned: None }.to_string()
}
