use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage};
use reqwest::Method;

use crate::harness::*;

async fn fetch(user: &User, url: &Value) -> Vec<u8> {
    user.request(Method::GET, url.as_str().unwrap()).send().await.unwrap().bytes().await.unwrap().into()
}

/// Red on the left and blue on the right, with a note that it must be turned a quarter clockwise.
fn sideways_photo() -> Vec<u8> {
    let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0where it was taken";
    let pixels = RgbImage::from_fn(900, 90, |x, _| if x < 450 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) });
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    pixels.write_with_encoder(encoder).unwrap();
    jpeg
}

#[tokio::test]
async fn a_picture_is_turned_upright_stripped_and_resized() {
    let Market { seller, visitor, .. } = &Market::open().await;
    let sale = seller.sell().await;
    let mut transparent = Cursor::new(Vec::new());
    DynamicImage::from(RgbaImage::new(8, 8)).write_to(&mut transparent, ImageFormat::WebP).unwrap();
    for content in [sideways_photo(), transparent.into_inner()] {
        seller.attach(sale, "images", content).await.value();
    }
    for content in [b"<svg/>".to_vec(), sideways_photo()[..40].to_vec()] {
        assert_eq!(seller.attach(sale, "images", content).await.refusal(), "415 unusable_file");
    }

    let images = visitor.get(&format!("/api/v2/product/{sale}")).await.value()["images"].take();
    for (size, dimensions) in
        [("urlLargeSize", (90, 900)), ("urlMediumSize", (80, 800)), ("urlSmallSize", (32, 320))]
    {
        let jpeg = fetch(visitor, &images[0][size]).await;
        let picture = image::load_from_memory_with_format(&jpeg, ImageFormat::Jpeg).unwrap().into_rgb8();
        assert_eq!(picture.dimensions(), dimensions);
        assert!(picture.get_pixel(5, 5)[0] > 240 && !String::from_utf8_lossy(&jpeg).contains("taken"));
    }
    let blank =
        image::load_from_memory(&fetch(visitor, &images[1]["urlSmallSize"]).await).unwrap().into_rgb8();
    assert_eq!(*blank.get_pixel(4, 4), Rgb([255; 3]));
    assert_eq!(visitor.get(&format!("/api/v2/product/{sale}/mainimage")).await.value(), images[0]);
}

#[tokio::test]
async fn a_drafts_files_are_hidden_with_it() {
    let Market { seller, visitor, .. } = &Market::open().await;
    let draft = seller.sell_with(json!({ "publish": false })).await;
    seller.attach(draft, "images", sideways_photo()).await.value();
    seller.attach(draft, "attachments?fileName=Plan.pdf", b"%PDF-1.4 %%EOF".to_vec()).await.value();
    let page = seller.get(&format!("/api/v2/product/{draft}")).await.value();
    let urls = [&page["images"][0]["urlSmallSize"], &page["sections"][0]["attachments"][0]["url"]];
    let urls = urls.map(|url| url.as_str().unwrap().split_once("?pass=").unwrap().0);
    let statuses = async |user: &User| {
        futures_util::future::join_all(urls.map(async |url| user.get(url).await.status)).await
    };
    assert_eq!((statuses(visitor).await, statuses(seller).await), (vec![404, 404], vec![200, 200]));
    seller.post(&format!("/api/seller/products/{draft}/publish"), "").await.value();
    assert_eq!(statuses(visitor).await, [200, 200]);
}

#[tokio::test]
async fn a_property_has_the_sections_that_its_seller_filled() {
    let Market { seller, visitor, .. } = &Market::open().await;
    let house = json!({
        "categoryId": 119, "description": "Au calme.", "keyPoints": ["Jardin"], "zoning": "Zone UB", "inseeCode": "35238",
        "address": "1 rue Fictive", "virtualTourUrl": "https://tour.example/1", "supervisor": { "name": "Service fictif" },
        "attributes": { "surface": 90, "energyLabel": "C" },
    });
    let sale = seller.sell_with(house).await;
    seller
        .send(Method::PATCH, &format!("/api/seller/products/{sale}"), json!({ "zoning": "" }))
        .await
        .value();
    let read = async |path: &str| visitor.get(&path.replace("ID", &sale.to_string())).await.value();
    let names = json!([
        "KeyPoints",
        "AboutTheProperty",
        "TechnicalDetails",
        "EnergyDiagnostics",
        "VirtualTour",
        "LocationPlan"
    ]);
    assert_eq!(column(&read("/api/products/ID/model").await, "section"), names);
    assert_eq!(read("/api/v2/product/ID/supervisor").await["name"], "Service fictif");
    assert_eq!(read("/api/products/ID/url").await["url"], format!("/vente-occasion/{sale}/tracteur-fictif"));

    let place = read("/api/product/ID/geolocation").await;
    assert_has(
        &place,
        json!({ "formattedAddress": "1 rue Fictive, Rennes (35)", "latitude": 48.112, "isApproximate": false }),
    );
    for map in ["largeMapImageUrl", "miniMapImageUrl"] {
        assert!(read_text(visitor, &place[map]).await.contains("<circle"));
    }
    for (changes, field) in [
        (json!({ "virtualTourUrl": "javascript:alert(1)" }), "virtualTourUrl"),
        (json!({ "inseeCode": "00000" }), "inseeCode"),
        (json!({ "attributes": { "energyLabel": "H" } }), "attributes.energyLabel"),
        (
            json!({ "supervisor": { "name": "S", "picturePath": "//other.example/a.png" } }),
            "supervisor.picturePath",
        ),
    ] {
        assert_eq!(seller.offer(changes).await.refusal(), format!("400 invalid_request {field}"));
    }
}

#[tokio::test]
async fn a_map_claims_no_more_than_is_known() {
    let Market { seller, visitor, .. } = &Market::open().await;
    let locate = async |lot| {
        visitor.get(&format!("/api/v2/product/{}/geolocation", seller.sell_with(lot).await)).await
    };
    let village = locate(json!({ "inseeCode": "01001" })).await.value();
    assert_eq!(village["isApproximate"], true);
    assert!(!read_text(visitor, &village["miniMapImageUrl"]).await.contains("<circle"));
    let overseas = locate(json!({ "city": "Saint-Denis", "postalCode": "97400" })).await.value();
    assert_has(&overseas, json!({ "inseeCode": "97411", "miniMapImageUrl": null }));
    assert_eq!(locate(json!({ "city": "Saint-Denis" })).await.refusal(), "404 not_found");
}

async fn read_text(user: &User, url: &Value) -> String {
    String::from_utf8(fetch(user, url).await).unwrap()
}
