//! What the first release stored.

use std::fs;
use std::path::Path;

use luzhanqi_online::Verdict::{Counted, Rejected};
use luzhanqi_online::{OnlineError, Period, Rejection, Session, Win};

use crate::{Database, PASSWORD, Server, final_verdict, wait_for};

on_both_databases!(its_wins_count_at_every_level_with_either_army, its_database_opens_whole);

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/release-1");

fn recorded_wins() -> Vec<Win> {
    let lines = fs::read_to_string(Path::new(FIXTURES).join("wins.jsonl")).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn its_wins_count_at_every_level_with_either_army(database: &Database) {
    let server = Server::start(database, &[]);
    let session = server.sign_up("Dara");
    for win in recorded_wins() {
        assert_eq!(final_verdict(&session, &win), Counted, "{:?} as {}", win.level, win.side);
    }
    assert_eq!(server.board(Period::AllTime), [("Dara".into(), 4 * (10 + 30 + 100))]);
}

fn sign_in(server: &Server, name: &str) -> Session {
    server.address.sign_in(name, &format!("{PASSWORD} {name}")).send().unwrap()
}

fn its_database_opens_whole(database: &Database) {
    database.restore(Path::new(FIXTURES));
    let server = Server::start(database, &[]);
    let wins = recorded_wins();
    let points = |name: &str| server.board(Period::AllTime).into_iter().find(|(other, _)| other == name).unwrap().1;
    wait_for("the two queued wins to count", || (points("Dara") == 140 + 130).then_some(()));
    // The SQLite file also has what the app's players sent.
    assert!([10, 20].contains(&points("小明")));
    assert_eq!(database.command().arg("reports").output().unwrap().stdout, "1\t小明\n".as_bytes());

    for twin in ["Dara", "D\u{430}r\u{430}", "កណ\u{17d2}\u{178a}ាល", "កណ\u{17d2}\u{178f}ាល", "ស\u{17b8}\u{17d2}រពេជ្រ"]
    {
        assert_eq!(sign_in(&server, twin).name().as_str(), twin);
    }
    assert_eq!(server.address.sign_up("ស\u{17d2}រ\u{17b8}ពេជ្រ", PASSWORD).send(), Err(OnlineError::NameTaken));

    let counted = [0, 4, 6, 8, 10].map(|index| wins[index].digest());
    let verdicts = sign_in(&server, "Dara").verdicts(counted.into()).send().unwrap().verdicts;
    assert_eq!(verdicts, counted.map(|digest| (digest, Counted)).into());

    // Either of the stored keys alone still tells a counted game.
    let rival = sign_in(&server, "小明");
    for (index, key) in [(0, "play_key"), (4, "opponent_key")] {
        let digest = hex::encode(wins[index].digest().0);
        database.execute(&format!("UPDATE wins SET {key} = 'another' WHERE digest = '{digest}'"));
        assert_eq!(final_verdict(&rival, &wins[index]), Rejected(Rejection::CountedForAnother));
    }
}
