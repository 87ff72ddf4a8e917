use luzhanqi_online::{OnlineError, Period, Verdict};

use crate::{Database, PASSWORD, Server, WINS, final_verdict, token};

on_both_databases!(
    a_player_signs_up_in_and_out,
    a_new_password_needs_the_old_one_and_signs_other_devices_out,
    names_are_unique_in_any_case_and_stay_text,
    names_that_are_drawn_alike_are_one_account,
    secrets_are_stored_hashed_and_tokens_expire,
    deleting_an_account_leaves_nothing,
);

fn a_player_signs_up_in_and_out(database: &Database) {
    let server = Server::start(database, &[]);
    let phone = server.address.sign_up("Dara", "caf\u{e9} au lait").send().unwrap();
    assert_eq!(server.address.sign_in("Dara", PASSWORD).send(), Err(OnlineError::WrongCredentials));
    assert_eq!(server.address.sign_in("Nobody", PASSWORD).send(), Err(OnlineError::WrongCredentials));
    let tablet = server.address.sign_in("DARA", "cafe\u{301} au lait").send().unwrap();
    assert_eq!(tablet.name().as_str(), "Dara");

    phone.sign_out().send().unwrap();
    assert_eq!(phone.leaderboard(Period::AllTime, 0).send(), Err(OnlineError::SignedOut));
    assert_eq!(phone.delete_account().send(), Err(OnlineError::SignedOut));
    assert_eq!(phone.sign_out().send(), Err(OnlineError::SignedOut));
    assert_eq!(tablet.leaderboard(Period::AllTime, 0).send().unwrap().own, None);
}

fn a_new_password_needs_the_old_one_and_signs_other_devices_out(database: &Database) {
    let server = Server::start(database, &[]);
    let neighbour = server.sign_up("Sok");
    let phone = server.sign_up("Dara");
    let tablet = server.address.sign_in("Dara", PASSWORD).send().unwrap();
    assert_eq!(phone.change_password("a guess", "battery staple").send(), Err(OnlineError::WrongCredentials));
    assert_eq!(phone.change_password(PASSWORD, "short").send(), Err(OnlineError::WeakPassword));
    phone.change_password(PASSWORD, "battery staple").send().unwrap();

    let is_signed_in =
        [&phone, &tablet, &neighbour].map(|device| device.leaderboard(Period::AllTime, 0).send().is_ok());
    assert_eq!(is_signed_in, [true, false, true]);
    assert_eq!(server.address.sign_in("Dara", PASSWORD).send(), Err(OnlineError::WrongCredentials));
    server.address.sign_in("Dara", "battery staple").send().unwrap();
    server.address.sign_in("Sok", PASSWORD).send().unwrap();
}

fn names_are_unique_in_any_case_and_stay_text(database: &Database) {
    let server = Server::start(database, &[]);
    for name in ["ស្រីពេជ្រ", "陆战棋", "Élan", "x'); DROP TABLE accounts; --"] {
        server.sign_up(name);
        assert_eq!(server.address.sign_in(name, PASSWORD).send().unwrap().name().as_str(), name);
    }
    assert_eq!(server.address.sign_up("e\u{301}ＬＡＮ", PASSWORD).send(), Err(OnlineError::NameTaken));
    assert_eq!(server.address.sign_up("Sokha", "1234567").send(), Err(OnlineError::WeakPassword));
}

fn names_that_are_drawn_alike_are_one_account(database: &Database) {
    let server = Server::start(database, &[]);
    let spellings = [
        ("កណ\u{17d2}\u{178a}ាល", "កណ\u{17d2}\u{178f}ាល"),
        ("ស\u{17d2}\u{179a}\u{17b8}", "ស\u{17b8}\u{17d2}\u{179a}"),
        ("Dara", "D\u{430}r\u{430}"),
        ("Ming", "Ming\u{2800}"),
    ];
    for (first, second) in spellings {
        server.sign_up(first);
        assert_eq!(server.address.sign_up(second, PASSWORD).send(), Err(OnlineError::NameTaken));
        assert_eq!(server.address.sign_in(second, PASSWORD).send().unwrap().name().as_str(), first);
    }
}

fn secrets_are_stored_hashed_and_tokens_expire(database: &Database) {
    let server = Server::start(database, &[]);
    let session = server.sign_up("Dara");
    assert_eq!(database.number("SELECT COUNT(*) FROM accounts WHERE password_hash LIKE '$argon2id$%'"), 1);
    assert_eq!(database.number(&format!("SELECT COUNT(*) FROM tokens WHERE digest <> '{}'", token(&session))), 1);

    database.execute("UPDATE tokens SET expires_at = expires_at - 179 * 86400");
    assert!(session.leaderboard(Period::Week, 0).send().is_ok());
    database.execute("UPDATE tokens SET expires_at = expires_at - 86400");
    assert_eq!(session.leaderboard(Period::Week, 0).send(), Err(OnlineError::SignedOut));
    assert_eq!(session.submit(&WINS[0]).send(), Err(OnlineError::SignedOut));
}

fn deleting_an_account_leaves_nothing(database: &Database) {
    let server = Server::start(database, &[]);
    let session = server.sign_up("Dara");
    assert_eq!(final_verdict(&session, &WINS[0]), Verdict::Counted);
    let forged = luzhanqi_online::Win { seed: 1, ..WINS[1].clone() };
    assert_ne!(final_verdict(&session, &forged), Verdict::Counted);
    server.address.report("Dara").send().unwrap();
    assert_eq!(server.board(Period::AllTime).len(), 1);
    session.submit(&WINS[2]).send().unwrap();

    session.delete_account().send().unwrap();
    assert_eq!(server.board(Period::AllTime), []);
    for table in ["accounts", "tokens", "queue", "wins", "rejections", "standings", "tallies", "reports"] {
        assert_eq!(database.number(&format!("SELECT COUNT(*) FROM {table}")), 0, "{table}");
    }
    assert_eq!(server.address.sign_in("Dara", PASSWORD).send(), Err(OnlineError::WrongCredentials));
    assert_eq!(server.sign_up("Dara").leaderboard(Period::AllTime, 0).send().unwrap().own, None);
}
