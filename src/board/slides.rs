//! What a rook or cannon sees along a line, for every way in which the line can be occupied.
//!
//! The table is filled when the first position is made. Compiled in, it would add 10 kB to the download, and a
//! `LazyLock` would add a test to every look-up.

use std::sync::Once;

/// The places on a file. A rank is a file whose last place is empty.
const PLACES: usize = 10;

/// What a slider sees from one place on a rank or file, as masks of places on that line.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub struct Slide {
    /// The empty places up to the first piece each way, and those pieces.
    pub reach: u16,
    /// The second piece each way: what a cannon captures.
    pub jump: u16,
}

/// By occupancy and then by place, so that all the sliders on a line share a cache line.
#[repr(align(64))]
struct Table([[Slide; 16]; 1 << PLACES]);

static mut TABLE: Table = Table([[Slide { reach: 0, jump: 0 }; 16]; 1 << PLACES]);

/// Fills the table, unless that has been done.
pub(super) fn prepare() {
    static FILLED: Once = Once::new();
    FILLED.call_once(|| {
        for entry in 0..PLACES << PLACES {
            let (occupied, place) = (entry / PLACES, entry % PLACES);
            // SAFETY: this runs only once, and nothing reads the table until it has finished.
            unsafe { TABLE.0[occupied][place] = walk(occupied, place) };
        }
    });
}

/// The slide from a place on a line.
///
/// # Safety
///
/// [`prepare`] must have returned.
#[inline]
pub(super) unsafe fn look_up(occupied: u32, place: u8) -> Slide {
    // SAFETY: the table is no longer written.
    unsafe { TABLE.0[occupied as usize % (1 << PLACES)][usize::from(place & 15)] }
}

fn walk(occupied: usize, place: usize) -> Slide {
    let mut slide = Slide { reach: 0, jump: 0 };
    for step in [-1, 1] {
        let (mut at, mut met) = (place.wrapping_add_signed(step), 0);
        while at < PLACES && met < 2 {
            let here = occupied >> at & 1;
            if met == 0 {
                slide.reach |= 1 << at;
            } else if here == 1 {
                slide.jump |= 1 << at;
            }
            (at, met) = (at.wrapping_add_signed(step), met + here);
        }
    }
    slide
}
