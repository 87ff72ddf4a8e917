use luzhanqi_rules::formats::{ImportError, MAX_BYTES, read_formation, write_formation_text, write_jql};
use luzhanqi_rules::{Fault, Formation, Kind, Position, Preset};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::mess::{damaged, harmless_variants};

const NOTATION: &str = "DPRLG/J1E1M/BC1ED/R1B1C/PXEJP/XFXLL";
const SHORT: &str = "师连旅排军\n营 兵 司\n炸团 工师\n旅 炸 团\n连雷兵营连\n雷旗雷排排\n";
const CONTEST: &str = "ARRAY cgdhbfiakeicdkegjifgjljhh";

fn read(text: &str) -> Result<String, ImportError> {
    read_formation(text.as_bytes()).map(|formation| formation.to_string())
}

fn refusal(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

#[test]
fn every_format_survives_every_mess() {
    let traditional = "師長 連長 旅長 排長 軍長\n營長 行營 工兵 行營 司令\n炸彈 團長 行營 工兵 師長\n\
        旅長 行營 炸彈 行營 團長\n連長 地雷 工兵 營長 連長\n地雷 軍旗 地雷 排長 排長";
    let spaced = |text: &str| text.chars().flat_map(|character| [character, ' ']).collect::<String>();
    let labelled: String =
        SHORT.lines().zip("一二三四五六".chars()).map(|(row, n)| format!("第{n}排：{row}\n")).collect();
    let texts = [
        NOTATION,
        &NOTATION.replace('/', " / "),
        &NOTATION.replace('/', " "),
        &spaced(&NOTATION.replace('/', "\n")),
        SHORT,
        &labelled,
        &SHORT.replace(' ', ""),
        &SHORT.replace(' ', "○"),
        &SHORT.replace(' ', "·"),
        &SHORT.replace(' ', "."),
        &SHORT.replace(' ', "行营"),
        &SHORT.replace(' ', "空"),
        &SHORT.replace(' ', "口"),
        &SHORT.replace('炸', "弹").replace('司', "令"),
        &SHORT.replace(['\n', ' '], ""),
        &SHORT.lines().rev().collect::<Vec<_>>().join("\n"),
        &format!("{:?}", traditional.replace("行營", "禁").split_whitespace().collect::<Vec<_>>()),
        traditional,
        &traditional.replace(' ', ""),
        CONTEST,
        &spaced(&CONTEST[6..]),
        "cgdhb\nfia\nkeic\ndke\ngjifg\njljhh",
    ];
    for bytes in texts.into_iter().flat_map(harmless_variants) {
        assert_eq!(read_formation(&bytes), Ok(NOTATION.parse().unwrap()), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn the_general_can_stand_beside_the_flag() {
    let text = "师连旅排排\n营兵司\n炸团工师\n旅炸团\n连雷兵营连\n军旗雷雷排";
    assert_eq!(read(text).unwrap(), "DPRLL/J1E1M/BC1ED/R1B1C/PXEJP/GFXXL");
}

#[test]
fn jql_files_follow_the_layout_under_any_title() {
    let stations =
        [7, 11, 8, 12, 6, 10, 0, 13, 0, 5, 4, 9, 0, 13, 7, 8, 0, 4, 0, 9, 11, 3, 13, 10, 11, 3, 2, 3, 12, 12];
    let formation: Formation = NOTATION.parse().unwrap();
    assert_eq!(write_jql(&formation), [b"QQGame JQL File\0\x57\x04\0\0".as_slice(), &stations].concat());

    let mut file = [b"\xff\xfeAnother writer\x57\x04\0\0".as_slice(), &stations].concat();
    assert_eq!(read_formation(&file), Ok(formation));
    assert_eq!(read_formation(&file[..49]), Err(ImportError::DamagedJql));
    file[20] = 14;
    assert_eq!(read_formation(&file), Err(ImportError::DamagedJql));
}

#[test]
fn refusals_name_the_piece_and_the_rule() {
    assert_eq!(refusal("BPRLG/J1E1M/DC1ED/R1B1C/PXEJP/XFXLL"), "the bomb on a6 stands in the front row");
    assert_eq!(refusal(&SHORT.replace("营 兵 司", "营兵○○司")), "the engineer on b5 stands in a camp");
    assert_eq!(refusal(&SHORT.replace('军', "司")), "1 marshal too many; 1 general missing");
    assert_eq!(read(&SHORT.replace("排军\n营", "排\n军营")), Err(ImportError::RowLength { row: 1 }));
    assert_eq!(refusal(&SHORT.replace("旅 炸 团\n", "")), "1 bomb missing; 1 brigadier missing; 1 colonel missing");
    let left_out = [NOTATION.replace('G', ""), SHORT.replace('军', ""), CONTEST.replace('b', "")];
    let mistyped = [NOTATION.replace('G', "Q"), SHORT.replace('军', "车"), CONTEST.replace('b', "v")];
    for one_short in left_out.into_iter().chain(mistyped) {
        assert_eq!(read(&one_short), Err(vec![Fault::Missing { kind: Kind::General, count: 1 }].into()));
    }
    assert_eq!(refusal(&format!("{CONTEST}a")), "1 marshal too many");
}

#[test]
fn two_different_formations_are_ambiguous() {
    assert_eq!(read(&format!("{NOTATION}\n{SHORT}{CONTEST}")).unwrap(), NOTATION);
    let other = Preset::RailRaid.formation();
    for text in [NOTATION, SHORT, CONTEST] {
        assert_eq!(read(&format!("{text}\n{other}")), Err(ImportError::SeveralFormations));
    }
    let mirrored = |row: &str| row.chars().rev().collect::<String>();
    let abreast: String = SHORT.lines().map(|row| format!("{row}    {}\n", mirrored(row))).collect();
    assert_eq!(read(&abreast), Err(ImportError::SeveralFormations));
}

#[test]
fn what_is_no_formation_is_refused_as_such() {
    let position = Position::start(&Preset::IronWall.formation(), &Preset::RailRaid.formation()).to_string();
    for text in ["", "Be led, Red, by me: a big flag behind a deep bed of mines.", &position] {
        assert_eq!(read(text), Err(ImportError::NoFormation));
    }
    assert_eq!(read_formation(b"\xcb\xbe\xc1\xee \xbe\xfc\xb3\xa4"), Err(ImportError::Undecodable));
    assert_eq!(read_formation(b"D\0P\0R\0"), Err(ImportError::Undecodable));

    let padded = |length: usize| NOTATION.to_owned() + &" ".repeat(length - NOTATION.len());
    assert_eq!(read(&padded(MAX_BYTES)).unwrap(), NOTATION);
    assert_eq!(read(&padded(MAX_BYTES + 1)), Err(ImportError::TooLarge));
}

#[test]
fn exports_round_trip_and_damage_never_panics() {
    let rng = &mut Pcg64::seed_from_u64(1);
    for _ in 0..300 {
        let formation = Formation::shuffled(rng);
        for export in [write_jql(&formation), write_formation_text(&formation).into_bytes()] {
            assert_eq!(read_formation(&export), Ok(formation));
            for read in (0..20).filter_map(|_| read_formation(&damaged(&export, rng)).ok()) {
                assert_eq!(read.setup().faults(), []);
            }
        }
    }
}
