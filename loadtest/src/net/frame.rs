//! WebSocket framing (RFC 6455).

pub const TEXT: u8 = 0x1;
pub const CLOSE: u8 = 0x8;
pub const PING: u8 = 0x9;
pub const PONG: u8 = 0xA;

const FINAL: u8 = 0x80;
const MASKED: u8 = 0x80;
/// Masks are unpredictable in browsers because scripts choose the payload. Here any value serves.
const MASK: [u8; 4] = [0x37, 0xFA, 0x21, 0x3D];

pub struct Frame<'a> {
    pub opcode: u8,
    pub is_final: bool,
    pub payload: &'a [u8],
}

/// Splits a server's first frame from the bytes after it. `None` until the frame is whole.
pub fn split(bytes: &[u8]) -> Option<(Frame<'_>, &[u8])> {
    let (&[first, second], rest) = bytes.split_first_chunk()?;
    let (length, rest) = match second & !MASKED {
        126 => rest.split_first_chunk().map(|(n, rest)| (usize::from(u16::from_be_bytes(*n)), rest))?,
        127 => rest.split_first_chunk().map(|(n, rest)| (u64::from_be_bytes(*n) as usize, rest))?,
        short => (usize::from(short), rest),
    };
    let (payload, rest) = rest.split_at_checked(length)?;
    Some((Frame { opcode: first & 0x0F, is_final: first & FINAL != 0, payload }, rest))
}

pub fn from_client(opcode: u8, payload: &[u8]) -> Vec<u8> {
    let mut frame = head(opcode, MASKED, payload.len());
    frame.extend(MASK);
    frame.extend(payload.iter().zip(MASK.iter().cycle()).map(|(byte, mask)| byte ^ mask));
    frame
}

pub fn from_server(opcode: u8, payload: &[u8]) -> Vec<u8> {
    let mut frame = head(opcode, 0, payload.len());
    frame.extend(payload);
    frame
}

fn head(opcode: u8, mask_bit: u8, length: usize) -> Vec<u8> {
    let mut head = Vec::with_capacity(14 + length);
    head.push(FINAL | opcode);
    match u16::try_from(length) {
        Ok(short @ ..126) => head.push(mask_bit | short as u8),
        Ok(medium) => head.extend([mask_bit | 126].into_iter().chain(medium.to_be_bytes())),
        Err(_) => head.extend([mask_bit | 127].into_iter().chain((length as u64).to_be_bytes())),
    }
    head
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_of_any_length_is_given_only_when_whole() {
        for length in [0, 125, 126, 65_535, 65_536] {
            let bytes = from_server(TEXT, &vec![b'x'; length]);
            assert!(split(&bytes[..bytes.len() - 1]).is_none());
            let (frame, rest) = split(&bytes).unwrap();
            assert_eq!((frame.opcode, frame.payload.len(), rest.len()), (TEXT, length, 0));
        }
    }

    #[test]
    fn masks_as_in_the_rfcs_example() {
        let expected = [0x81, 0x85, 0x37, 0xFA, 0x21, 0x3D, 0x7F, 0x9F, 0x4D, 0x51, 0x58];
        assert_eq!(from_client(TEXT, b"Hello"), expected);
    }
}
