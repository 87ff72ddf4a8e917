use std::time::Instant;

use serde_json::{Value, json};
use ureq::http::Response;

use crate::{Database, PASSWORD, Server, token};

on_both_databases!(
    strangers_who_guess_lock_out_only_themselves,
    a_forwarded_address_counts_only_from_a_trusted_proxy,
    taken_names_cost_no_sign_ups,
    submissions_are_limited,
);

const BEHIND_PROXIES: &[&str] = &["--trusted-proxy", "127.0.0.1", "--trusted-proxy", "10.0.0.0/8"];

fn credentials(name: &str, password: &str) -> String {
    json!({ "name": name, "password": password }).to_string()
}

/// Sends requests until one is refused as too many, and checks how many passed. A limit refills all the while.
#[track_caller]
fn assert_allows(count: u64, per_hour: u64, send: impl Fn(u64) -> Response<Value>) {
    let started = Instant::now();
    let is_refused = |&attempt: &u64| {
        let answer = send(attempt);
        answer.status() == 429 && answer.headers().contains_key("Retry-After")
    };
    let passed = (0..2000).find(is_refused).expect("there is a limit");
    let regained = (started.elapsed().as_secs() + 1) * per_hour / 3600 + 1;
    assert!((count..=count + regained).contains(&passed), "{passed} passed, not {count}");
}

fn strangers_who_guess_lock_out_only_themselves(database: &Database) {
    let server = Server::start(database, BEHIND_PROXIES);
    server.sign_up("Dara");
    server.sign_up("Ming");
    let sign_in = |address, name, password| {
        server.raw("POST /v1/tokens", &[("X-Forwarded-For", address)], &credentials(name, password))
    };
    assert_allows(35, 35, |_| sign_in("192.0.2.1", "Dara", "a guess"));
    assert_allows(5, 35, |_| sign_in("2001:db8::1", "D\u{410}R\u{410}", "a guess"));
    assert_allows(0, 35, |_| sign_in("2001:db8::2", "DARA", "a guess"));
    assert_eq!(sign_in("192.0.2.3", "Dara", PASSWORD).status(), 200);
    assert_eq!(sign_in("192.0.2.1", "Ming", PASSWORD).status(), 200);
}

#[test]
fn one_address_cannot_guess_at_every_account() {
    let database = Database::sqlite();
    let server = Server::start(&database, &[]);
    server.sign_up("Dara");
    database.execute(
        "WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 300)
         INSERT INTO accounts SELECT n, 'p' || n, 'p' || n, password_hash, 'p' || n FROM numbers, accounts",
    );
    assert_allows(200, 200, |number| {
        server.raw("POST /v1/tokens", &[], &credentials(&format!("p{number}"), "a guess"))
    });
}

fn a_forwarded_address_counts_only_from_a_trusted_proxy(database: &Database) {
    let report = |server: &Server, forwarded_for: &str| {
        server.raw("POST /v1/reports", &[("X-Forwarded-For", forwarded_for)], r#"{"name":"Nobody"}"#)
    };
    let direct = Server::start(database, &[]);
    assert_allows(20, 20, |attempt| report(&direct, &format!("192.0.2.{attempt}")));

    let proxied = Server::start(database, BEHIND_PROXIES);
    let disguises = ["192.0.2.1", "192.0.2.9, 192.0.2.1", "unknown, 192.0.2.1:4711, 10.1.2.3", "::ffff:192.0.2.1"];
    assert_allows(20, 20, |attempt| report(&proxied, disguises[attempt as usize % disguises.len()]));
    assert_allows(20, 20, |_| report(&proxied, "192.0.2.2"));
}

fn taken_names_cost_no_sign_ups(database: &Database) {
    let server = Server::start(database, &[]);
    server.sign_up("Dara");
    let sign_up = |name: &str| server.raw("POST /v1/accounts", &[], &credentials(name, PASSWORD));
    for _ in 0..150 {
        assert_eq!(sign_up("Dara").status(), 409);
    }
    assert_allows(99, 100, |pupil| sign_up(&format!("Pupil {pupil}")));
}

fn submissions_are_limited(database: &Database) {
    let server = Server::start(database, &[]);
    let bearer = format!("Bearer {}", token(&server.sign_up("Dara")));
    for request in ["POST /v1/wins", "POST /v1/verdicts"] {
        assert_allows(300, 300 * 60, |_| server.raw(request, &[("Authorization", &bearer)], "{}"));
    }
}
