//! Texts in each encoding, guessed and named.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use proptest::prelude::*;

use super::*;
use crate::formats::ErrorKind;
use crate::testing::seeded;

fn decoded(bytes: &[u8]) -> String {
    decode(bytes.to_vec()).unwrap().content
}

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, has_unmappable) = encoding.encode(text);
    assert!(!has_unmappable, "{text}");
    bytes.into_owned()
}

/// Checks that a table of just these names is read without being told its encoding.
fn assert_guessed(encoding: &'static Encoding, rosters: &[&str]) {
    for names in rosters {
        let text = format!("Name,AVG\n{},.300\n", names.replace('/', ",.250\n"));
        let read = decode(encoded(&text, encoding)).unwrap();
        assert_eq!(read.content, text);
        assert_eq!(read.inferred, Some(TextEncoding(encoding).name()));
    }
}

#[test]
fn a_few_accents_are_western() {
    assert_guessed(
        WINDOWS_1252,
        &[
            "Ángel",
            "Teo Núñez",
            "TEO NÚÑEZ",
            "CONCEIÇÃO",
            "Ibáñez/Yáñez/Núñez/Ordóñez",
            "João Conceição/Inés",
            "Sam O’Lark",
        ],
    );
}

#[test]
fn a_few_korean_names_are_korean() {
    assert_guessed(
        EUC_KR,
        &[
            "강솔",
            "Rowan Pike/서마루",
            "A팀",
            "이름/똠방각하",
            "한바다/姜松",
            "姜松/徐海林/韓星河/柳靑山",
        ],
    );
}

#[test]
fn japanese_chinese_and_russian_names_are_told_apart() {
    assert_guessed(
        SHIFT_JIS,
        &["森園 碧斗/波岡 伊織/竹宮 奏汰", "パイク/ラーク"],
    );
    assert_guessed(BIG5, &["連鶴年/藍松濤/喬雲帆/甘墨然"]);
    assert_guessed(GBK, &["连鹤年/蓝松涛/乔云帆/甘墨然"]);
    assert_guessed(
        WINDOWS_1251,
        &["Иван Щукин/Семён Жаворонков/Олег Болотов/Пётр Камнев"],
    );
}

#[test]
fn a_damaged_korean_file_is_refused_at_the_damage() {
    let mut bytes = encoded(&"한바다,.295\r\n".repeat(8), EUC_KR);
    bytes.extend(b"\xb0,.305");
    assert_eq!(decode(bytes).unwrap_err().line, Some(9));
}

#[test]
fn an_encoding_goes_by_its_usual_names() {
    for (labels, name) in [
        ("cp949 CP-949 euc-kr EUC_KR ms949 ks_c_5601-1987", "CP949"),
        ("sjis shift_jis Shift-JIS cp932 windows-31j", "Shift_JIS"),
        ("big5 Big-5 cp950", "Big5"),
        ("gbk gb2312 cp936", "GBK"),
        (
            "latin1 latin-1 iso-8859-1 cp1252 windows-1252",
            "Windows-1252",
        ),
        ("utf8 UTF-8 utf-8-sig", "UTF-8"),
        ("utf16 utf-16 utf-16-le", "UTF-16LE"),
    ] {
        for label in labels.split(' ') {
            assert_eq!(
                TextEncoding::named(label).map(TextEncoding::name),
                Some(name),
                "{label}"
            );
        }
    }
    assert_eq!(TextEncoding::named("morse"), None);
}

#[test]
fn a_named_encoding_is_not_guessed_at() {
    let text = decode_as(encoded("강솔", EUC_KR), TextEncoding::named("gbk")).unwrap();
    assert_eq!(text.content, "碍贾");
    assert_eq!(text.inferred, None);
}

#[test]
fn a_byte_order_mark_counts_for_more_than_a_name() {
    let text = decode_as("\u{feff}강솔".into(), TextEncoding::named("cp949")).unwrap();
    assert_eq!(text.content, "강솔");
}

#[test]
fn a_file_that_does_not_fit_the_named_encoding_is_refused_with_its_line() {
    let bytes = encoded("Name\r\nPike\rJosé\n", WINDOWS_1252);
    let error = decode_as(bytes, TextEncoding::named("sjis")).unwrap_err();
    assert_eq!(error.line, Some(3));
    assert!(matches!(
        error.kind,
        ErrorKind::Text(TextError::NotInEncoding("Shift_JIS"))
    ));
}

#[test]
fn a_long_text_is_decoded_whole() {
    let text = "한바다,.295\n".repeat(20_000);
    assert_eq!(decoded(&encoded(&text, EUC_KR)), text);
}

#[test]
fn utf16_reads_with_and_without_a_mark() {
    for text in ["\u{feff}가을\t.300\r\n", "가을\t.300\r"] {
        for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(byte_order).collect();
            assert_eq!(decoded(&bytes), "가을\t.300\n");
        }
    }
}

#[test]
fn one_bad_byte_does_not_garble_a_utf8_file() {
    let bytes = ["한바다,.295\n서마루".as_bytes(), b"\xff,.305"].concat();
    let error = decode(bytes).unwrap_err();
    assert_eq!(error.line, Some(2));
    assert!(matches!(
        error.kind,
        ErrorKind::Text(TextError::UnknownEncoding)
    ));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_kind_of_line_end_becomes_one_line_feed(text in "[\r\na가]{0,12}") {
        let expected = text.replace("\r\n", "\n").replace('\r', "\n");
        prop_assert_eq!(with_unix_line_ends(text), expected);
    }

    #[test]
    fn an_inferred_encoding_can_be_named_to_the_same_effect(
        bytes in prop::collection::vec(prop_oneof![b' '..=b'z', 0x80..=0xff_u8], 0..80)
    ) {
        if let Ok(Text { content, inferred: Some(name) }) = decode(bytes.clone()) {
            let named = TextEncoding::named(name).unwrap();
            prop_assert_eq!(decode_as(bytes, Some(named)).unwrap().content, content);
        }
    }
}
