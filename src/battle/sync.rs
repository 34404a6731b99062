//! Locking a mutex without an error to handle.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks `mutex`. A panic ends the whole process, so a poisoned lock is never seen.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
