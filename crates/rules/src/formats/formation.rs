use super::rows::Reading;
use super::{ImportError, chinese, contest, jql, letters, text};
use crate::Formation;

/// A way of writing a formation as text.
struct Script {
    readings: fn(&str) -> Vec<Reading>,
    is_symbol: fn(char) -> bool,
}

const SCRIPTS: [Script; 3] = [
    Script { readings: letters::readings, is_symbol: letters::is_symbol },
    Script { readings: chinese::readings, is_symbol: chinese::is_symbol },
    Script { readings: contest::readings, is_symbol: contest::is_symbol },
];

/// With more, a text that had to be mended is prose.
const MOST_FAULTS_OF_A_NEAR_MISS: usize = 3;

/// Finds the one formation in a file or a pasted text, in any known format and among any remarks.
pub fn read_formation(bytes: &[u8]) -> Result<Formation, ImportError> {
    jql::read(bytes).unwrap_or_else(|| find_formation(&text::decode(bytes)?))
}

/// The notation, then the same formation in Chinese for those who play elsewhere.
pub fn write_formation_text(formation: &Formation) -> String {
    format!("{formation}\n\n{}", chinese::write(formation))
}

pub(super) fn find_formation(text: &str) -> Result<Formation, ImportError> {
    let text = text::fold(text);
    let mut readings: Vec<Reading> = SCRIPTS.iter().flat_map(|script| (script.readings)(&text)).collect();
    if readings.iter().all(Result::is_err) {
        readings.extend(SCRIPTS.iter().flat_map(|script| script.near_misses(&text)));
    }
    if readings.contains(&Err(ImportError::SeveralFormations)) {
        return Err(ImportError::SeveralFormations);
    }
    let mut formations = readings.iter().flatten();
    match formations.next() {
        Some(first) if formations.all(|other| other == first) => Ok(*first),
        Some(_) => Err(ImportError::SeveralFormations),
        // The reading with the fewest faults is the one that the writer meant.
        None => readings.into_iter().min_by_key(fault_count).unwrap_or(Err(ImportError::NoFormation)),
    }
}

impl Script {
    /// One mistyped character turns a whole row into a remark. Without it, the row shows what it lacks.
    fn near_misses(&self, text: &str) -> Vec<Reading> {
        let mut mended = String::new();
        for word in text.split_inclusive(|character: char| !character.is_alphanumeric()) {
            let is_stranger = |character: &char| character.is_alphanumeric() && !(self.is_symbol)(*character);
            let symbols = word.chars().filter(|&character| (self.is_symbol)(character)).count();
            let is_meant_as_pieces = word.chars().filter(is_stranger).count() <= symbols;
            mended.extend(word.chars().filter(|character| !(is_meant_as_pieces && is_stranger(character))));
        }
        let mut readings = (self.readings)(&mended);
        readings.retain(|reading| fault_count(reading) <= MOST_FAULTS_OF_A_NEAR_MISS);
        readings
    }
}

fn fault_count(reading: &Reading) -> usize {
    match reading {
        Ok(_) => 0,
        Err(ImportError::Faults { faults, .. }) => faults.len(),
        Err(_) => 1,
    }
}
