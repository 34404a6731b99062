//! The model against its stated figures.
