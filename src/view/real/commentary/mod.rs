//! What the broadcast says.

mod broadcast;
mod call;
mod headline;
mod short_names;

pub use broadcast::Broadcast;
pub use call::call;
pub use headline::headline;
pub use short_names::ShortNames;
