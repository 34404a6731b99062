//! Entering, changing and importing teams.

mod counts;
mod damaged_files;
mod details;
mod drafts;
mod failing_saves;
mod form;
mod import;
mod list;
mod moves;
mod paste;
mod steps;
mod stray_keys;
mod two_windows;
mod undo;
mod unknown_fields;
