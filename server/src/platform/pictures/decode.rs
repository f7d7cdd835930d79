//! Decodes a picture within a bound on memory.

use std::collections::TryReserveError;
use std::io::Cursor;
use std::panic::catch_unwind;

use heifer::FileTypeResult;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::platform::workers::large_memory;

/// What decoding one picture may take. A 108-megapixel phone's JPEG fits.
const MAX_MEMORY_BYTES: u64 = 360_000_000;
/// Smaller ones may be decoded side by side.
const LARGE_MEMORY_BYTES: u64 = 50_000_000;
/// What resizing takes at most, besides the decoded picture.
const RESIZING_BYTES: u64 = 125_000_000;
const MAX_PIXELS: u64 = 120_000_000;
/// A 50-megapixel phone's photo fits.
const MAX_HEIC_PIXELS: u64 = 52_000_000;

#[derive(Debug, thiserror::Error)]
pub enum UnusablePicture {
    #[error("the file is not a JPEG, PNG, WebP or HEIC picture that can be read")]
    Unreadable(#[from] ImageError),
    #[error("this HEIC picture cannot be read ({0}); export it as JPEG")]
    Heic(String),
    #[error("the picture has over {} million pixels, which is the most for this kind of file", .0 / 1_000_000)]
    TooLarge(u64),
    #[error("the server has too little memory for a picture of this size; send a smaller one")]
    NoMemory(#[from] TryReserveError),
}

pub struct Decoded {
    pub pixels: DynamicImage,
    pub orientation: Orientation,
    /// The ICC profile that says what colours its numbers stand for.
    pub profile: Option<Vec<u8>>,
}

pub fn is_heic(upload: &[u8]) -> bool {
    // Some Android phones give only the general brand, which may be any codec's.
    upload.len() >= 12
        && matches!(heifer::check_file_type(upload), FileTypeResult::Supported | FileTypeResult::MayBe)
}

/// A picture with a side over `longest_side` is first reduced to that, quickly and roughly.
pub fn decode(upload: &[u8], longest_side: u32) -> Result<Decoded, UnusablePicture> {
    let reduce = |pixels: DynamicImage| match pixels.width().max(pixels.height()) > longest_side {
        true => pixels.thumbnail(longest_side, longest_side),
        false => pixels,
    };
    if is_heic(upload) {
        let _alone = large_memory();
        try_memory(MAX_MEMORY_BYTES)?;
        return Ok(Decoded {
            pixels: reduce(heic(upload)?),
            orientation: Orientation::NoTransforms,
            profile: None,
        });
    }
    let reader = ImageReader::new(Cursor::new(upload)).with_guessed_format().map_err(ImageError::IoError)?;
    // The other decoders hold the whole picture once more, in a form that takes up to twice the room.
    let copies = match reader.format() {
        Some(ImageFormat::Png) => 1,
        Some(ImageFormat::Jpeg) if is_single_scan(upload) => 1,
        _ => 3,
    };
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    let bytes_per_pixel = copies * u64::from(decoder.color_type().bytes_per_pixel());
    let max_pixels = MAX_PIXELS.min(MAX_MEMORY_BYTES / bytes_per_pixel);
    if pixels > max_pixels {
        return Err(UnusablePicture::TooLarge(max_pixels));
    }
    let _alone = (pixels * bytes_per_pixel > LARGE_MEMORY_BYTES).then(large_memory);
    try_memory(pixels * bytes_per_pixel)?;
    let (orientation, profile) = (decoder.orientation()?, decoder.icc_profile()?);
    Ok(Decoded { pixels: reduce(DynamicImage::from_decoder(decoder)?), orientation, profile })
}

/// Where the process has a cap on its memory, an allocation that fails in a decoder would abort it.
fn try_memory(bytes: u64) -> Result<(), TryReserveError> {
    let mut trial = [Vec::<u8>::new(), Vec::new()];
    trial[0].try_reserve_exact(bytes as usize)?;
    trial[1].try_reserve_exact(bytes.min(RESIZING_BYTES) as usize)?;
    drop(std::hint::black_box(trial));
    Ok(())
}

/// The decoder itself turns it upright, and into sRGB.
fn heic(upload: &[u8]) -> Result<DynamicImage, UnusablePicture> {
    let damaged = || UnusablePicture::Heic("it is damaged".to_owned());
    let options = heifer::Options { max_threads: 1, max_pixels: MAX_HEIC_PIXELS };
    // A damaged file is the seller's to mend, and no fault of the server's.
    let decoded = catch_unwind(|| heifer::decode_srgb_rgba8(upload, &options)).map_err(|_| damaged())?;
    let picture = decoded.map_err(|cause| UnusablePicture::Heic(cause.to_string()))?;
    RgbaImage::from_raw(picture.width, picture.height, picture.data).map(Into::into).ok_or_else(damaged)
}

/// Whether a JPEG is sequential with all its colours in one scan, as cameras write it.
fn is_single_scan(jpeg: &[u8]) -> bool {
    const SEQUENTIAL_FRAMES: [u8; 2] = [0xC0, 0xC1];
    const SCAN: u8 = 0xDA;
    let (mut rest, mut colours) = (jpeg.get(2..).unwrap_or_default(), None);
    while let [0xFF, marker, high, low, segment @ ..] = rest {
        if *marker == SCAN {
            return colours.is_some() && segment.first() == colours;
        }
        if SEQUENTIAL_FRAMES.contains(marker) {
            colours = segment.get(5);
        }
        rest = rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default();
    }
    false
}
