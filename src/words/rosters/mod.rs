//! The list of teams, the roster form, and importing.

mod finding;
mod form;
mod import;
mod list;
mod table_errors;
mod tables;
