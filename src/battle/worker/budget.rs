//! The memory limit. The engine can crash when an allocation is refused, so none ever is: the
//! worker says whose script went over, and exits.
//!
//! Garbage that refers to itself is freed only by the engine's collector, which waits until memory
//! has grown by half. So a script that passes the limit is first given a collection.

#![expect(
    unsafe_code,
    reason = "rquickjs's allocator trait is unsafe to implement"
)]

use std::cell::Cell;
use std::ptr::NonNull;
use std::rc::Rc;

use rquickjs::allocator::{Allocator, RustAllocator};
use rquickjs::{Context, qjs};

use super::watchdog;
use crate::battle::fault::FaultKind;

/// The memory that one script may hold.
const LIMIT_BYTES: usize = 256 * 1024 * 1024;
/// The engine collects only when it makes an object. This is the most that it may use until then.
const CEILING_BYTES: usize = LIMIT_BYTES + LIMIT_BYTES / 2;
/// Roughly what a block costs beyond its size: rquickjs's header and the system allocator's.
const OVERHEAD_BYTES: usize = 16;

/// A handle to the collector of one runtime. Only that runtime's allocator may use it.
#[derive(Clone, Default)]
pub struct Collector(Rc<Cell<Option<NonNull<qjs::JSRuntime>>>>);

impl Collector {
    /// Names the runtime, which does not exist yet when its allocator is made.
    pub fn attach(&self, context: &Context) {
        self.0.set(NonNull::new(context.get_runtime_ptr()));
    }

    /// Has the engine collect when it next makes an object. It cannot in the middle of an allocation.
    fn request(&self) {
        if let Some(runtime) = self.0.get() {
            // SAFETY: the runtime is alive, since it is allocating, and this only sets a number.
            unsafe { qjs::JS_SetGCThreshold(runtime.as_ptr(), 0) };
        }
    }

    /// Returns whether a request is still waiting. A collection ends by setting a new threshold.
    fn is_pending(&self) -> bool {
        // SAFETY: the runtime is alive, since it is allocating, and this only reads a number.
        let threshold = |runtime: NonNull<_>| unsafe { qjs::JS_GetGCThreshold(runtime.as_ptr()) };
        self.0.get().map(threshold) == Some(0)
    }
}

/// An allocator that counts the memory of one runtime, and ends the worker at the limit.
pub struct LimitedAllocator {
    used_bytes: usize,
    collector: Collector,
    /// Whether every allocation since a collection was requested has been over the limit.
    is_over_limit: bool,
}

impl LimitedAllocator {
    pub fn new(collector: Collector) -> LimitedAllocator {
        LimitedAllocator {
            used_bytes: 0,
            collector,
            is_over_limit: false,
        }
    }

    /// Returns whether the script may have `size` bytes more, for now.
    fn allows(&mut self, size: usize) -> bool {
        let wanted_bytes = self.used_bytes.saturating_add(size);
        if wanted_bytes <= LIMIT_BYTES {
            self.is_over_limit = false;
            return true;
        }
        if !self.is_over_limit {
            self.is_over_limit = true;
            self.collector.request();
        }
        size <= LIMIT_BYTES && wanted_bytes <= CEILING_BYTES && self.collector.is_pending()
    }

    /// Returns the block of `size` bytes that `allocate` makes, and adds it to the count.
    fn count_new(&mut self, size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        if !self.allows(size) {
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
