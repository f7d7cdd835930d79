//! A QR code for a page to show.

use base64::prelude::{BASE64_STANDARD, Engine};
use qrcode::QrCode;
use qrcode::render::svg;
use qrcode::types::QrError;

/// As the `data:` address of a picture.
pub fn picture(content: &str) -> Result<String, QrError> {
    let picture = QrCode::new(content)?.render::<svg::Color<'_>>().build();
    Ok(format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(picture)))
}
