//! Draws rounds ahead of their time, so that memory is fetched before it is needed. The order is the same.

use crate::census::Census;
use crate::register::Register;

const AHEAD: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Lookahead {
    /// The inhabitants of the coming rounds, as a ring that starts at `first`.
    coming: [u32; AHEAD],
    first: usize,
}

impl Lookahead {
    /// With fewer, the town fits the cache.
    pub const FROM_INHABITANTS: u32 = 100_000;

    pub fn new(mut draw: impl FnMut() -> u32) -> Self {
        Self { coming: [(); AHEAD].map(|()| draw()), first: 0 }
    }

    #[inline(always)]
    pub fn next(&mut self, draw: impl FnOnce() -> u32, register: &Register, census: &Census) -> u32 {
        let last = draw();
        let next = std::mem::replace(&mut self.coming[self.first % AHEAD], last);
        self.first = (self.first + 1) % AHEAD;
        // First where it lives; half a ring later, who lives around there.
        prefetch(&register.homes()[last as usize]);
        prefetch(&census.counts[register.home(self.coming[(self.first + AHEAD / 2) % AHEAD]) as usize]);
        next
    }
}

#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
fn prefetch(value: &u32) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            std::ptr::from_ref(value).cast(),
        );
    }
}
