//! The small blocks that each thread freed last. Taking one saves aligning and zeroing another.

use super::{Block, SMALLEST_POOLED};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::Range;

/// Smaller ones come as quickly from the allocator.
const SIZES: Range<usize> = 256..SMALLEST_POOLED;
const KEPT: usize = 16;

thread_local!(static BLOCKS: RefCell<VecDeque<Block>> = const { RefCell::new(VecDeque::new()) });

#[inline]
pub fn take(capacity: usize) -> Option<Block> {
    let find = |blocks: &RefCell<VecDeque<Block>>| {
        let mut blocks = blocks.borrow_mut();
        let index = blocks.iter().rposition(|block| block.capacity == capacity)?;
        blocks.swap_remove_back(index)
    };
    SIZES.contains(&capacity).then(|| BLOCKS.try_with(find).ok()?)?
}

#[inline]
pub fn keep(block: Block) {
    if SIZES.contains(&block.capacity) {
        // A thread that is ending drops it.
        let _ = BLOCKS.try_with(|blocks| {
            let mut blocks = blocks.borrow_mut();
            if blocks.len() == KEPT {
                blocks.pop_front();
            }
            blocks.push_back(block);
        });
    }
}
