//! A seller can keep its lots for professionals to the companies that a moderator has checked.

use crate::harness::*;

#[tokio::test]
async fn only_a_verified_company_bids_where_its_seller_requires_it() {
    let market = &Market::open().await;
    let Market { seller, admin, .. } = market;
    let (company, _namesake) = (market.company("a@example.org").await, market.company("b@example.org").await);
    let (reserved, open) =
        (seller.sell_with(json!({ "professionalsOnly": true })).await, seller.sell().await);
    company.bid(reserved, auto(1000)).await;
    let business = seller.get("/api/seller/overview").await.value()["seller"]["business"].take();
    seller
        .put(
            "/api/seller/profile",
            json!({ "terms": "", "business": business, "requiresVerifiedCompany": true }),
        )
        .await
        .value();
    assert_eq!(company.try_bid(reserved, auto(2000)).await.refusal(), "403 verified_company_required");
    let status = company.get(&format!("/api/sales/{reserved}/authorization")).await.value();
    assert_eq!(status["status"], "NotAutorized");
    company.bid(open, fixed(1000)).await;

    let file = format!("/api/admin/clients/{}", company.id);
    assert_eq!(admin.get(&file).await.value()["siretSharers"], 1);
    let mut profile = admin.patch(&file, json!({ "isVerifiedCompany": true, "revision": 1 })).await.value();
    company.bid(reserved, auto(2000)).await;
    let bidders = admin.get(&format!("/api/admin/sales/{reserved}/bidders")).await.value();
    assert_eq!(bidders["value"][0]["contact"]["isVerifiedCompany"], true);

    // It survives a move, and not another name.
    profile["street"] = json!("2 rue Fictive");
    profile = company.put(&company.own(""), &profile).await.value();
    assert_eq!(profile["isVerifiedCompany"], true);
    profile["companyName"] = json!("Autre garage fictif");
    assert_eq!(company.put(&company.own(""), &profile).await.value()["isVerifiedCompany"], false);
    assert_eq!(
        admin.patch(&file, json!({ "isVerifiedCompany": true, "revision": 1 })).await.refusal(),
        "409 stale_revision"
    );
    assert_eq!(company.try_bid(reserved, auto(3000)).await.refusal(), "403 verified_company_required");
}
