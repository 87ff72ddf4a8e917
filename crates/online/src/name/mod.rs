mod khmer;
mod look;

use std::fmt;
use std::str::FromStr;

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

const NFKC: ComposingNormalizerBorrowed = ComposingNormalizerBorrowed::new_nfkc();

/// A player's name, normalised and safe to show beside others.
///
/// ```
/// use luzhanqi_online::Name;
///
/// let name: Name = " Ｓｏｋ　Dara ".parse()?;
/// assert_eq!((name.as_str(), name.key().as_str()), ("Sok Dara", "sok dara"));
/// # Ok::<(), luzhanqi_online::NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum NameError {
    #[error("a name needs a letter or a digit")]
    Empty,
    #[error("a name has at most {} characters", Name::MAX_CHARS)]
    TooLong,
    #[error("a name cannot hold control, direction or private-use characters")]
    ForbiddenCharacter,
}

impl Name {
    /// Khmer spends up to six characters on one syllable.
    pub const MAX_CHARS: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for names that differ only in case.
    pub fn key(&self) -> String {
        // The way through upper case joins ß with ss, and the two small sigmas.
        NFKC.normalize(&self.0.to_lowercase().to_uppercase().to_lowercase()).into_owned()
    }

    /// The same for names that are drawn alike. It cannot replace the key: Greek's capital nu is drawn as N, and its
    /// small one as v.
    pub fn look(&self) -> String {
        look::look(&self.0)
    }

    /// Whether one person could have typed both. That is enough on a device, where nobody impersonates, and it spares
    /// the web app the tables of [`Self::look`].
    pub fn is_spelling_of(&self, other: &Self) -> bool {
        khmer::respell(&self.key()) == khmer::respell(&other.key())
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        // A Khmer keyboard's space bar types a zero-width space, so invisible characters are dropped, not refused.
        let is_padding =
            |&character: &char| is_ignorable(character) && !CodePointSetData::new::<BidiControl>().contains(character);
        let visible: String = text.chars().filter(|character| !is_padding(character)).collect();
        let name =
            NFKC.normalize(visible.trim()).split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if name.chars().any(is_forbidden) {
            Err(NameError::ForbiddenCharacter)
        } else if name.chars().count() > Self::MAX_CHARS {
            Err(NameError::TooLong)
        } else if !name.chars().any(char::is_alphanumeric) {
            Err(NameError::Empty)
        } else {
            Ok(Self(name))
        }
    }
}

/// What shows of a text, with one space between its words.
pub fn visible_text(text: &str) -> String {
    let shown = |word: &str| word.chars().filter(|&other| !is_ignorable(other) && !is_forbidden(other)).collect();
    let words: Vec<String> = text.split_whitespace().map(shown).filter(|word: &String| !word.is_empty()).collect();
    words.join(" ")
}

fn is_ignorable(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

fn is_forbidden(character: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    character != ' ' && GeneralCategoryGroup::Other.union(GeneralCategoryGroup::Separator).contains(category)
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
