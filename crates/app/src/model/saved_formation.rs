use luzhanqi_online::visible_text;
use luzhanqi_rules::Formation;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedFormation {
    pub name: String,
    pub formation: Formation,
}

impl SavedFormation {
    pub const LONGEST_NAME: usize = 60;

    /// `None` if the name is too long, or has nothing that shows.
    pub fn new(name: &str, formation: Formation) -> Option<Self> {
        let name = visible_text(name);
        let is_fit = name.chars().count() <= Self::LONGEST_NAME && name.chars().any(char::is_alphanumeric);
        is_fit.then_some(Self { name, formation })
    }

    /// Numbered if another formation in the list has its name. `None` if the list holds it already.
    pub fn fit_into(&self, list: &[Self]) -> Option<Self> {
        let numbered = (2..).map(|number: u32| format!("{} {number}", self.name));
        for name in [self.name.clone()].into_iter().chain(numbered) {
            match list.iter().find(|other| other.name == name) {
                Some(other) if other.formation == self.formation => break,
                Some(_) => {}
                None => return Some(Self { name, formation: self.formation }),
            }
        }
        None
    }
}
