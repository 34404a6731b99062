//! Mathematics on the real rules. All of it reads the model's own tables, and puts their rows
//! through the rules, so that nothing here restates either.

pub mod odds;
pub mod orders;
pub mod simulation;
