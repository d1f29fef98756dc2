//! The generator's usual path stays off the heap.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    hint::black_box,
};

use dama::rules::{Position, RuleSet, perft};

use super::cases;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call is passed on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    // The default would write to every page of the hash tables that other tests allocate.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations<T>(work: impl FnOnce() -> T) -> u64 {
    let before = ALLOCATIONS.get();
    black_box(work());
    ALLOCATIONS.get() - before
}

#[test]
fn ordinary_positions_allocate_nothing() {
    for rules in RuleSet::ALL {
        assert_eq!(allocations(|| perft(&Position::START, rules, 6)), 0);
        for start in cases::perft().iter().map(cases::Case::position) {
            assert_eq!(allocations(|| start.legal_moves(rules)), 0);
            assert_eq!(allocations(|| perft(&start, rules, 4)), 0);
        }
    }
}

#[test]
fn an_unusually_long_list_moves_to_the_heap() {
    let start = cases::extreme()[0].position();
    assert!(allocations(|| start.legal_moves(RuleSet::Plyyard)) > 0);
}
