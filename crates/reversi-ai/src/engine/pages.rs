//! Large blocks of zeroed memory, on huge pages where the system has them.

#![allow(unsafe_code, reason = "the standard library has no lazily zeroed, over-aligned block")]

use std::alloc::{self, Layout};
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;
use std::slice;

const HUGE_PAGE: usize = 2 << 20;

/// A type that can live in [`Pages`].
///
/// # Safety
/// All-zero bytes must be a valid value, and the type must have no destructor.
pub(super) unsafe trait Zeroed: Send + Sync {}

// SAFETY: any bytes make an array of integers.
unsafe impl<const N: usize> Zeroed for [i8; N] {}

/// A slice that starts zeroed, and costs nothing until it is touched.
#[derive(Debug)]
pub(super) struct Pages<T: Zeroed> {
    block: NonNull<u8>,
    layout: Layout,
    start: NonNull<T>,
    length: usize,
}

impl<T: Zeroed> Pages<T> {
    /// `None` if the system refuses the memory.
    pub(super) fn new(length: usize) -> Option<Self> {
        const { assert!(align_of::<T>() <= HUGE_PAGE) };
        let bytes = length.checked_mul(size_of::<T>())?;
        // Asked for this alignment, the allocator would write the zeroes itself. So align by hand.
        let layout = Layout::array::<u8>(bytes.checked_add(HUGE_PAGE)?).ok()?;
        // SAFETY: the layout's size is not zero.
        let block = NonNull::new(unsafe { alloc::alloc_zeroed(layout) })?;
        // SAFETY: the offset is less than the spare page that the layout includes.
        let start = unsafe { block.add(block.addr().get().wrapping_neg() % HUGE_PAGE) };
        #[cfg(target_os = "linux")]
        // SAFETY: the range lies within our block, and this advice changes no contents. If it is
        // refused, ordinary pages serve.
        unsafe {
            libc::madvise(start.as_ptr().cast(), bytes, libc::MADV_HUGEPAGE);
        }
        Some(Self { block, layout, start: start.cast(), length })
    }

    /// Like [`new`](Self::new), with `values` at the start.
    pub(super) fn filled(length: usize, values: impl Iterator<Item = T>) -> Option<Self> {
        let mut pages = Self::new(length)?;
        pages.iter_mut().zip(values).for_each(|(place, value)| *place = value);
        Some(pages)
    }
}

impl<T: Zeroed> Deref for Pages<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: `new` allocated and aligned this many values, and zeroes are valid ones.
        unsafe { slice::from_raw_parts(self.start.as_ptr(), self.length) }
    }
}

impl<T: Zeroed> DerefMut for Pages<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and `&mut self` excludes other borrows.
        unsafe { slice::from_raw_parts_mut(self.start.as_ptr(), self.length) }
    }
}

impl<T: Zeroed> Drop for Pages<T> {
    fn drop(&mut self) {
        // SAFETY: the block came from `alloc_zeroed` with this layout.
        unsafe { alloc::dealloc(self.block.as_ptr(), self.layout) }
    }
}

// SAFETY: `Pages` owns its values as a `Box` would, and they are `Send`.
unsafe impl<T: Zeroed> Send for Pages<T> {}
// SAFETY: a shared `Pages` lends only shared values, and they are `Sync`.
unsafe impl<T: Zeroed> Sync for Pages<T> {}
