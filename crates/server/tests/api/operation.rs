use std::os::unix::fs::PermissionsExt;

use luzhanqi_online::{OnlineError, Period, Verdict};

use crate::{Database, Server, WINS, final_verdict, wait_for};

on_both_databases!(the_operator_handles_reports, health_follows_the_database, a_newer_database_is_refused);

/// What the command prints, or its complaint.
fn run(database: &Database, arguments: &[&str]) -> Result<String, String> {
    let output = database.command().args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn the_operator_handles_reports(database: &Database) {
    let server = Server::start(database, &[]);
    let [rude, _] = ["Rude", "小明"].map(|name| server.sign_up(name));
    assert_eq!(final_verdict(&rude, &WINS[0]), Verdict::Counted);
    assert_eq!(server.board(Period::AllTime).len(), 1);
    for name in ["rude", "小明", "RUDE"] {
        server.address.report(name).send().unwrap();
    }
    assert_eq!(run(database, &["reports"]).unwrap(), "2\tRude\n1\t小明\n");

    run(database, &["dismiss", "小明"]).unwrap();
    run(database, &["remove", "rude"]).unwrap();
    assert_eq!(run(database, &["reports"]).unwrap(), "");
    assert_eq!(run(database, &["remove", "rude"]).unwrap_err(), "error: no account is named 'rude'\n");
    assert_eq!(rude.submit(&WINS[0]).send(), Err(OnlineError::SignedOut));
    wait_for("the name to leave the board", || server.board(Period::AllTime).is_empty().then_some(()));
}

fn health_follows_the_database(database: &Database) {
    let server = Server::start(database, &[]);
    let health = || server.raw("GET /healthz", &[], "").status();
    assert_eq!(health(), 200);
    database.execute("ALTER TABLE write_turn RENAME TO broken");
    assert_eq!(health(), 503);
    assert_eq!(server.address.sign_up("Dara", crate::PASSWORD).send(), Err(OnlineError::ServerFault));
    database.execute("ALTER TABLE broken RENAME TO write_turn");
    assert_eq!(health(), 200);
    assert_eq!(server.sign_up("Dara").name().as_str(), "Dara");
}

fn a_newer_database_is_refused(database: &Database) {
    drop(Server::start(database, &[]));
    database.execute("UPDATE _sqlx_migrations SET version = 999 WHERE version = 2");
    assert!(run(database, &["reports"]).unwrap_err().contains("migration 999"));
}

#[test]
fn the_sqlite_file_is_private_and_only_the_server_creates_it() {
    let database = Database::sqlite();
    assert!(run(&database, &["reports"]).unwrap_err().contains("luzhanqi.db does not exist"));
    let server = Server::start(&database, &["--database", "棋 #1?%20.db"]);
    server.sign_up("Dara");
    let files: Vec<_> = database.folder.path().read_dir().unwrap().flatten().collect();
    assert_eq!(files.len(), 3, "the database and its two side files");
    for file in files {
        assert!(file.file_name().to_string_lossy().starts_with("棋 #1?%20.db"));
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_database_password_is_never_printed() {
    for url in ["mysql://dara:hunter2@localhost/a", "postgres://dara:hunter2@localhost:port/a"] {
        let complaint = run(&Database::sqlite(), &["reports", "--database", url]).unwrap_err();
        assert!(complaint.starts_with("error: ") && !complaint.contains("hunter2"), "{complaint}");
    }
}

#[test]
fn lost_connections_to_postgresql_are_made_again() {
    let database = Database::postgres();
    let server = Server::start(&database, &[]);
    let session = server.sign_up("Dara");
    database.execute(
        "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity
         WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
    wait_for("the win to count", || (session.submit(&WINS[0]).send() == Ok(Verdict::Counted)).then_some(()));
    assert_eq!(server.board(Period::AllTime).len(), 1);
}

#[test]
fn a_database_that_cannot_be_opened_is_refused_with_the_cause() {
    let database = Database::sqlite();
    std::fs::write(database.folder.path().join("notes.txt"), "Not a database, but some notes.").unwrap();
    let no_socket = format!("postgres://localhost/a?host={}", database.folder.path().display());
    for (location, cause) in [("notes.txt", "file is not a database"), (&no_socket, "No such file")] {
        let complaint = run(&database, &["reports", "--database", location]).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}
