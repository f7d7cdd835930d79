//! A sale's newest state, and the frames that bring a socket up to it.

use std::rc::Rc;

use encan_engine::{Difference, SaleState};
use rustc_hash::FxHashMap;

use crate::protocol::{ServerMessage, bytes_of, text_frame};

pub struct Newest {
    /// Shared with the subscriptions that were last sent it.
    pub state: Rc<SaleState>,
    /// By the version that each starts from. The sockets of a lap hold a few dozen versions between them, so a crowd
    /// shares these, and a frame that nobody needs is never encoded.
    frames: FxHashMap<Option<u64>, Vec<u8>>,
}

impl Newest {
    pub fn new(state: SaleState) -> Self {
        Self { state: Rc::new(state), frames: FxHashMap::default() }
    }

    /// The difference from a former state, or else the whole state.
    pub fn frame(&mut self, former: Option<&SaleState>) -> &[u8] {
        let state = &*self.state;
        self.frames.entry(former.map(|former| former.version)).or_insert_with(|| {
            bytes_of(text_frame(&match former {
                Some(former) => ServerMessage::Diff(Difference { former, state }),
                None => ServerMessage::Sale { state },
            }))
        })
    }
}
