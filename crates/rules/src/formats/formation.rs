use super::{ImportError, chinese, contest, jql, letters, text};
use crate::Formation;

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
    let readings = [letters::readings, chinese::readings, contest::readings].map(|readings| readings(&text));
    let mut formations = readings.iter().flatten().flatten();
    match formations.next() {
        Some(first) if formations.all(|other| other == first) => Ok(*first),
        Some(_) => Err(ImportError::SeveralFormations),
        None => {
            let refusals = readings.into_iter().flatten().filter_map(Result::err);
            Err(refusals.min_by_key(fault_count).unwrap_or(ImportError::NoFormation))
        }
    }
}

/// The reading with the fewest faults is the one that the writer meant.
fn fault_count(refusal: &ImportError) -> usize {
    match refusal {
        ImportError::Faults { faults, .. } => faults.len(),
        _ => 1,
    }
}
