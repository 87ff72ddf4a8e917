use std::time::Instant;

use serde_json::json;

use crate::{Database, PASSWORD, Server, token};

on_both_databases!(
    sign_ins_are_limited_by_address_and_by_name,
    a_forwarded_address_counts_only_from_a_trusted_proxy,
    sign_ups_and_submissions_are_limited,
);

const BEHIND_PROXIES: &[&str] = &["--trusted-proxy", "127.0.0.1", "--trusted-proxy", "10.0.0.0/8"];

fn credentials(name: &str) -> String {
    json!({ "name": name, "password": PASSWORD }).to_string()
}

/// How many requests pass before the first is refused as one too many.
fn allowed(server: &Server, request: &str, header: (&str, &str), body: &str) -> u64 {
    let is_refused = |_: &u64| {
        let answer = server.raw(request, &[header], body);
        answer.status() == 429 && answer.headers().contains_key("Retry-After")
    };
    (0..2000).find(is_refused).expect("there is a limit")
}

fn sign_ins(server: &Server, forwarded_for: &str, name: &str) -> u64 {
    allowed(server, "POST /v1/tokens", ("X-Forwarded-For", forwarded_for), &credentials(name))
}

fn sign_ins_are_limited_by_address_and_by_name(database: &Database) {
    let server = Server::start(database, BEHIND_PROXIES);
    assert_eq!(sign_ins(&server, "192.0.2.1", "Dara"), 60);
    assert_eq!(sign_ins(&server, "192.0.2.2", "DARA"), 30);
    assert_eq!(sign_ins(&server, "2001:db8::1", "Ming"), 60);
    assert_eq!(sign_ins(&server, "2001:db8::2", "Sokha"), 0);
}

fn a_forwarded_address_counts_only_from_a_trusted_proxy(database: &Database) {
    let direct = Server::start(database, &[]);
    assert_eq!(sign_ins(&direct, "192.0.2.1", "Dara"), 60);
    assert_eq!(sign_ins(&direct, "192.0.2.2", "Ming"), 0);

    let proxied = Server::start(database, BEHIND_PROXIES);
    assert_eq!(sign_ins(&proxied, "192.0.2.1", "Dara"), 60);
    for disguise in ["192.0.2.9, 192.0.2.1", "unknown, 192.0.2.1:4711, 10.1.2.3", "::ffff:192.0.2.1"] {
        assert_eq!(sign_ins(&proxied, disguise, "Ming"), 0, "{disguise}");
    }
}

fn sign_ups_and_submissions_are_limited(database: &Database) {
    let server = Server::start(database, &[]);
    let bearer = format!("Bearer {}", token(&server.sign_up("Dara")));
    let signed_in = ("Authorization", bearer.as_str());
    assert_eq!(allowed(&server, "POST /v1/accounts", signed_in, &credentials("Dara")), 39);
    assert_eq!(allowed(&server, "POST /v1/reports", signed_in, r#"{"name":"Dara"}"#), 20);

    let started = Instant::now();
    let submissions = allowed(&server, "POST /v1/wins", signed_in, "{}");
    let regained_meanwhile = 5 * (started.elapsed().as_secs() + 1);
    assert!((300..=300 + regained_meanwhile).contains(&submissions), "{submissions}");
}
