//! The log of a game under either set of rules.

use super::real::commentary::Broadcast;
use super::{GameLog, Remark};

type Remarks<'a> = Box<dyn DoubleEndedIterator<Item = Remark> + 'a>;

/// What has been said of a game so far.
pub enum AnyLog<'a> {
    Classic(GameLog<'a>),
    Real(Broadcast<'a>),
}

impl AnyLog<'_> {
    /// Returns what is said before the first pitch.
    pub fn opening(&self) -> Vec<Remark> {
        match self {
            AnyLog::Classic(log) => log.opening(),
            AnyLog::Real(broadcast) => broadcast.opening(),
        }
    }

    /// Returns the whole log as a pane shows it, newest first.
    pub fn newest_first(&self) -> Box<dyn Iterator<Item = Remark> + '_> {
        match self {
            AnyLog::Classic(log) => Box::new(log.newest_first()),
            AnyLog::Real(_) => {
                Box::new(self.opening().into_iter().chain(self.remarks_from(0)).rev())
            }
        }
    }

    /// Returns what is said from the step at index `first` on, oldest first.
    pub fn remarks_from(&self, first: usize) -> Remarks<'_> {
        match self {
            AnyLog::Classic(log) => Box::new(log.remarks_from(first)),
            AnyLog::Real(broadcast) => Box::new(broadcast.remarks_from(first)),
        }
    }
}
