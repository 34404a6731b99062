//! Drawing with ASCII only.

/// Returns the stand-in for a symbol that we draw. Letters of any script have none, and stay.
pub fn ascii_stand_in(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '━' | '·' | '–' | '▹' => '-',
        '│' | '┃' | '▌' => '|',
        '╱' => '/',
        '╲' => '\\',
        '\u{2500}'..='\u{257f}' | '±' => '+',
        '●' | '◆' => '*',
        '○' | '◇' => 'o',
        '▸' | '→' | '›' | '»' => '>',
        '◂' | '←' | '‹' => '<',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '✓' => '+',
        '✕' => 'x',
        '…' => '~',
        '\u{fffd}' => '?',
        '░' | '▁' | '▂' => '.',
        '▒' | '▃' | '▄' => '=',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        _ => return None,
    })
}
