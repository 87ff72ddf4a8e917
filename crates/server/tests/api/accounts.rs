use luzhanqi_online::{OnlineError, Period, Verdict};

use crate::{Database, PASSWORD, Server, WINS, final_verdict, token};

on_both_databases!(
    a_player_signs_up_in_and_out,
    names_are_unique_in_any_case_and_stay_text,
    secrets_are_stored_hashed_and_tokens_expire,
    deleting_an_account_leaves_nothing,
);

fn a_player_signs_up_in_and_out(database: &Database) {
    let server = Server::start(database, &[]);
    let phone = server.address.sign_up("Dara", "caf\u{e9} au lait").unwrap();
    assert_eq!(server.address.sign_in("Dara", PASSWORD), Err(OnlineError::WrongCredentials));
    assert_eq!(server.address.sign_in("Nobody", PASSWORD), Err(OnlineError::WrongCredentials));
    let tablet = server.address.sign_in("DARA", "cafe\u{301} au lait").unwrap();
    assert_eq!(tablet.name().as_str(), "Dara");

    phone.sign_out().unwrap();
    assert_eq!(phone.leaderboard(Period::AllTime, 0), Err(OnlineError::SignedOut));
    assert_eq!(phone.delete_account(), Err(OnlineError::SignedOut));
    assert_eq!(phone.sign_out(), Ok(()));
    assert_eq!(tablet.leaderboard(Period::AllTime, 0).unwrap().own, None);
}

fn names_are_unique_in_any_case_and_stay_text(database: &Database) {
    let server = Server::start(database, &[]);
    for name in ["ស្រីពេជ្រ", "陆战棋", "Élan", "x'); DROP TABLE accounts; --"] {
        server.sign_up(name);
        assert_eq!(server.address.sign_in(name, PASSWORD).unwrap().name().as_str(), name);
    }
    assert_eq!(server.address.sign_up("e\u{301}ＬＡＮ", PASSWORD), Err(OnlineError::NameTaken));
    assert_eq!(server.address.sign_up("Sokha", "1234567"), Err(OnlineError::WeakPassword));
}

fn secrets_are_stored_hashed_and_tokens_expire(database: &Database) {
    let server = Server::start(database, &[]);
    let session = server.sign_up("Dara");
    assert_eq!(database.number("SELECT COUNT(*) FROM accounts WHERE password_hash LIKE '$argon2id$%'"), 1);
    assert_eq!(database.number(&format!("SELECT COUNT(*) FROM tokens WHERE digest <> '{}'", token(&session))), 1);

    database.execute("UPDATE tokens SET expires_at = expires_at - 179 * 86400");
    assert!(session.leaderboard(Period::Week, 0).is_ok());
    database.execute("UPDATE tokens SET expires_at = expires_at - 86400");
    assert_eq!(session.leaderboard(Period::Week, 0), Err(OnlineError::SignedOut));
    assert_eq!(session.submit(&WINS[0]), Err(OnlineError::SignedOut));
}

fn deleting_an_account_leaves_nothing(database: &Database) {
    let server = Server::start(database, &[]);
    let session = server.sign_up("Dara");
    assert_eq!(final_verdict(&session, &WINS[0]), Verdict::Counted);
    let forged = luzhanqi_online::Win { seed: 1, ..WINS[1].clone() };
    assert_ne!(final_verdict(&session, &forged), Verdict::Counted);
    server.address.report("Dara").unwrap();
    assert_eq!(server.board(Period::AllTime).len(), 1);
    session.submit(&WINS[2]).unwrap();

    session.delete_account().unwrap();
    assert_eq!(server.board(Period::AllTime), []);
    for table in ["accounts", "tokens", "queue", "wins", "rejections", "standings", "tallies", "reports"] {
        assert_eq!(database.number(&format!("SELECT COUNT(*) FROM {table}")), 0, "{table}");
    }
    assert_eq!(server.address.sign_in("Dara", PASSWORD), Err(OnlineError::WrongCredentials));
    assert_eq!(server.sign_up("Dara").leaderboard(Period::AllTime, 0).unwrap().own, None);
}
