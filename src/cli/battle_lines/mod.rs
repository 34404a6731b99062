//! A battle without a full screen: its lines as they come, its record, and the report at its end.

mod ask;
mod fault_json;
mod follow;
mod recorder;
mod report;
mod signals;

pub use ask::Clock;
pub use fault_json::FaultJson;
pub use follow::{LineBattle, retell};
pub use report::print_summary;
