//! What the broadcast says.
