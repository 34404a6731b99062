//! One encoding: its names, and decoding in it.

use encoding_rs::{
    BIG5, DecoderResult, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};

/// The names that Windows, Python and iconv use and the web does not, without `-` and `_`.
const OTHER_NAMES: [(&str, &Encoding); 17] = [
    ("cp949", EUC_KR),
    ("ms949", EUC_KR),
    ("uhc", EUC_KR),
    ("euckr", EUC_KR),
    ("cp932", SHIFT_JIS),
    ("shiftjis", SHIFT_JIS),
    ("cp950", BIG5),
    ("big5", BIG5),
    ("cp936", GBK),
    ("latin1", WINDOWS_1252),
    ("windows1252", WINDOWS_1252),
    ("utf8", UTF_8),
    ("utf8sig", UTF_8),
    ("utf8bom", UTF_8),
    ("utf16", UTF_16LE),
    ("utf16le", UTF_16LE),
    ("utf16be", UTF_16BE),
];
/// How much text is decoded at a time.
const PIECE_BYTES: usize = 16 * 1024;

/// A way of writing text as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextEncoding(pub(super) &'static Encoding);

/// The first line that is not valid in an encoding, counted from 1.
pub(super) struct BadLine(pub usize);

impl TextEncoding {
    /// Returns the encoding that goes by `name`, such as `cp949` or `Shift_JIS`.
    pub fn named(name: &str) -> Option<TextEncoding> {
        let bare_name = name.trim().to_lowercase().replace(['-', '_', ' '], "");
        for (other_name, encoding) in OTHER_NAMES {
            if other_name == bare_name {
                return Some(TextEncoding(encoding));
            }
        }
        Encoding::for_label_no_replacement(name.as_bytes()).map(TextEncoding)
    }

    /// Returns the name by which people know it.
    pub fn name(self) -> &'static str {
        match self.0.name() {
            // What the web calls EUC-KR is CP949, which extends it.
            "EUC-KR" => "CP949",
            "windows-1252" => "Windows-1252",
            name => name,
        }
    }

    pub(super) fn is_utf16(self) -> bool {
        self.0 == UTF_16LE || self.0 == UTF_16BE
    }

    /// Returns the text in `bytes`, all of which must be valid.
    ///
    /// It goes piece by piece, since all at once would take room for the longest text that so many
    /// bytes could hold.
    pub(super) fn decode(self, mut bytes: &[u8]) -> Result<String, BadLine> {
        let mut decoder = self.0.new_decoder_without_bom_handling();
        let mut text = String::new();
        let mut piece = String::with_capacity(PIECE_BYTES);
        loop {
            piece.clear();
            let (result, read) =
                decoder.decode_to_string_without_replacement(bytes, &mut piece, true);
            text.push_str(&piece);
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => return Ok(text),
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => return Err(BadLine(line_after(&text))),
            }
        }
    }
}

/// Returns the line on which whatever follows `text` stands, with any kind of line end.
fn line_after(text: &str) -> usize {
    let line_ends = text.matches(['\r', '\n']).count() - text.matches("\r\n").count();
    line_ends + 1
}
