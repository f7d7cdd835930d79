//! Photos as phones take them.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage};
use reqwest::Method;

use crate::harness::*;

const RED: [u8; 3] = [200, 30, 30];

fn heic() -> Vec<u8> {
    heifer::encode_rgb8(64, 48, &RED.repeat(64 * 48), &heifer::EncodeOptions::default()).unwrap()
}

/// The same red, in the numbers that stand for it in Display P3.
fn wide_jpeg() -> Vec<u8> {
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 100);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    RgbImage::from_pixel(64, 48, Rgb([184, 53, 43])).write_with_encoder(encoder).unwrap();
    jpeg
}

async fn assert_is_red(user: &User, path: &str) {
    let jpeg = user.request(Method::GET, path).send().await.unwrap().bytes().await.unwrap();
    let picture = image::load(Cursor::new(jpeg), image::ImageFormat::Jpeg).unwrap().into_rgb8();
    let colour = picture.get_pixel(32, 24).0;
    assert!(colour.iter().zip(RED).all(|(own, red)| own.abs_diff(red) <= 5), "{colour:?}");
}

#[tokio::test]
async fn heic_and_wide_colours_come_out_as_they_look() {
    let market = &Market::open().await;
    let Market { seller, alice, visitor, .. } = market;
    for photo in [heic(), wide_jpeg()] {
        let sale = seller.sell().await;
        seller.attach(sale, "images", photo).await.value();
        market.indexed().await;
        let cards = visitor.get("/api/products").await.value()["value"].take();
        let card = cards.as_array().unwrap().iter().find(|card| card["productId"] == json!(sale)).unwrap();
        assert_is_red(visitor, card["productImageMediumSizeUrl"].as_str().unwrap()).await;
    }
    let document = alice.upload("1?fileName=IMG_1.HEIC", heic()).await.value();
    assert_has(&document, json!({ "format": "jpeg", "fileName": "IMG_1.HEIC.jpg" }));
    assert_is_red(alice, &format!("/api/v2/documents/{}", document["id"])).await;
    assert_eq!(alice.upload("1", &heic()[..200]).await.refusal(), "415 unusable_file");
}
