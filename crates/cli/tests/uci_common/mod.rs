use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

/// Everything that the engine prints for this input. It must end by itself, and well.
pub fn answer(input: impl Into<Vec<u8>>) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_luzhanqi-cli"));
    let mut engine = command.arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut pipe, input) = (engine.stdin.take().unwrap(), input.into());
    thread::spawn(move || pipe.write_all(&input));
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}
