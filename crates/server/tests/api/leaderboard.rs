use luzhanqi_online::{BestResult, Period, Session, Standing, Verdict, Win};
use luzhanqi_rules::Level;

use crate::{Database, Server, WINS, final_verdict, wait_for};

on_both_databases!(
    pages_list_everyone_once_and_ties_share_a_place,
    a_new_week_starts_from_nothing,
    a_win_belongs_to_the_week_in_which_it_was_won,
    a_clock_that_was_a_week_ahead_loses_nothing
);

/// All three pages, checked for order and places.
fn whole_board(session: &Session) -> Vec<Standing> {
    let page = |page| session.leaderboard(Period::AllTime, page).send().unwrap();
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
         INSERT INTO accounts SELECT n, 'player ' || n, 'player ' || n, '', 'player ' || n FROM numbers;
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
    assert_eq!(session.leaderboard(Period::Week, 0).send().unwrap().own, None);

    assert_eq!(final_verdict(&session, &WINS[1]), Verdict::Counted);
    let points = Level::Easy.points();
    assert_eq!(server.board(Period::Week), [("Dara".into(), points)]);
    assert_eq!(server.board(Period::AllTime), [("Dara".into(), 2 * points)]);
}

fn a_win_belongs_to_the_week_in_which_it_was_won(database: &Database) {
    let server = Server::start(database, &[]);
    let session = server.sign_up("Dara");
    let dated = |index: usize, won_at| Win { won_at: Some(won_at), ..WINS[index].clone() };
    assert_eq!(final_verdict(&session, &dated(0, 0)), Verdict::Counted);
    assert_eq!(server.board(Period::Week), []);

    // Its date does not make it another win, and no date lies beyond its arrival.
    for win in [dated(0, u64::MAX), dated(1, u64::MAX), dated(2, u64::MAX / 4)] {
        assert_eq!(final_verdict(&session, &win), Verdict::Counted);
    }
    assert_eq!(server.board(Period::Week), [("Dara".into(), 20)]);
    assert_eq!(server.board(Period::AllTime), [("Dara".into(), 30)]);
}

/// Moving every stored time back is the same as moving the clock ahead.
fn move_clock(database: &Database, weeks: i64) {
    let seconds = weeks * 7 * 86_400;
    database.execute(&format!(
        "UPDATE standings SET board = board - ({weeks}) WHERE board > 0;
         UPDATE tallies SET board = board - ({weeks}) WHERE board > 0;
         UPDATE tokens SET expires_at = expires_at - ({seconds});
         UPDATE queue SET due_at = due_at - ({seconds})"
    ));
}

fn a_clock_that_was_a_week_ahead_loses_nothing(database: &Database) {
    let server = Server::start(database, &[]);
    assert_eq!(final_verdict(&server.sign_up("Dara"), &WINS[0]), Verdict::Counted);
    drop(server);
    database.execute("UPDATE tokens SET expires_at = expires_at - 177 * 86400");
    // The server deletes this row last when it tidies up.
    database.execute("INSERT INTO rejections SELECT id, '', '', 0, NULL FROM accounts");

    move_clock(database, 1);
    let ahead = Server::start(database, &["--checkers", "0"]);
    wait_for("the server to tidy up", || (database.number("SELECT COUNT(*) FROM rejections") == 0).then_some(()));
    assert_eq!(database.number("SELECT COUNT(*) FROM tokens"), 1);
    assert_eq!(ahead.sign_up("Ming").submit(&WINS[1]).send(), Ok(Verdict::Pending));
    drop(ahead);

    move_clock(database, -1);
    let server = Server::start(database, &[]);
    assert!(server.board(Period::Week).contains(&("Dara".into(), 10)));
    wait_for("the queued win to count", || (server.board(Period::AllTime).len() == 2).then_some(()));
}
