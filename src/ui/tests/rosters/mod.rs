//! Entering, changing and importing teams.

mod counts;
mod damaged_files;
mod failing_saves;
mod form;
mod import;
mod list;
mod steps;
mod stray_keys;
mod two_windows;
mod unknown_fields;
