//! The best and the worst of all batting orders.
