//! Many games, played for their scores alone.
