//! The table of commands. Each is the `Backend` method of the same name.

use futures_util::future::LocalBoxFuture;
use luzhanqi_engine::review::Note;
use luzhanqi_online::Period;
use luzhanqi_rules::{Formation, Move, Position, Setup};
use luzhanqi_table::BoardView;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::actions::account::OnlineView;
use crate::actions::backups::Restoration;
use crate::actions::exercises::{Attempt, Exercise, ExerciseView};
use crate::actions::formations::{DraftChange, Edit, FormationList};
use crate::actions::history::{HistoryPage, Replay};
use crate::actions::players::LocalStanding;
use crate::actions::progress::{LessonProgress, PuzzleList};
use crate::actions::sharing::{Export, File, Import};
use crate::actions::starting::NewGame;
use crate::backend::Backend;
use crate::bindings::Bindings;
use crate::error::{CommandError, Result};
use crate::model::{DraftOwner, GameId, Lesson, PlayerId, Setting};
use crate::storage::SeenBoard;
use crate::views::{SetupView, View};

macro_rules! commands {
    ($($name:ident($($argument:ident: $type:ty),*) -> $reply:ty;)*) => {
        impl Backend {
            /// Parses a command's arguments, carries it out and returns its reply as JSON.
            // Boxed, so that the commands are compiled here, for size, and not in a host that is built for speed.
            #[inline(never)]
            pub fn dispatch<'a>(&'a self, command: &'a str, arguments: &'a Value) -> LocalBoxFuture<'a, Result<String>> {
                Box::pin(self.carry_out(command, arguments))
            }

            async fn carry_out(&self, command: &str, arguments: &Value) -> Result<String> {
                match command {
                    $(stringify!($name) => {
                        #[derive(Deserialize)]
                        #[serde(deny_unknown_fields)]
                        struct Arguments { $($argument: $type),* }
                        let Arguments { $($argument),* } = parse(arguments)?;
                        to_json::<$reply>(self.$name($($argument),*).await?)
                    })*
                    _ => Err(CommandError::Malformed { detail: "no such command".into() }),
                }
            }
        }

        pub fn describe(bindings: &mut Bindings) {
            $(
                let arguments = [$((stringify!($argument), bindings.name::<$type>())),*];
                bindings.command::<$reply>(stringify!($name), &arguments);
            )*
        }
    };
}

commands! {
    view() -> View;
    retry_save() -> View;
    dismiss_recovery() -> View;
    change_setting(setting: Setting) -> View;

    start_game(game: NewGame, replace: bool) -> View;
    legal_moves(position: Position) -> BoardView;
    play_move(mv: Move) -> View;
    computer_move() -> View;
    stop_thinking() -> ();
    undo() -> View;
    resign() -> View;
    hint() -> Move;
    see_result(game: GameId) -> View;

    draft(owner: DraftOwner) -> SetupView;
    edit_draft(owner: DraftOwner, edit: Edit) -> DraftChange;
    hand_over() -> View;
    arrange_anew() -> View;
    edit_setup(setup: Setup, edit: Option<Edit>) -> SetupView;
    formations() -> FormationList;
    save_formation(name: String, formation: Formation) -> View;
    delete_formation(name: String) -> View;

    history(before: Option<GameId>) -> HistoryPage;
    replay(game: GameId) -> Replay;
    replay_board(game: GameId, ply: Option<usize>) -> BoardView;
    delete_game(game: GameId) -> View;
    review_game(game: GameId) -> Vec<Note>;
    review_progress(game: GameId, known: usize) -> Vec<Note>;
    stop_review() -> ();

    import_formation(source: Import, name: String) -> View;
    import_game(source: Import) -> GameId;
    export_text(export: Export) -> String;
    export_file(export: Export) -> File;
    back_up(date: String) -> File;
    restore(file: File) -> Restoration;
    offer_file(file: File) -> bool;

    lessons() -> Vec<LessonProgress>;
    complete_lesson(lesson: Lesson) -> View;
    puzzles(day: u32) -> PuzzleList;
    open_exercise(exercise: Exercise) -> ExerciseView;
    attempt_exercise(exercise: Exercise, played: Vec<Move>, mv: Move) -> Attempt;
    exercise_solution(exercise: Exercise, played: Vec<Move>) -> Move;

    standings() -> Vec<LocalStanding>;
    add_player(name: String) -> View;
    rename_player(name: String) -> View;
    switch_player(player: PlayerId) -> View;
    remove_player(player: PlayerId) -> View;

    set_server(address: String) -> View;
    online() -> OnlineView;
    online_of(player: PlayerId) -> OnlineView;
    sign_in(name: String, password: String, create: bool) -> OnlineView;
    stop_signing_in() -> ();
    change_password(current: String, new: String) -> ();
    sign_out() -> OnlineView;
    delete_account() -> OnlineView;
    revoke_tokens() -> usize;
    send_wins() -> usize;
    dismiss_refusals() -> OnlineView;
    last_leaderboard(period: Period) -> Option<SeenBoard>;
    leaderboard(period: Period, page: u32) -> SeenBoard;
    report_name(name: String) -> ();
    hide_name(name: String, hidden: bool) -> View;
    operator_contact() -> Option<String>;
}

fn parse<'a, T: Deserialize<'a>>(arguments: &'a Value) -> Result<T> {
    T::deserialize(arguments).map_err(|error| CommandError::Malformed { detail: error.to_string() })
}

fn to_json<T: Serialize>(reply: T) -> Result<String> {
    serde_json::to_string(&reply).map_err(|error| CommandError::Internal { detail: error.to_string() })
}
