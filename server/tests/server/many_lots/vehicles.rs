//! A vehicle's identity and condition, and names typed in capitals.

use super::*;
use crate::money::shop::*;

const PLATE: &str = "ZZ-123-ZZ";
const VIN: &str = "VF7YCBMFC00000042";

#[tokio::test]
async fn the_plate_and_the_vin_show_in_full_to_the_seller_and_the_buyer_only() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, bruno, .. } = shop;
    let details = json!({ "plate": "zz 123 zz", "vin": VIN, "keys": 2, "inspectionDate": "2026-09-01" });
    let sale = clerk.sell_with(json!({ "reference": PLATE, "vehicleDetails": details })).await;
    let day = clerk.plan_day(day_form(shop, json!({})), &[sale]).await;
    bruno.bid(sale, fixed(1000)).await;
    anne.bid(sale, fixed(1100)).await;
    shop.indexed().await;
    let sees_them = async |user: &User| {
        let mut seen = String::new();
        for path in [
            format!("/api/v2/product/{sale}"),
            format!("/api/sale-days/{day}/lots"),
            format!("/api/v2/payment/products/{sale}"),
            format!("/vente-occasion/{sale}/tracteur-fictif"),
        ] {
            seen += &user.get(&path).await.text;
        }
        [PLATE, VIN].map(|secret| seen.contains(secret))
    };
    assert_eq!((sees_them(anne).await, sees_them(clerk).await), ([false; 2], [true; 2]));
    let masked = json!({ "plate": "ZZ-•••-••", "vin": "VF7YCBMF•••••••••", "keys": 2, "inspectionDate": "2026-09-01" });
    assert_has(&anne.page(sale).await["vehicleDetails"], masked);
    for secret in [PLATE, VIN] {
        assert_eq!(
            shop.find(json!({ "keywords": [secret] })).await,
            json!([]),
            "a search would confirm a guess"
        );
        assert_eq!(clerk.listed(&format!("q={secret}")).await, json!([sale]));
    }

    shop.close(sale).await;
    assert_eq!((sees_them(anne).await, sees_them(bruno).await), ([true; 2], [false; 2]));
    let open = clerk.sell_with(json!({ "vehicleDetails": { "plate": PLATE, "showsIdentity": true } })).await;
    assert_eq!(shop.visitor.page(open).await["vehicleDetails"]["plate"], PLATE);
}

#[tokio::test]
async fn a_defect_keeps_its_photo_when_the_lot_is_relisted() {
    let market = &Market::open().await;
    let (seller, sale) = (&market.seller, market.seller.sell().await);
    seller.attach(sale, "images", png(1)).await.value();
    seller.attach(sale, "images", png(2)).await.value();
    let photo = seller.lot(sale).await["images"][1]["id"].take();
    let defects =
        json!([{ "description": "Aile rayée", "area": "body", "severity": "minor", "pictureId": photo }]);
    seller.edit(sale, json!({ "vehicleDetails": { "defects": defects } })).await.value();
    assert_eq!(market.visitor.page(sale).await["vehicleDetails"]["defects"], defects);

    market.finish(sale).await;
    seller.act(json!({ "relist": { "publish": true } }), these(&[sale])).await;
    let page = market.visitor.page(Sale(sale.0 + 1)).await;
    assert_eq!(page["vehicleDetails"]["defects"][0]["pictureId"], page["images"][1]["id"]);
    assert_ne!(page["images"][1]["id"], photo);
}

#[tokio::test]
async fn a_name_in_capitals_is_shown_readably_and_kept_as_it_was_typed() {
    let Market { seller, visitor, .. } = &Market::open().await;
    let sale = seller.sell_with(json!({ "name": "CITROEN JUMPER HDI 110" })).await;
    assert_eq!(visitor.page(sale).await["name"], "Citroën Jumper HDi 110");
    assert!(seller.lot(sale).await.to_string().contains("CITROEN JUMPER HDI 110"));
}
