//! The list of teams, the roster form, and importing.

mod details;
mod field_errors;
mod finding;
mod form;
mod import;
mod import_notes;
mod left_out;
mod list;
mod table_errors;
mod tables;
