use luzhanqi_rules::formats::{GameRecord, ImportError, read_game};
use luzhanqi_rules::{Formation, Game, IllegalMove, Side};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::mess::{damaged, harmless_variants};

const RESIGNED: &str = r#"[Luzhanqi "1"]
[Date "2027-01-02"]
[Red "សុខា"]
[Black "小明"]
[RedFormation "DPRLG/J1E1M/BC1ED/R1B1C/PXEJP/XFXLL"]
[BlackFormation "GPDLM/E1C1E/DB1JR/R1B1E/JPCXP/LLXFX"]
[Result "0-1"]
[Termination "resignation"]

1. c6c7 a7a6
2. e6e7
0-1
"#;

fn read(text: &str) -> Result<GameRecord, ImportError> {
    read_game(text.as_bytes())
}

fn random_record(rng: &mut Pcg64) -> GameRecord {
    let mut game = Game::new(&Formation::shuffled(rng), &Formation::shuffled(rng));
    while let Some(&mv) = game.position().legal_moves().choose(rng) {
        game.play(mv).unwrap();
    }
    let first = if rng.random() { 0 } else { rng.random_range(0..game.moves().len()) };
    let last = if rng.random() { game.moves().len() } else { rng.random_range(first..game.moves().len()) };
    let resigned =
        [None, Some(Side::Red), Some(Side::Black)].choose(rng).unwrap().filter(|_| last < game.moves().len());
    let game = Game::replay(game.positions()[first], game.moves()[first..last].iter().copied()).unwrap();
    let parts = ["\"]", "[Result \"1-0\"]", "\\", "\\u{41}", "\r\n1. a6a7", "\0", "{", "<b>", "Ａ“”", " ", "\u{2028}"];
    let mut name = || rng.random_bool(0.8).then(|| parts.sample(rng, 3).copied().collect());
    GameRecord { game, red: name(), black: name(), date: name(), resigned }
}

#[test]
fn the_written_form_is_stable() {
    let record = read(RESIGNED).unwrap();
    assert_eq!((record.red.as_deref(), record.black.as_deref()), (Some("សុខា"), Some("小明")));
    assert_eq!((record.game.moves().len(), record.resigned), (3, Some(Side::Red)));
    assert_eq!(record.to_string(), RESIGNED);
}

#[test]
fn a_game_survives_every_mess() {
    let expected = read(RESIGNED).unwrap();
    let annotated = RESIGNED.replace("1. c6c7 a7a6", "* a remark\n1.C6xC7!? {not\ne6e7} 1... a7-a6");
    let texts = [RESIGNED, &annotated, &RESIGNED.replace('\n', " "), &RESIGNED.replace('"', "”")];
    for bytes in texts.into_iter().flat_map(harmless_variants) {
        let found = read_game(&bytes).map(|record| (record.game, record.resigned, record.red));
        let expected = (expected.game.clone(), expected.resigned, expected.red.clone());
        assert_eq!(found, Ok(expected), "{}", String::from_utf8_lossy(&bytes));
    }
}

fn with_moves(moves: &str) -> Result<String, ImportError> {
    let tags = RESIGNED.split("[Result").next().unwrap();
    read(&format!("{tags}\n{moves}")).map(|record| record.game.written_moves())
}

#[test]
fn moves_are_read_however_they_are_numbered_or_introduced() {
    let texts = [
        "1) c6c7 a7a6\n2) e6e7\n*",
        "(1) c6c7 a7a6\n(2) e6e7",
        "1、c6c7，a7a6\n2、e6e7好棋",
        "1 c6c7 a7a6\n2 e6e7",
        "1: c6c7 a7a6\n2: e6e7",
        "១. c6c7 a7a6\n២. e6e7",
        "- c6c7\n- a7a6\n* e6e7",
        "Moves: 1. c6c7 a7a6 2. e6e7 *",
        "Moves: c6c7 a7a6 e6e7",
        "着法1.c6c7 a7a6 2.e6e7",
        "Event: 2027 cup, 1-0 so far\n1. c6c7 a7a6\nThe mine on b2 holds\n2. e6e7 and so on *",
        "1. c6c7 a7a6\n(forced) 2. e6e7\n*",
        "1. c6c7 (1. a6a7 (1. e6e7) a8a7) a7a6 2. e6e7 (2. b6b5) *",
        "1. c6c7 (if e7e6 then more) a7a6 :(\n2. e6e7",
        "{ 1. c6c7 a7a6 {good} 2. e6e7",
    ];
    for text in texts {
        assert_eq!(with_moves(text).as_deref(), Ok("c6c7 a7a6 e6e7"), "{text}");
    }
}

