//! What the broadcast says.

mod calls;
