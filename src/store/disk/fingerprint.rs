//! A short number that tells one file's contents from another's.

use serde::{Deserialize, Serialize};

/// The FNV-1a hash of some bytes. Files store it, so it is the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: impl AsRef<[u8]>) -> Fingerprint {
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x0100_0000_01b3;
        let mut hash = OFFSET_BASIS;
        for &byte in bytes.as_ref() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        }
        Fingerprint(hash)
    }

    /// Returns eight hexadecimal digits, for a file's name.
    pub fn short(self) -> String {
        format!("{:08x}", (self.0 ^ (self.0 >> 32)) as u32)
    }
}
