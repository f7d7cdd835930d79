//! Turns an uploaded picture into the site's three sizes. It takes a while, so do it on the workers.

use std::collections::TryReserveError;
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};
use strum::VariantArray;

use super::workers::large_memory;

/// What decoding one picture may take. A 108-megapixel phone's JPEG fits.
const MAX_MEMORY_BYTES: u64 = 360_000_000;
/// Smaller ones may be decoded side by side.
const LARGE_MEMORY_BYTES: u64 = 50_000_000;
/// What resizing takes at most, besides the decoded picture.
const RESIZING_BYTES: u64 = 125_000_000;
const MAX_PIXELS: u64 = 120_000_000;
const JPEG_QUALITY: u8 = 82;

/// Largest first, as each is made from the one before.
#[derive(Clone, Copy, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Size {
    Large,
    Medium,
    Small,
}

#[derive(Debug, thiserror::Error)]
pub enum UnusablePicture {
    #[error("the file is not a JPEG, PNG or WebP picture that can be read")]
    Unreadable(#[from] ImageError),
    #[error("the picture has over {} million pixels, which is the most for this kind of file", .0 / 1_000_000)]
    TooLarge(u64),
    #[error("the server has too little memory for a picture of this size; send a smaller one")]
    NoMemory(#[from] TryReserveError),
}

impl Size {
    /// Of the longer side, in pixels.
    fn limit(self) -> u32 {
        match self {
            Self::Large => 1600,
            Self::Medium => 800,
            Self::Small => 320,
        }
    }

    /// Fills in the `{size}` of a picture's address. A drawing's has none.
    pub fn of(self, address: &str) -> String {
        address.replace("{size}", self.into())
    }
}

/// Upright JPEGs, never enlarged. Only the pixels are kept, so the place where it was taken is not.
pub fn resize(upload: &[u8]) -> Result<Vec<(Size, Vec<u8>)>, UnusablePicture> {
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
    // Where the process has a cap on its memory, an allocation that fails in the decoder would abort it.
    let mut trial = [Vec::<u8>::new(), Vec::new()];
    trial[0].try_reserve_exact((pixels * bytes_per_pixel) as usize)?;
    trial[1].try_reserve_exact((pixels * bytes_per_pixel).min(RESIZING_BYTES) as usize)?;
    drop(std::hint::black_box(trial));
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    // A quick first reduction, as the good filter's memory follows the size of its input.
    if width.max(height) > 2 * Size::Large.limit() {
        picture = picture.thumbnail(2 * Size::Large.limit(), 2 * Size::Large.limit());
    }
    let mut picture = DynamicImage::from(on_white(picture));
    picture.apply_orientation(orientation);

    let encode = |size: &Size| {
        if picture.width().max(picture.height()) > size.limit() {
            picture = picture.resize(size.limit(), size.limit(), FilterType::CatmullRom);
        }
        let mut jpeg = Vec::new();
        picture.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY))?;
        Ok((*size, jpeg))
    };
    Size::VARIANTS.iter().map(encode).collect()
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

/// JPEG has no transparency, and would show black in its place.
fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|channel| (255 - (255 - channel) * alpha / 255) as u8))
    })
}
