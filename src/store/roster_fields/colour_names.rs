//! The colours that can be typed by name.

use crate::game::roster::Rgb;

/// A colour that uniforms often have.
pub struct NamedColour {
    pub english: &'static str,
    pub korean: &'static str,
    pub rgb: Rgb,
}

pub const NAMED_COLOURS: [NamedColour; 12] = [
    named("red", "빨강", 0xc8102e),
    named("maroon", "자주", 0x7a1f3d),
    named("orange", "주황", 0xf26522),
    named("gold", "금색", 0xffc72c),
    named("green", "초록", 0x00843d),
    named("teal", "청록", 0x00868b),
    named("blue", "파랑", 0x1565c0),
    named("navy", "남색", 0x14286b),
    named("purple", "보라", 0x5f259f),
    named("black", "검정", 0x000000),
    named("silver", "은색", 0xb1b3b3),
    named("white", "흰색", 0xffffff),
];

const fn named(english: &'static str, korean: &'static str, code: u32) -> NamedColour {
    let [_, red, green, blue] = code.to_be_bytes();
    NamedColour {
        english,
        korean,
        rgb: Rgb { red, green, blue },
    }
}

/// Returns the colour that has this name in either language.
pub fn colour_called(name: &str) -> Option<Rgb> {
    let colour = NAMED_COLOURS
        .iter()
        .find(|colour| colour.english.eq_ignore_ascii_case(name) || colour.korean == name)?;
    Some(colour.rgb)
}
