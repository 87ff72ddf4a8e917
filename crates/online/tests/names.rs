use luzhanqi_online::{Name, NameError};

fn key(text: &str) -> String {
    text.parse::<Name>().unwrap().key()
}

#[test]
fn names_in_any_script_stay_as_they_are() {
    for text in ["ស្រីពេជ្រ", "陆战棋 高手", "Nguyễn Văn", "O'Brien <b>;--", "王"] {
        assert_eq!(text.parse::<Name>().unwrap().as_str(), text);
    }
}

#[test]
fn spellings_of_one_name_share_a_key() {
    let pairs = [
        ("Dara", "ＤＡＲＡ"),
        ("José", "JOSE\u{301}"),
        ("Straße", "STRASSE"),
        ("οδός", "ΟΔΌΣ"),
        ("សុខដារា", "សុខ\u{200b}ដារា"),
        ("a b", " a\u{3000}\u{a0} b\n"),
    ];
    for (first, second) in pairs {
        assert_eq!(key(first), key(second));
    }
    assert_ne!(key("Jose"), key("José"));
}

#[test]
fn bad_names_are_refused_with_the_cause() {
    for text in ["", "  ", "\u{3164}", "\u{2800}", "\u{200b}", "..."] {
        assert_eq!(text.parse::<Name>(), Err(NameError::Empty), "{text:?}");
    }
    for text in ["a\0", "a\nb", "a\u{202e}b", "a\u{200f}", "a\u{2066}b", "a\u{2028}b", "\u{1b}[31ma", "a\u{e000}"] {
        assert_eq!(text.parse::<Name>(), Err(NameError::ForbiddenCharacter), "{text:?}");
    }
    assert!("棋".repeat(Name::MAX_CHARS).parse::<Name>().is_ok());
    assert_eq!("棋".repeat(Name::MAX_CHARS + 1).parse::<Name>(), Err(NameError::TooLong));
}

/// Otherwise a stored name could load as another, or not at all.
#[test]
fn a_normalised_name_reads_back_unchanged() {
    for name in ('\0'..'\u{20000}').filter_map(|character| format!("e{character}\u{301}").parse::<Name>().ok()) {
        assert_eq!(name.as_str().parse().as_ref(), Ok(&name));
    }
}
