//! Reading within a limit, and writing so that nothing is lost.

mod device;
mod fingerprint;
mod growing_file;
mod lock;
mod names;
mod read;
mod replace;
mod temporary;
mod tracked_file;

pub(super) use device::Device;
pub use fingerprint::Fingerprint;
pub(super) use growing_file::GrowingFile;
pub(super) use lock::Lock;
pub(super) use names::{dated_name, file_name_for, file_stem};
pub use names::{is_same_file, unused_path};
pub(super) use read::read_bytes;
pub use read::{has_extension, list, read_text, stem};
pub use replace::Durability;
pub(super) use replace::{remove, replace};
pub(super) use temporary::remove_abandoned_in_config;
pub use tracked_file::TrackedFile;
