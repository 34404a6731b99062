//! Which keys were pressed to give a letter, under Caps Lock or the Korean layout.

/// The letters of the Korean keyboard, row by row, and then those that take Shift.
const KOREAN_LETTERS: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
/// The Latin letter that shares a key with each of [`KOREAN_LETTERS`].
const LATIN_LETTERS: &str = "qwertyuiopasdfghjklzxcvbnmqwertop";

/// The keys of each part of a syllable, in Unicode's order.
const FIRST_CONSONANTS: &str = "rrseefaqqttdwwczxvg";
const VOWELS: [&str; 21] = [
    "k", "o", "i", "o", "j", "p", "u", "p", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b",
    "m", "ml", "l",
];
const LAST_CONSONANTS: [&str; 28] = [
    "", "r", "r", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "qt", "t", "t", "d", "w", "c", "z", "x", "v", "g",
];
/// The consonants that two keys make even outside a syllable.
const DOUBLE_CONSONANTS: [(char, &str); 11] = [
    ('ㄳ', "rt"),
    ('ㄵ', "sw"),
    ('ㄶ', "sg"),
    ('ㄺ', "fr"),
    ('ㄻ', "fa"),
    ('ㄼ', "fq"),
    ('ㄽ', "ft"),
    ('ㄾ', "fx"),
    ('ㄿ', "fv"),
    ('ㅀ', "fg"),
    ('ㅄ', "qt"),
];

/// Returns the Latin letter on the key that gives `typed`, or `typed` itself if no one key does.
pub fn key_of(typed: char) -> char {
    let mut pairs = KOREAN_LETTERS.chars().zip(LATIN_LETTERS.chars());
    pairs
        .find(|&(korean, _)| korean == typed)
        .map_or(typed.to_ascii_lowercase(), |(_, latin)| latin)
}

/// Returns all the keys that give `typed`. A Korean input method joins letters that are pressed one
/// after another, so that a strike and then a ball, `s` and `b`, arrive as `뉴`.
pub fn keys_of(typed: char) -> Vec<char> {
    let keys = match typed {
        '가'..='힣' => {
            let index = typed as usize - '가' as usize;
            let (before_last, last) =
                (index / LAST_CONSONANTS.len(), index % LAST_CONSONANTS.len());
            let (first, vowel) = (before_last / VOWELS.len(), before_last % VOWELS.len());
            [
                &FIRST_CONSONANTS[first..=first],
                VOWELS[vowel],
                LAST_CONSONANTS[last],
            ]
            .concat()
        }
        'ㅏ'..='ㅣ' => VOWELS[typed as usize - 'ㅏ' as usize].to_owned(),
        _ => match DOUBLE_CONSONANTS
            .iter()
            .find(|(letter, _)| *letter == typed)
        {
            Some((_, keys)) => (*keys).to_owned(),
            None => key_of(typed).to_string(),
        },
    };
    keys.chars().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_letters_come_apart_into_their_keys() {
        let cases = [
            ('뉴', "sb"),
            ('륯', "fbc"),
            ('한', "gks"),
            ('꽑', "rhkfr"),
            ('ㅘ', "hk"),
            ('ㄺ', "fr"),
            ('ㅠ', "b"),
            ('B', "b"),
            ('7', "7"),
        ];
        for (typed, keys) in cases {
            assert_eq!(
                keys_of(typed).into_iter().collect::<String>(),
                keys,
                "{typed}"
            );
        }
    }
}
