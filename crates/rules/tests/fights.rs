use luzhanqi_rules::{Kind, Piece, Position, Side};

/// A row for each attacker: `>` it takes the station, `=` both go, `<` it goes alone.
const DEFENDERS: &str = "ELPJCRDGMBXF";
const RESULTS: [(char, &str); 10] = [
    ('E', "=<<<<<<<<=>>"),
    ('L', ">=<<<<<<<=<>"),
    ('P', ">>=<<<<<<=<>"),
    ('J', ">>>=<<<<<=<>"),
    ('C', ">>>>=<<<<=<>"),
    ('R', ">>>>>=<<<=<>"),
    ('D', ">>>>>>=<<=<>"),
    ('G', ">>>>>>>=<=<>"),
    ('M', ">>>>>>>>==<>"),
    ('B', "============"),
];

#[test]
fn every_pairing_leaves_the_right_piece_on_the_board() {
    for (attacker, results) in RESULTS {
        for (defender, result) in DEFENDERS.chars().zip(results.chars()) {
            let letter = defender.to_ascii_lowercase();
            let flag = if defender == 'F' { '1' } else { 'f' };
            let spare = if defender == 'L' { 'p' } else { 'l' };
            let text = format!("1{letter}1{flag}{spare}/1{attacker}3/5/5/5/5/5/5/5/5/5/1F3 r");
            let after = text.parse::<Position>().unwrap().after("b11b12".parse().unwrap()).unwrap();
            let piece = |side, letter| Some(Piece { side, kind: Kind::from_letter(letter).unwrap() });
            let survivor = match result {
                '>' => piece(Side::Red, attacker),
                '<' => piece(Side::Black, defender),
                _ => None,
            };
            assert_eq!(after.piece_at("b12".parse().unwrap()), survivor, "{attacker} against {defender}");
            assert_eq!(after.piece_at("b11".parse().unwrap()), None);
        }
    }
}
