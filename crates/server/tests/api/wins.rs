use luzhanqi_engine::{Strength, VERSION};
use luzhanqi_online::Rejection::*;
use luzhanqi_online::Verdict::{Counted, Rejected};
use luzhanqi_online::{Period, Standing, Win};
use luzhanqi_rules::{Game, Level, Position, Side};

use crate::support::games::{engine_move, first_win, try_to_win};
use crate::{Database, Server, WINS, final_verdict, wait_for};

on_both_databases!(
    wins_earn_points_once,
    a_game_counts_for_one_account,
    false_claims_earn_nothing,
    a_game_is_free_once_its_account_is_gone,
    an_account_learns_its_own_verdicts,
    a_win_of_another_engine_gets_no_lasting_verdict
);

fn wins_earn_points_once(database: &Database) {
    let server = Server::start(database, &[]);
    let session = server.sign_up("សុខា");
    for win in WINS.iter().chain(&*WINS) {
        assert_eq!(final_verdict(&session, win), Counted);
    }
    let best = WINS.iter().map(Win::result).max().unwrap();
    let standing = Standing { place: 1, name: "សុខា".into(), points: 3 * Level::Easy.points(), best };
    for period in [Period::AllTime, Period::Week] {
        let board = session.leaderboard(period, 0).send().unwrap();
        assert_eq!((board.players, board.pages, board.own.as_ref()), (1, 1, Some(&standing)));
        assert_eq!(board.standings, std::slice::from_ref(&standing));
    }
}

/// The same win with other moves towards its end.
fn varied(win: &Win) -> Win {
    let players_turns = (0..win.game.moves().len()).rev().filter(|&ply| win.game.positions()[ply].turn() == win.side);
    let mut variations = players_turns.filter_map(|ply| {
        let mut game = win.game.clone();
        game.truncate(ply);
        game.play(game.position().legal_moves().into_iter().find(|&mv| mv != win.game.moves()[ply])?).unwrap();
        while game.position().outcome().is_none() && game.moves().len() < ply + 40 {
            let level = if game.position().turn() == win.side { Level::Normal } else { win.level };
            game.play(engine_move(&game, Strength::of(level), win.seed)).unwrap();
        }
        (game.position().outcome()?.winner == win.side).then_some(game)
    });
    Win { game: variations.next().expect("a won game can be won in another way"), ..win.clone() }
}

fn a_game_counts_for_one_account(database: &Database) {
    let server = Server::start(database, &[]);
    let [first, second] = ["Dara", "Ming"].map(|name| server.sign_up(name));
    assert_eq!(final_verdict(&first, &WINS[0]), Counted);
    assert_eq!(final_verdict(&second, &WINS[0]), Rejected(CountedForAnother));
    assert_eq!(final_verdict(&first, &varied(&WINS[0])), Rejected(Repeated));

    // As if the same moves had been counted under another seed.
    database.execute("UPDATE wins SET opponent_key = 'another seed', digest = 'another record'");
    assert_eq!(final_verdict(&first, &WINS[0]), Rejected(Repeated));
    assert_eq!(server.board(Period::AllTime), [("Dara".into(), Level::Easy.points())]);
}

fn a_game_is_free_once_its_account_is_gone(database: &Database) {
    let server = Server::start(database, &[]);
    let [first, second] = ["Dara", "Ming"].map(|name| server.sign_up(name));
    assert_eq!(final_verdict(&first, &WINS[0]), Counted);
    assert_eq!(final_verdict(&second, &WINS[0]), Rejected(CountedForAnother));
    first.delete_account().send().unwrap();
    assert_eq!(final_verdict(&second, &WINS[0]), Counted);
}

fn an_account_learns_its_own_verdicts(database: &Database) {
    let server = Server::start(database, &[]);
    let [dara, ming] = ["Dara", "Ming"].map(|name| server.sign_up(name));
    let forged = Win { seed: 1, ..WINS[1].clone() };
    let expected = [&WINS[0], &forged].map(|win| (win.digest(), final_verdict(&dara, win)));
    assert_eq!(expected.map(|(_, verdict)| verdict), [Counted, Rejected(Forged)]);

    let unsent = (0..498).map(|seed| Win { seed, ..WINS[2].clone() }.digest());
    let asked: Vec<_> = unsent.chain(expected.map(|(digest, _)| digest)).collect();
    assert_eq!(dara.verdicts(asked.clone()).send().unwrap().verdicts, expected.into());
    assert!(ming.verdicts(asked).send().unwrap().verdicts.is_empty());
    assert!(dara.verdicts(Vec::new()).send().unwrap().verdicts.is_empty());
}

fn a_win_of_another_engine_gets_no_lasting_verdict(database: &Database) {
    let server = Server::start(database, &["--checkers", "0"]);
    server.sign_up("Dara").submit(&WINS[0]).send().unwrap();
    // As if a server with an older engine had queued it.
    database.execute(r#"UPDATE queue SET record = REPLACE(record, '"engineVersion":1', '"engineVersion":0')"#);
    let _checking = Server::start(database, &[]);
    wait_for("the queue to empty", || (database.number("SELECT COUNT(*) FROM queue") == 0).then_some(()));
    assert_eq!(database.number("SELECT (SELECT COUNT(*) FROM rejections) + (SELECT COUNT(*) FROM wins)"), 0);
}

fn with_one_forged_move(seed: u64) -> Option<Win> {
    let computer = |game: &Game| {
        let honest = engine_move(game, Strength::of(Level::Easy), seed);
        let forged = game.position().legal_moves().into_iter().find(|&mv| mv != honest);
        forged.filter(|_| game.moves().len() == 9).unwrap_or(honest)
    };
    try_to_win(Strength::of(Level::Normal), Level::Easy, seed, Side::Red, computer)
        .filter(|win| win.game.moves().len() > 10)
}

fn false_claims_earn_nothing(database: &Database) {
    let server = Server::start(database, &[]);
    let session = server.sign_up("Dara");
    let honest = || WINS[0].clone();
    let mut unfinished = honest();
    unfinished.game.undo();
    let (plies, last_move) = (unfinished.game.moves().len(), *honest().game.moves().last().unwrap());
    let head_start: Position = honest().game.positions()[plies];

    let claims = [
        (Win { engine_version: VERSION + 1, ..honest() }, UnknownEngineVersion),
        (unfinished, NotWon),
        (Win { side: !honest().side, ..honest() }, NotWon),
        (Win { level: Level::Expert, ..honest() }, Forged),
        (Win { seed: 1, ..honest() }, Forged),
        (Win { game: Game::replay(head_start, [last_move]).unwrap(), ..honest() }, Forged),
        (first_win(with_one_forged_move), Forged),
    ];
    for (index, (claim, reason)) in claims.iter().enumerate() {
        assert_eq!(final_verdict(&session, claim), Rejected(*reason), "claim {index}");
    }
    assert_eq!(server.board(Period::AllTime), []);
    assert_eq!(final_verdict(&session, &honest()), Counted);
}