#[test]
fn a_move_that_may_belong_to_the_game_is_never_skipped() {
    let stray = Err(ImportError::StrayMove { mv: "e6e7".parse().unwrap() });
    for rest in ["\nThen e6e7", "\nBetter is 2. e6e7", " (2. e6e7) *", " *\n2. e6e7", " *\nand then e6e7", " 1-0 e6e7"]
    {
        assert_eq!(with_moves(&format!("1. c6c7 a7a6{rest}")), stray, "{rest}");
    }
    for rest in ["\n3 e6e7", "\n2) e6 e7", "\nthen e6e7a6a5", "\n2. resigns", " e6"] {
        let unreadable = Err(ImportError::UnreadableMove { number: 2, side: Side::Red });
        assert_eq!(with_moves(&format!("1. c6c7 a7a6{rest}")), unreadable, "{rest}");
    }
    let stray = ImportError::StrayMove { mv: "c6c7".parse().unwrap() };
    assert_eq!(with_moves("[Moves \"1. c6c7 a7a6\"]"), Err(stray.clone()));
    assert_eq!(read(&format!("1. c6c7 a7a6\n{}", RESIGNED.split("[Result").next().unwrap())), Err(stray));
}

#[test]
fn a_bad_move_is_refused_by_its_number() {
    let (mv, reason) = ("a7a5".parse().unwrap(), IllegalMove::RailBlocked);
    let refusal = read(&RESIGNED.replace("a7a6", "a7a5"));
    assert_eq!(refusal, Err(ImportError::IllegalMove { number: 1, side: Side::Black, mv, reason }));
    assert_eq!(
        read(&RESIGNED.replace("e6e7", "e6f7")),
        Err(ImportError::UnreadableMove { number: 2, side: Side::Red })
    );
    let line_lost = RESIGNED.replace("1. c6c7 a7a6", "");
    assert_eq!(read(&line_lost), Err(ImportError::UnreadableMove { number: 1, side: Side::Red }));
}

#[test]
fn a_result_must_agree_with_the_moves() {
    let won = "[Position \"1f3/1E3/5/5/5/4l/5/5/5/5/5/1F3 r\"] 1. b11b12";
    assert_eq!(read(&format!("{won} 1-0")), read(won));
    assert_eq!(read(won).unwrap().game.position().outcome().unwrap().winner, Side::Red);
    let contradictions = [
        format!("{won} 0-1"),
        format!("{won} *"),
        format!("{won} 1/2-1/2"),
        format!("[Termination \"resignation\"] [Result \"0-1\"] {won}"),
        RESIGNED.replace("resignation", "normal"),
        RESIGNED.replacen("0-1", "1-0", 1),
    ];
    for text in contradictions {
        assert_eq!(read(&text), Err(ImportError::WrongResult), "{text}");
    }
}

#[test]
fn other_refusals_name_their_cause() {
    assert_eq!(read("1. c6c7"), Err(ImportError::NoGame));
    assert_eq!(read("QQGame JQS\0\0\x05"), Err(ImportError::QqReplay));
    assert_eq!(read(&RESIGNED.repeat(2)), Err(ImportError::SeveralGames));
    assert_eq!(read(&RESIGNED.replace("\"1\"", "\"2\"")), Err(ImportError::NewerFormat));
    assert_eq!(read(RESIGNED.split("2. e6").next().unwrap()), Err(ImportError::CutShort));
    assert_eq!(read("[Position \"5/5 r\"]"), Err(ImportError::BadStart));
    let refusal = read(&RESIGNED.replace("GPDLM", "MPDLM")).unwrap_err();
    assert_eq!(refusal.to_string(), "Black's formation: 1 marshal too many; 1 general missing");
    assert_eq!(serde_json::to_value(refusal).unwrap()["type"], "faults");
}

#[test]
fn records_round_trip_and_damage_never_panics() {
    let rng = &mut Pcg64::seed_from_u64(1);
    for _ in 0..100 {
        let record = random_record(rng);
        let text = record.to_string();
        assert_eq!(read(&text), Ok(record));
        for original in [text.as_str(), RESIGNED].repeat(10) {
            if let Ok(survivor) = read_game(&damaged(original.as_bytes(), rng)) {
                assert_eq!(read(&survivor.to_string()), Ok(survivor));
            }
        }
    }
}
