//! The client against servers that misbehave. The server's own tests drive it against the real one.

use std::io::{ErrorKind, Read, Write};
use std::net::{Shutdown, TcpListener};
use std::thread;

use luzhanqi_online::{AddressError, OnlineError, Period, Rejection, ServerAddress, Session, Verdict, WinDigest};

const TOKEN: &str = "a-secret-token";

fn listener() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

fn session(server: &str) -> Session {
    serde_json::from_value(serde_json::json!({ "server": server, "name": "Dara", "token": TOKEN })).unwrap()
}

/// A session with a server that gives one answer, whatever is asked.
fn answered_with(answer: String) -> Session {
    let (listener, address) = listener();
    thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        assert_ne!(stream.read(&mut [0; 4096]).unwrap(), 0);
        // The client hangs up on an answer that is too long.
        stream.write_all(answer.as_bytes()).ok();
        // Closing with a request's body unread would reset the connection.
        stream.shutdown(Shutdown::Write).ok();
        stream.read_to_end(&mut Vec::new()).ok();
    });
    session(&address)
}

#[test]
fn addresses_need_https_except_on_loopback() {
    let read = |text: &str| text.parse::<ServerAddress>().map(|address| address.to_string());
    for text in ["https://chess.example:8443/army", "http://127.0.0.1:8080", "http://[::1]:80/a", "http://localhost"] {
        assert_eq!(read(text).unwrap(), text.replace(":80/", "/"));
    }
    assert_eq!(read(" localhost:8080/ ").unwrap(), "http://localhost:8080");
    for text in ["http://192.168.1.2", "http://localhost.chess.example", "HTTP://127.0.0.1.chess.example"] {
        assert_eq!(read(text), Err(AddressError::NeedsHttps), "{text}");
    }
    for text in ["", "two words", "ftp://chess.example", "http://localhost@chess.example", "chess.example/?a"] {
        assert_eq!(read(text), Err(AddressError::Malformed), "{text}");
    }
}

#[test]
fn debug_output_hides_the_token() {
    let output = format!("{:?}", session("localhost"));
    assert!(output.contains("Dara") && !output.contains(TOKEN));
}

#[test]
fn a_redirect_is_not_followed() {
    let (elsewhere, address) = listener();
    let redirect = format!("HTTP/1.1 307 Moved\r\nLocation: http://{address}/\r\nContent-Length: 0\r\n\r\n");
    assert_eq!(answered_with(redirect).leaderboard(Period::Week, 0).send(), Err(OnlineError::ServerFault));
    elsewhere.set_nonblocking(true).unwrap();
    assert_eq!(elsewhere.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn a_foreign_answer_is_neither_success_nor_a_sign_out() {
    for status in ["200 OK", "401 Unauthorized", "502 Bad Gateway"] {
        let session = answered_with(format!("HTTP/1.1 {status}\r\nContent-Length: 6\r\n\r\n<html>"));
        assert_eq!(session.delete_account().send(), Err(OnlineError::ServerFault));
    }
}

#[test]
fn an_oversized_answer_is_refused() {
    let board = r#"{"period":"week","page":0,"pages":0,"players":0,"standings":[],"own":null}"#;
    let padded = |padding| answered_with(format!("HTTP/1.1 200 OK\r\n\r\n{board}{}", " ".repeat(padding)));
    assert_eq!(padded(1000).leaderboard(Period::Week, 0).send().unwrap().players, 0);
    assert_eq!(padded(1 << 20).leaderboard(Period::Week, 0).send(), Err(OnlineError::ServerFault));
}

#[test]
fn a_silent_server_times_out() {
    let (_silent, address) = listener();
    assert_eq!(session(&address).leaderboard(Period::AllTime, 0).send(), Err(OnlineError::Unreachable));
}

#[test]
fn verdicts_from_a_later_version_spoil_no_others() {
    let [first, second, third] = ["01", "02", "03"].map(|byte| byte.repeat(32));
    let verdicts = serde_json::json!({
        first: { "status": "rejected", "reason": "tooFast", "detail": 3 },
        second: { "status": "underAppeal" },
        third: { "status": "counted", "points": 10 },
    });
    let answer = format!("HTTP/1.1 200 OK\r\n\r\n{}", serde_json::json!({ "verdicts": verdicts, "more": false }));
    let read = [(WinDigest([1; 32]), Verdict::Rejected(Rejection::Other)), (WinDigest([3; 32]), Verdict::Counted)];
    assert_eq!(answered_with(answer).verdicts(Vec::new()).send().unwrap().verdicts, read.into());
}
