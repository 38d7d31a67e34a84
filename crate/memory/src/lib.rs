//! Rust aborts when memory runs out, which tells a person nothing. The command line and every
//! module use this allocator instead, so no calculation has to check its own allocations.

use std::alloc::{GlobalAlloc, Layout};

const NO_MEMORY: &str = "There is not enough memory to finish this calculation. \
    Free some and try again, or ask for something smaller.";

/// Another allocator, which ends the work with a message when that one fails.
pub struct Guarded<Inner>(pub Inner);

// SAFETY: each call is passed on unchanged, and `give_up` does not unwind.
unsafe impl<Inner: GlobalAlloc> GlobalAlloc for Guarded<Inner> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { self.0.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { self.0.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(unsafe { self.0.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { self.0.dealloc(block, layout) }
    }
}

fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() { give_up() } else { block }
}

#[cfg(target_arch = "wasm32")]
#[cold]
fn give_up() -> ! {
    wasm_bindgen::throw_val(swap_input::js::failure("out_of_memory", NO_MEMORY))
}

#[cfg(not(target_arch = "wasm32"))]
#[cold]
fn give_up() -> ! {
    use std::io::Write;

    // If the message cannot be written, there is nowhere left to say so.
    let _ = writeln!(std::io::stderr(), "error: {NO_MEMORY}");
    std::process::exit(1)
}
