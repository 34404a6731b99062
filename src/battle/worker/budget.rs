//! The memory limit. The engine can crash when an allocation is refused, so none ever is: the
//! worker says whose script went over, and exits.

#![expect(
    unsafe_code,
    reason = "rquickjs's allocator trait is unsafe to implement"
)]

use rquickjs::allocator::{Allocator, RustAllocator};

use super::watchdog;
use crate::battle::fault::FaultKind;

/// The memory that one script may hold.
const LIMIT_BYTES: usize = 256 * 1024 * 1024;
/// Roughly what a block costs beyond its size: rquickjs's header and the system allocator's.
const OVERHEAD_BYTES: usize = 16;

/// An allocator that counts the memory of one runtime, and ends the worker at the limit.
#[derive(Default)]
pub struct LimitedAllocator {
    used_bytes: usize,
}

impl LimitedAllocator {
    /// Returns the block of `size` bytes that `allocate` makes, and adds it to the count.
    fn count_new(&mut self, size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        if self.used_bytes.saturating_add(size) > LIMIT_BYTES {
            watchdog::exit_blaming_running_hook(FaultKind::Memory);
        }
        let block = allocate();
        if !block.is_null() {
            // SAFETY: `RustAllocator` has just returned this block.
            self.used_bytes += unsafe { cost_of(block) };
        } else if size > 0 {
            // The system has run out before the limit was reached.
            watchdog::exit_blaming_running_hook(FaultKind::Memory);
        }
        block
    }

    /// Takes a block that is about to be freed off the count.
    ///
    /// # Safety
    /// `block` is null, or came from this allocator and has not been freed.
    unsafe fn count_freed(&mut self, block: *mut u8) {
        if !block.is_null() {
            // SAFETY: the caller vouches for the block.
            let cost = unsafe { cost_of(block) };
            self.used_bytes = self.used_bytes.saturating_sub(cost);
        }
    }
}

/// Returns the bytes that a block counts for.
///
/// # Safety
/// `block` came from `RustAllocator`, and has not been freed.
unsafe fn cost_of(block: *mut u8) -> usize {
    // SAFETY: the caller vouches for the block.
    let size = unsafe { RustAllocator::usable_size(block) };
    size + OVERHEAD_BYTES
}

// SAFETY: every block comes from `RustAllocator` and goes back to it unchanged. This only counts.
unsafe impl Allocator for LimitedAllocator {
    fn alloc(&mut self, size: usize) -> *mut u8 {
        self.count_new(size, || RustAllocator.alloc(size))
    }

    fn calloc(&mut self, count: usize, size: usize) -> *mut u8 {
        let total_size = count.saturating_mul(size);
        self.count_new(total_size, || RustAllocator.calloc(count, size))
    }

    unsafe fn dealloc(&mut self, block: *mut u8) {
        unsafe {
            self.count_freed(block);
            RustAllocator.dealloc(block);
        }
    }

    unsafe fn realloc(&mut self, block: *mut u8, size: usize) -> *mut u8 {
        unsafe {
            self.count_freed(block);
            self.count_new(size, || RustAllocator.realloc(block, size))
        }
    }

    unsafe fn usable_size(block: *mut u8) -> usize {
        unsafe { RustAllocator::usable_size(block) }
    }
}
