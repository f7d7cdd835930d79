//! Turns an uploaded picture into the site's three sizes. It takes a while, so do it on the workers.

mod decode;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, Rgb, RgbImage};
use moxcms::{CmsError, ColorProfile, Layout};
use strum::VariantArray;

use self::decode::{Decoded, decode};
pub use self::decode::{UnusablePicture, is_heic};

const JPEG_QUALITY: u8 = 82;
/// Enough to read the small print of a page.
const DOCUMENT_SIDE: u32 = 3200;
const EMBLEM_SIDE: u32 = 512;

/// Largest first, as each is made from the one before.
#[derive(Clone, Copy, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Size {
    Large,
    Medium,
    Small,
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

/// Upright JPEGs in sRGB, never enlarged. Only the pixels are kept, so the place where it was taken is not.
pub fn resize(upload: &[u8]) -> Result<Vec<(Size, Vec<u8>)>, UnusablePicture> {
    // The good filter's memory follows the size of its input.
    let Decoded { pixels, orientation, profile } = decode(upload, 2 * Size::Large.limit())?;
    let mut large = fit(on_white(pixels).into(), Size::Large).into_rgb8();
    // A browser too shows the numbers as they are when it cannot use the profile.
    if let Some(Ok(converted)) = profile.map(|profile| to_srgb(&large, &profile)) {
        large = converted;
    }
    let mut picture = DynamicImage::from(large);
    picture.apply_orientation(orientation);
    let encode = |size: &Size| {
        picture = fit(std::mem::take(&mut picture), *size);
        Ok((*size, jpeg(&picture)?))
    };
    Size::VARIANTS.iter().map(encode).collect()
}

/// A logo or an icon, as a PNG that keeps its transparency.
pub fn emblem(upload: &[u8]) -> Result<Vec<u8>, UnusablePicture> {
    let Decoded { mut pixels, orientation, .. } = decode(upload, EMBLEM_SIDE)?;
    pixels.apply_orientation(orientation);
    let mut png = Vec::new();
    pixels.into_rgba8().write_with_encoder(PngEncoder::new(&mut png))?;
    Ok(png)
}

/// A photo of a document, which few browsers would show as HEIC.
pub fn heic_to_jpeg(upload: &[u8]) -> Result<Vec<u8>, UnusablePicture> {
    jpeg(&on_white(decode(upload, DOCUMENT_SIDE)?.pixels).into())
}

fn fit(picture: DynamicImage, size: Size) -> DynamicImage {
    match picture.width().max(picture.height()) > size.limit() {
        true => picture.resize(size.limit(), size.limit(), FilterType::CatmullRom),
        false => picture,
    }
}

fn jpeg(picture: &DynamicImage) -> Result<Vec<u8>, UnusablePicture> {
    let mut jpeg = Vec::new();
    picture.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY))?;
    Ok(jpeg)
}

fn to_srgb(picture: &RgbImage, profile: &[u8]) -> Result<RgbImage, CmsError> {
    let (profile, srgb) = (ColorProfile::new_from_slice(profile)?, ColorProfile::new_srgb());
    let mut converted = RgbImage::new(picture.width(), picture.height());
    let transform = profile.create_transform_8bit(Layout::Rgb, &srgb, Layout::Rgb, Default::default())?;
    transform.transform(picture, &mut converted).map(|()| converted)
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
