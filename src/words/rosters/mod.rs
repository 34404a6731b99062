//! The list of teams, the roster form, and importing.

mod details;
mod field_errors;
mod finding;
mod form;
mod import;
mod list;
mod table_errors;
mod tables;
