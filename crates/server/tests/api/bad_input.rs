use luzhanqi_online::{Period, Rejection, Verdict, Win};
use luzhanqi_rules::Game;
use serde_json::json;

use crate::{Database, PASSWORD, Server, WINS, token};

on_both_databases!(bad_requests_get_a_4xx_with_the_reason, an_endless_game_is_not_checked);

fn bad_requests_get_a_4xx_with_the_reason(database: &Database) {
    let server = Server::start(database, &[]);
    let bearer = format!("Bearer {}", token(&server.sign_up("Dara")));
    let win_with = |pointer: &str, value: &str| {
        let mut win = json!(WINS[0]);
        *win.pointer_mut(pointer).unwrap() = json!(value);
        win.to_string()
    };
    let credentials = |name: &str, password: &str| json!({ "name": name, "password": password }).to_string();
    let cases = [
        ("POST /v1/wins", "{".into(), 400, "EOF while parsing"),
        ("POST /v1/wins", "{}".into(), 422, "missing field `engineVersion`"),
        ("POST /v1/wins", " ".repeat(65_537), 413, "larger than 65536 bytes"),
        ("POST /v1/wins", win_with("/game/moves", "a6a9"), 422, "ply 1, a6a9, is illegal"),
        ("POST /v1/wins", win_with("/level", "master"), 422, "unknown variant `master`"),
        ("POST /v1/wins", win_with("/seed", "-1"), 422, "seed"),
        ("POST /v1/verdicts", json!({ "wins": ["'; --"] }).to_string(), 422, "wins[0]"),
        ("POST /v1/verdicts", json!({ "wins": vec![WINS[0].digest(); 501] }).to_string(), 422, "at most 500"),
        ("POST /v1/accounts", credentials("a\u{202e}b", PASSWORD), 422, "direction"),
        ("POST /v1/accounts", credentials("Ming", &"x".repeat(257)), 422, "8 to 256 characters"),
        ("POST /v1/tokens", credentials("a\0", PASSWORD), 422, "control"),
        ("POST /v1/reports", json!({ "name": "Nobody" }).to_string(), 404, "no account"),
        ("GET /v1/leaderboard?page=200", String::new(), 400, "0 to 199"),
        ("GET /v1/leaderboard?period=year", String::new(), 400, "unknown variant `year`"),
        ("GET /v1/wins", String::new(), 405, "another method"),
        ("GET /v2", String::new(), 404, "no such route"),
    ];
    for (request, body, status, reason) in cases {
        let answer = server.raw(request, &[("Authorization", &bearer)], &body);
        assert_eq!(answer.status(), status, "{request}: {}", answer.body());
        assert!(answer.body()["message"].as_str().unwrap().contains(reason), "{}", answer.body());
    }
    for headers in [&[][..], &[("Authorization", "Bearer guess")], &[("Authorization", "Basic abc")]] {
        assert_eq!(server.raw("POST /v1/wins", headers, &json!(WINS[0]).to_string()).status(), 401);
    }
    assert_eq!(server.board(Period::AllTime), []);
}

fn an_endless_game_is_not_checked(database: &Database) {
    let server = Server::start(database, &[]);
    let session = server.sign_up("Dara");
    let to_and_fro = ["a6b5", "a7b8", "b5a6", "b8a7"].map(|mv| mv.parse().unwrap()).into_iter().cycle();
    let start = "1f3/5/5/5/5/l4/L4/5/5/5/5/1F3 r".parse().unwrap();
    let win = Win { game: Game::replay(start, to_and_fro.take(Win::MAX_PLIES + 1)).unwrap(), ..WINS[0].clone() };

    let bearer = format!("Bearer {}", token(&session));
    let answer = server.raw("POST /v1/wins", &[("Authorization", &bearer)], &json!(win).to_string());
    assert_eq!((answer.status().as_u16(), answer.body()), (422, &json!({ "status": "rejected", "reason": "tooLong" })));
    assert_eq!(session.submit(&win).send(), Ok(Verdict::Rejected(Rejection::TooLong)));
}
