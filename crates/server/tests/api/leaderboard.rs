use luzhanqi_engine::Level;
use luzhanqi_online::{BestResult, Period, Session, Standing, Verdict};

use crate::{Database, Server, WINS, final_verdict, wait_for};

on_both_databases!(pages_list_everyone_once_and_ties_share_a_place, a_new_week_starts_from_nothing);

/// All three pages, checked for order and places.
fn whole_board(session: &Session) -> Vec<Standing> {
    let page = |page| session.leaderboard(Period::AllTime, page).unwrap();
    let pages = [0, 1, 2, 3].map(page);
    assert_eq!(pages.each_ref().map(|page| page.standings.len()), [50, 50, 21, 0]);
    assert_eq!((pages[0].pages, pages[0].players), (3, 121));
    let listed: Vec<Standing> = pages.into_iter().flat_map(|page| page.standings).collect();
    assert!(listed.windows(2).all(|pair| (pair[0].points, pair[0].best) > (pair[1].points, pair[1].best)));
    for standing in &listed {
        assert_eq!(standing.place as usize, 1 + listed.iter().filter(|other| other.points > standing.points).count());
    }
    assert!(listed.contains(&page(0).own.unwrap()));
    listed
}

fn pages_list_everyone_once_and_ties_share_a_place(database: &Database) {
    let server = Server::start(database, &[]);
    let points = Level::Easy.points();
    database.execute(&format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 120)
         INSERT INTO accounts SELECT n, 'player ' || n, 'player ' || n, '' FROM numbers;
         INSERT INTO standings SELECT id, 0, (1 + id % 3) * {points}, (2 + id % 2) * 1000000 - id FROM accounts;
         INSERT INTO tallies SELECT board, points, COUNT(*) FROM standings GROUP BY board, points"
    ));
    let session = server.sign_up("Dara");
    // Each win lifts the player onto an earlier page, which has been read a moment before.
    for (win, index, place) in [(&WINS[0], 120, 81), (&WINS[1], 80, 41), (&WINS[2], 40, 1)] {
        assert_eq!(final_verdict(&session, win), Verdict::Counted);
        let listed = whole_board(&session);
        assert_eq!((listed[index].name.as_str(), listed[index].place), ("Dara", place));
        assert_eq!(
            (listed[0].name.as_str(), listed[0].best),
            ("player 5", BestResult { level: Level::Expert, moves: 5 })
        );
    }
}

fn a_new_week_starts_from_nothing(database: &Database) {
    let server = Server::start(database, &[]);
    let session = server.sign_up("Dara");
    assert_eq!(final_verdict(&session, &WINS[0]), Verdict::Counted);
    database.execute(
        "UPDATE standings SET board = board - 1 WHERE board > 0; UPDATE tallies SET board = board - 1 WHERE board > 0",
    );
    assert_eq!(session.leaderboard(Period::Week, 0).unwrap().own, None);

    assert_eq!(final_verdict(&session, &WINS[1]), Verdict::Counted);
    let points = Level::Easy.points();
    assert_eq!(server.board(Period::Week), [("Dara".into(), points)]);
    assert_eq!(server.board(Period::AllTime), [("Dara".into(), 2 * points)]);

    let restarted = Server::start(database, &[]);
    wait_for("last week to be deleted", || (database.number("SELECT COUNT(*) FROM tallies") == 2).then_some(()));
    assert_eq!(database.number("SELECT COUNT(*) FROM standings"), 2);
    assert_eq!(restarted.board(Period::Week), [("Dara".into(), points)]);
}
