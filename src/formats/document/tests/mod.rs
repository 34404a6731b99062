//! Each kind of document, read into sheets.

mod helpers;
mod html;
mod markdown;
mod properties;
mod xls;
mod xlsx;
