//! A small layout layer for A4 papers: rows of cells of wrapped text, flowing over numbered pages.
//!
//! Lengths are in points, from the top left corner of the page.

mod cell;
mod factur_x;
mod flow;
mod qr_code;
mod render;
mod style;
mod typeface;
mod xmp;

pub use self::cell::Cell;
pub use self::flow::{Frame, Paper};
pub use self::style::Style;
pub use self::typeface::can_print;
