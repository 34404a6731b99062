//! How large each kind of file may be.

use super::TextError;

/// The most that a kind of file may hold.
#[derive(Clone, Copy, Debug)]
pub struct SizeLimit {
    mebibytes: u64,
}

impl SizeLimit {
    /// The limit for a team, a draft, a script or the settings.
    pub const SMALL: SizeLimit = SizeLimit { mebibytes: 1 };
    /// The limit for a season. The largest that the app can make is about a quarter of this.
    pub const SEASON: SizeLimit = SizeLimit { mebibytes: 32 };
    /// The limit for a stat table, a record or a league's state.
    pub const LARGE: SizeLimit = SizeLimit { mebibytes: 128 };

    /// Returns the limit in bytes.
    pub const fn bytes(self) -> u64 {
        self.mebibytes * 1024 * 1024
    }

    /// Checks that `length` bytes are within the limit.
    pub fn check(self, length: u64) -> Result<(), TextError> {
        if length > self.bytes() {
            return Err(TextError::TooLarge {
                mebibytes: self.mebibytes,
            });
        }
        Ok(())
    }

    /// Returns the error for an archive whose contents are over the limit.
    pub fn passed_when_unpacked(self) -> TextError {
        TextError::UnpacksTooLarge {
            mebibytes: self.mebibytes,
        }
    }
}
