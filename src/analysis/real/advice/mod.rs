//! Advice for a person who manages: what each option is worth, when to stop him, and how he did.

mod adviser;
mod review;
mod stops;
#[cfg(test)]
mod tests;

pub use adviser::{Advice, Adviser, PricedOrder};
pub use review::{Choice, Review};
pub use stops::{Stop, StopFinder};
