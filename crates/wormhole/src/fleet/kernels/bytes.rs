//! A squadron's random bytes, made many at a time.
#![allow(unsafe_code)]

use wanderlab_grid::instructions::Instructions;
#[cfg(target_arch = "x86_64")]
use wanderlab_grid::instructions::Set;
use wanderlab_grid::random::{BATCH, WideStream};

/// The fewest bytes made at once.
const REFILL: usize = 2048;

#[derive(Debug)]
pub struct Bytes {
    stream: WideStream,
    instructions: Instructions,
    buffer: Vec<u8>,
    /// The part of the buffer that is made and not yet used.
    start: usize,
    end: usize,
}

impl Bytes {
    pub fn new(stream: WideStream, instructions: Instructions) -> Self {
        Self { stream, instructions, buffer: Vec::new(), start: 0, end: 0 }
    }

    /// The next `count` bytes, which stay the next until they are skipped.
    #[inline]
    pub fn peek(&mut self, count: usize) -> &[u8] {
        if self.end - self.start < count {
            self.refill(count);
        }
        &self.buffer[self.start..][..count]
    }

    #[inline]
    pub fn skip(&mut self, count: usize) {
        self.start += count;
    }

    fn refill(&mut self, count: usize) {
        let left = self.end - self.start;
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, left + (count - left).max(REFILL).next_multiple_of(BATCH));
        if self.buffer.len() < self.end {
            self.buffer.resize(self.end, 0);
        }
        let batches = self.buffer[left..self.end].as_chunks_mut().0;
        match self.instructions.set() {
            // SAFETY: an `Instructions` names only a set that this processor was found to have.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { super::avx512::fill(&mut self.stream, batches) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { super::avx2::fill(&mut self.stream, batches) },
            _ => batches.iter_mut().for_each(|batch| *batch = self.stream.batch()),
        }
    }
}
