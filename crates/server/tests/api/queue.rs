use std::sync::Barrier;
use std::thread;

use luzhanqi_online::Verdict::{Counted, Pending, Rejected};
use luzhanqi_online::{OnlineError, Period, Rejection, Session, Verdict, Win};
use luzhanqi_rules::Level;

use crate::{Database, PASSWORD, Server, WINS, final_verdict, wait_for};

on_both_databases!(two_servers_count_one_win_once, queued_wins_survive_a_kill, the_queue_is_bounded);

const NO_CHECKERS: &[&str] = &["--checkers", "0"];

fn at_once(sessions: &[Session], win: &Win) -> Vec<Verdict> {
    let start = Barrier::new(sessions.len());
    let submit = |session| {
        start.wait();
        final_verdict(session, win)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = sessions.iter().map(|session| scope.spawn(move || submit(session))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn two_servers_count_one_win_once(database: &Database) {
    let servers = [(); 2].map(|()| Server::start(database, &["--checkers", "2"]));
    let dara = [servers[0].sign_up("Dara"), servers[1].address.sign_in("Dara", PASSWORD).send().unwrap()];
    assert_eq!(at_once(&[dara.clone(), dara.clone()].concat(), &WINS[0]), [Counted; 4]);

    let rivals = [dara[0].clone(), servers[1].sign_up("Ming")];
    for win in &WINS[1..] {
        let verdicts = at_once(&rivals, win);
        assert!(verdicts.contains(&Counted) && verdicts.contains(&Rejected(Rejection::CountedForAnother)));
    }
    let total = |server: &Server| server.board(Period::AllTime).iter().map(|(_, points)| points).sum::<u32>();
    for server in &servers {
        wait_for("both servers to show three wins", || (total(server) == 3 * Level::Easy.points()).then_some(()));
    }
    assert_eq!(database.number("SELECT COUNT(*) FROM wins"), 3);
}

fn queued_wins_survive_a_kill(database: &Database) {
    let server = Server::start(database, NO_CHECKERS);
    let session = server.sign_up("Dara");
    for win in WINS.iter().chain(&*WINS) {
        assert_eq!(session.submit(win).send(), Ok(Pending));
    }
    drop(server);
    assert_eq!(session.submit(&WINS[0]).send(), Err(OnlineError::Unreachable));
    // One win is left as a checker leaves it that dies at work.
    database.execute("UPDATE queue SET due_at = due_at + 3 WHERE digest = (SELECT MIN(digest) FROM queue)");

    let server = Server::start(database, &[]);
    wait_for("the queue to empty", || (database.number("SELECT COUNT(*) FROM queue") == 0).then_some(()));
    assert_eq!(server.board(Period::AllTime), [("Dara".into(), 3 * Level::Easy.points())]);
    assert_eq!(server.address.sign_in("Dara", PASSWORD).send().unwrap().submit(&WINS[0]).send(), Ok(Counted));
}

fn the_queue_is_bounded(database: &Database) {
    let server = Server::start(database, NO_CHECKERS);
    let [dara, ming] = ["Dara", "Ming"].map(|name| server.sign_up(name));
    let claim = |seed| Win { seed, ..WINS[0].clone() };
    for seed in 0..50 {
        assert_eq!(dara.submit(&claim(seed)).send(), Ok(Pending));
    }
    assert_eq!(dara.submit(&claim(50)).send(), Err(OnlineError::RateLimited));
    assert_eq!(dara.submit(&claim(0)).send(), Ok(Pending));

    database.execute(
        "WITH RECURSIVE numbers (n) AS (SELECT 52 UNION ALL SELECT n + 1 FROM numbers WHERE n < 10000)
         INSERT INTO queue SELECT id, CAST(n AS TEXT), '', 0, 0, 0 FROM numbers, accounts WHERE name = 'Dara'",
    );
    assert_eq!(ming.submit(&claim(0)).send(), Ok(Pending));
    assert_eq!(ming.submit(&claim(1)).send(), Err(OnlineError::RateLimited));
}
