use luzhanqi_engine::Strength;
use luzhanqi_rules::{Level, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
pub enum Language {
    #[serde(rename = "km")]
    Khmer,
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-Hans")]
    SimplifiedChinese,
    #[serde(rename = "zh-Hant")]
    TraditionalChinese,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Face {
    Insignia,
    Characters,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Appearance {
    Device,
    Light,
    Dark,
}

/// How two players share the screen.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Seating {
    Fixed,
    Turning,
    FaceToFace,
}

/// The army that a player asks for.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ArmyChoice {
    Red,
    Black,
    Random,
}

impl ArmyChoice {
    pub fn side(self) -> Side {
        match self {
            Self::Red => Side::Red,
            Self::Black => Side::Black,
            Self::Random => Side::BOTH[rand::random_range(0..2)],
        }
    }
}

/// Declares `Settings`, with its defaults, and `Setting`, a change to one of its fields.
macro_rules! settings {
    ($($(#[$doc:meta])* $variant:ident $field:ident: $type:ty = $default:expr,)*) => {
        #[derive(Clone, Serialize, Deserialize, TS)]
        #[serde(default, rename_all = "camelCase")]
        pub struct Settings {
            $($(#[$doc])* pub $field: $type,)*
        }

        #[derive(Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum Setting {
            $($variant($type),)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Settings {
            pub fn apply(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$variant(value) => self.$field = value,)*
                }
            }
        }
    };
}

settings! {
    /// `None` follows the device.
    Language language: Option<Language> = None,
    /// `None` follows the language.
    Face face: Option<Face> = None,
    Appearance appearance: Appearance = Appearance::Device,
    Sound sound: bool = true,
    Haptics haptics: bool = true,
    MarkThreats mark_threats: bool = false,
    Seating seating: Seating = Seating::Fixed,
    Army army: ArmyChoice = ArmyChoice::Red,
    Ranked ranked: bool = true,
    Level level: Level = Level::Easy,
    Strength strength: Strength = Strength::of(Level::Easy),
    /// Whether the lessons have been offered.
    Welcomed welcomed: bool = false,
}
