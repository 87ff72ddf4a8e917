//! The server's process, driven through the app's client and through plain HTTP.

/// Runs each named function on SQLite and on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::Database::sqlite()) })+
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&crate::Database::postgres()) })+
        }
    };
}

mod accounts;
mod bad_input;
mod leaderboard;
mod limits;
mod operation;
mod queue;
mod released;
#[path = "../support/mod.rs"]
mod support;
mod tls;
mod wins;

use std::sync::LazyLock;

use luzhanqi_online::{Period, Session, Verdict, Win};
use serde_json::Value;
use ureq::http::{Request, Response};

use crate::support::database::Database;
use crate::support::server::{Server, wait_for};

const PASSWORD: &str = "correct horse";

static WINS: LazyLock<Vec<Win>> = LazyLock::new(|| support::games::easy_wins(3));

impl Server {
    fn sign_up(&self, name: &str) -> Session {
        self.address.sign_up(name, PASSWORD).send().unwrap()
    }

    /// `request` is a method and a path. An answer that is not JSON reads as null.
    fn raw(&self, request: &str, headers: &[(&str, &str)], body: &str) -> Response<Value> {
        let (method, path) = request.split_once(' ').unwrap();
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.address));
        for &(name, value) in [("Content-Type", "application/json")].iter().chain(headers) {
            request = request.header(name, value);
        }
        let config = ureq::config::Config::builder().proxy(None).http_status_as_error(false);
        let response = config.allow_non_standard_methods(true).build().new_agent().run(request.body(body).unwrap());
        response.unwrap().map(|mut body| serde_json::from_slice(&body.read_to_vec().unwrap()).unwrap_or_default())
    }

    /// Each name on the first page with its points.
    fn board(&self, period: Period) -> Vec<(String, u32)> {
        let standings = self.address.leaderboard(period, 0).send().unwrap().standings;
        standings.into_iter().map(|standing| (standing.name, standing.points)).collect()
    }
}

fn token(session: &Session) -> String {
    serde_json::to_value(session).unwrap()["token"].as_str().unwrap().to_owned()
}

fn final_verdict(session: &Session, win: &Win) -> Verdict {
    wait_for("a verdict", || Some(session.submit(win).send().unwrap()).filter(|&verdict| verdict != Verdict::Pending))
}
