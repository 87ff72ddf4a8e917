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

fn are_twins(first: &str, second: &str) -> bool {
    first.parse::<Name>().unwrap().look() == second.parse::<Name>().unwrap().look()
}

#[test]
fn names_that_are_drawn_alike_are_twins() {
    let pairs = [
        ("subscript DA and TA", "កណ\u{17d2}\u{178a}ាល", "កណ\u{17d2}\u{178f}ាល"),
        ("a vowel before its subscript", "ស\u{17d2}\u{179a}\u{17b8}", "ស\u{17b8}\u{17d2}\u{179a}"),
        ("two subscripts", "ស\u{17d2}\u{178f}\u{17d2}\u{179a}ី", "ស\u{17d2}\u{179a}\u{17d2}\u{178a}ី"),
        ("OO in two parts", "ក\u{17c4}ះ", "ក\u{17c1}\u{17b6}ះ"),
        ("OE in two parts", "ល\u{17be}", "ល\u{17b8}\u{17c1}"),
        ("a sign before its vowel", "ក\u{17bb}\u{17c6}", "ក\u{17c6}\u{17bb}"),
        ("a shifter typed as U", "ស\u{17ca}\u{17b8}ណា", "ស\u{17bb}\u{17b8}ណា"),
        ("a vowel typed twice", "ធ\u{17b8}តា", "ធ\u{17b8}\u{17b8}តា"),
        ("Cyrillic", "Dara", "D\u{430}r\u{430}"),
        ("Cyrillic capitals", "Bob", "\u{412}\u{41e}\u{412}"),
        ("Greek", "Nita", "\u{39d}ita"),
        ("I for l", "Paul", "PauI"),
        ("a blank at the end", "Dara", "Dara\u{2800}"),
        ("a blank for a space", "Sok Dara", "Sok\u{2800}Dara"),
    ];
    for (difference, first, second) in pairs {
        assert!(are_twins(first, second), "{difference}");
    }
}

#[test]
fn names_that_a_reader_tells_apart_are_not() {
    let pairs = [("ដារា", "តារា"), ("សុខា", "សុខ"), ("ប៊ី", "ប៉ី"), ("ម៉ា", "មុា"), ("Mai", "Mal"), ("Nita", "Vita")];
    for (first, second) in pairs {
        assert!(!are_twins(first, second), "{first} and {second}");
    }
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
