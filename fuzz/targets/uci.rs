//! The CLI's own parser and session answer every `go` with one legal move, and every bad line with an error.
#![no_main]

#[path = "../../crates/cli/src/uci/command.rs"]
mod command;
#[path = "../../crates/cli/src/uci/go.rs"]
mod go;
#[path = "../../crates/cli/src/uci/position.rs"]
mod position;
#[path = "../../crates/cli/src/uci/report.rs"]
mod report;
#[path = "../../crates/cli/src/uci/session.rs"]
mod session;

use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread;

use command::{Command, Setting};
use luzhanqi_rules::flip::FlagRule;
use position::Played;
use session::Session;

/// Making a session costs far more than an input does, so one serves them all and each input begins with this.
const RESET: &str = "setoption name Hash value 1
setoption name Level value Full
setoption name Seed value 0
setoption name MultiPV value 1
setoption name FlagRule value AnyPiece
position fen 1f3/B3p/5/5/5/5/5/5/5/5/e3M/3F1 r";

type Order = (anyhow::Result<Command>, Arc<AtomicBool>);

static SESSION: LazyLock<Sender<Order>> = LazyLock::new(|| {
    let (orders, inbox) = mpsc::channel();
    thread::spawn(|| Session::default().serve(inbox));
    orders
});
static LISTENER: Mutex<Option<Sender<String>>> = Mutex::new(None);

/// Stands in for the CLI's standard output.
fn say(text: &str) {
    LISTENER.lock().unwrap().as_ref().unwrap().send(text.to_owned()).unwrap();
}

/// What the session says to these commands. Each search is stopped as it starts, so that none is endless.
fn replies(commands: Vec<anyhow::Result<Command>>) -> Vec<String> {
    let (listener, said) = mpsc::channel();
    *LISTENER.lock().unwrap() = Some(listener);
    for command in commands.into_iter().chain([Ok(Command::IsReady)]) {
        SESSION.send((command, Arc::new(AtomicBool::new(true)))).unwrap();
    }
    said.into_iter().take_while(|line| line != "readyok").collect()
}

/// These are parsed but not obeyed: they would open any file, fill the memory, or end the replies early.
fn is_withheld(command: &Command) -> bool {
    matches!(
        command,
        Command::Set(Setting::Weights(..) | Setting::Hash(2..) | Setting::Threads(2..)) | Command::IsReady
    )
}

fn legal_answers(played: &Played) -> Vec<String> {
    match played {
        Played::Open(game) => game.position().legal_moves().iter().map(ToString::to_string).collect(),
        Played::Hidden(knowledge) => knowledge.legal_moves().iter().map(ToString::to_string).collect(),
        Played::Flip(game) => game.position().legal_actions().iter().map(ToString::to_string).collect(),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut commands: Vec<_> = RESET.lines().chain(text.lines()).map(str::parse).collect();
    commands.retain(|command| !command.as_ref().is_ok_and(is_withheld));
    let mut rule = FlagRule::default();
    let mut legal = Vec::new();
    let mut searched = Vec::new();
    let mut bad_lines = 0;
    for command in &commands {
        match command {
            Ok(Command::Position(setup)) => match setup.clone().played(rule) {
                Ok(played) => legal = legal_answers(&played),
                Err(_) => bad_lines += 1,
            },
            Ok(Command::Set(Setting::FlagRule(chosen))) => rule = *chosen,
            Ok(Command::Go(_)) => searched.push(legal.clone()),
            Ok(_) => {}
            Err(_) => bad_lines += 1,
        }
    }

    let said = replies(commands);
    assert!(said.iter().filter(|line| line.starts_with("info string error")).count() >= bad_lines);
    let answers: Vec<_> = said.iter().filter_map(|line| line.strip_prefix("bestmove ")).collect();
    assert_eq!(answers.len(), searched.len());
    for (answer, legal) in answers.into_iter().zip(searched) {
        assert!(legal.iter().any(|action| action == answer) || legal.is_empty() && answer == "(none)", "{answer}");
    }
});
