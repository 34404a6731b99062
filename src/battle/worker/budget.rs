//! The memory limit. The engine can crash when an allocation is refused, so none ever is: the worker
//! says whose script went over, and exits.

#![expect(
    unsafe_code,
    reason = "rquickjs's allocator trait is unsafe to implement"
)]

use rquickjs::allocator::{Allocator, RustAllocator};

use super::watchdog;
use crate::battle::FaultKind;

const LIMIT: usize = 256 << 20;
/// What a block costs beyond its size, roughly: our header and the system allocator's.
const OVERHEAD: usize = 16;

#[derive(Default)]
pub struct LimitedAllocator {
    used: usize,
}

impl LimitedAllocator {
    fn take(&mut self, size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        if self.used.saturating_add(size) > LIMIT {
            watchdog::blame(FaultKind::Memory);
        }
        let block = allocate();
        if !block.is_null() {
            // SAFETY: `RustAllocator` has just returned this block.
            self.used += unsafe { RustAllocator::usable_size(block) } + OVERHEAD;
        } else if size > 0 {
            watchdog::blame(FaultKind::Memory);
        }
        block
    }

    /// # Safety
    /// `block` is null, or came from this allocator.
    unsafe fn give_back(&mut self, block: *mut u8) {
        if !block.is_null() {
            self.used = self
                .used
                .saturating_sub(unsafe { RustAllocator::usable_size(block) } + OVERHEAD);
        }
    }
}

// SAFETY: every block comes from `RustAllocator` and goes back to it unchanged. This only counts.
unsafe impl Allocator for LimitedAllocator {
    fn alloc(&mut self, size: usize) -> *mut u8 {
        self.take(size, || RustAllocator.alloc(size))
    }

    fn calloc(&mut self, count: usize, size: usize) -> *mut u8 {
        self.take(count.saturating_mul(size), || {
            RustAllocator.calloc(count, size)
        })
    }

    unsafe fn dealloc(&mut self, block: *mut u8) {
        unsafe {
            self.give_back(block);
            RustAllocator.dealloc(block);
        }
    }

    unsafe fn realloc(&mut self, block: *mut u8, size: usize) -> *mut u8 {
        unsafe {
            self.give_back(block);
            self.take(size, || RustAllocator.realloc(block, size))
        }
    }

    unsafe fn usable_size(block: *mut u8) -> usize {
        unsafe { RustAllocator::usable_size(block) }
    }
}
