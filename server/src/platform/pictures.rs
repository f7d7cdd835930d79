//! Turns an uploaded picture into the site's three sizes. It takes a while, so do it on the workers.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Rgb, RgbImage};
use strum::VariantArray;

/// A 108-megapixel phone's picture fits.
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
    #[error("the picture has over {} million pixels", MAX_PIXELS / 1_000_000)]
    TooLarge,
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
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(UnusablePicture::TooLarge);
    }
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    // A quick first reduction, as the good filter's memory follows the size of its input.
    if width.max(height) > 2 * Size::Large.limit() {
        picture = picture.thumbnail(2 * Size::Large.limit(), 2 * Size::Large.limit());
    }
    picture.apply_orientation(orientation);
    let mut picture = DynamicImage::from(on_white(picture));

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
