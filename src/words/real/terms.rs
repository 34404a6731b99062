//! The choice of rules, and what the commands say of it.
