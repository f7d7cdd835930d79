//! Who may call each route. A route that is missing from the table fails the test.

use std::collections::BTreeSet;

use crate::harness::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum May {
    Anyone,
    /// Any client, about himself.
    Client,
    /// The client whom the path names.
    Owner,
    OwnerOrAdmin,
    /// Any seller's staff.
    Seller,
    /// The staff of the seller whose lot the path names.
    LotsSeller,
    SellerOrAdmin,
    /// Those whom the seller that the path names has invited, its staff and the administrators.
    Guest,
    /// An invoice's buyer, its seller and the administrators.
    Party,
    Admin,
}

use May::*;

const TABLE: &[(&str, May)] = &[
    ("GET /healthz", Anyone),
    ("GET /healthz/probe", Anyone),
    ("GET /readyz", Anyone),
    ("GET /metrics", Admin),
    ("GET /api/config", Anyone),
    ("GET /api/time", Anyone),
    ("POST /api/logs", Anyone),
    ("POST /api/culture/set", Anyone),
    ("GET /api/demo/mails", Anyone),
    ("POST /api/oauth/login", Anyone),
    ("GET /api/oauth/refreshtoken", Anyone),
    ("GET /api/oauth/logout", Anyone),
    ("POST /api/v2/login/client", Anyone),
    ("POST /api/v2/renew", Anyone),
    ("GET /identity/connect/userinfo", Client),
    ("POST /api/v2/clients", Anyone),
    ("POST /api/v2/clients/validate-email", Anyone),
    ("POST /api/v2/clients/forgot-password", Anyone),
    ("POST /api/v2/clients/reset-password", Anyone),
    ("POST /api/v2/clients/send-email", Client),
    ("GET /api/v2/clients/{clientId}", Owner),
    ("PUT /api/v2/clients/{clientId}", Owner),
    ("PUT /api/v2/clients/{clientId}/mail-preferences", Owner),
    ("POST /api/v2/clients/{clientId}/email", Owner),
    ("DELETE /api/v2/clients/{clientId}/email", Owner),
    ("POST /api/v2/clients/{clientId}/password", Owner),
    ("GET /api/v2/clients/{clientId}/export", Owner),
    ("POST /api/v2/clients/{clientId}/delete", Owner),
    ("GET /api/v2/clients/{clientId}/documents", Owner),
    ("PUT /api/v2/clients/{clientId}/documents/{typeId}", Owner),
    ("DELETE /api/v2/clients/{clientId}/documents/{typeId}", Owner),
    ("GET /api/v2/documents/{documentId}", OwnerOrAdmin),
    ("GET /api/categories", Anyone),
    ("GET /api/kinds", Anyone),
    ("GET /api/kinds/guess", Anyone),
    ("GET /api/products", Anyone),
    ("GET /api/v2/product/{productId}", Anyone),
    ("GET /api/v2/product/{productId}/mainimage", Anyone),
    ("GET /robots.txt", Anyone),
    ("GET /sitemap.xml", Anyone),
    ("GET /api/content", Anyone),
    ("GET /api/header", Anyone),
    ("GET /api/home/main", Anyone),
    ("GET /api/home/real-estate", Anyone),
    ("GET /api/home/equipment", Anyone),
    ("GET /api/sellers/{slug}", Anyone),
    ("GET /api/products/{productId}/url", Anyone),
    ("GET /api/products/{productId}/model", Anyone),
    ("GET /api/products/{productId}/similar-products", Anyone),
    ("GET /api/products/{productId}/attachments/{attachmentId}", Anyone),
    ("GET /api/products/search-similar-subcategories", Anyone),
    ("GET /api/product/{productId}/geolocation", Anyone),
    ("GET /api/v2/product/{productId}/geolocation", Anyone),
    ("GET /api/v2/product/{productId}/supervisor", Anyone),
    ("GET /pictures/{productId}/{file}", Anyone),
    ("GET /maps/{inseeCode}/{view}", Anyone),
    ("GET /api/autocomplete", Anyone),
    ("GET /api/autocomplete/search-url", Anyone),
    ("POST /api/search/_search-infos", Anyone),
    ("POST /api/search/_get-url", Anyone),
    ("POST /api/search/breadcrumb", Anyone),
    ("POST /api/search/brands", Anyone),
    ("GET /api/search/url-infos/", Anyone),
    ("POST /api/v2/newsletter-subscriptions/", Anyone),
    ("POST /newsletter/confirmation/{token}", Anyone),
    ("POST /newsletter/desinscription/{token}", Anyone),
    ("POST /unsubscribe/alert/{alertId}/user/{clientId}/token/{token}", Anyone),
    ("GET /api/v2/clients/{clientId}/alerts", Owner),
    ("POST /api/v2/clients/{clientId}/alerts", Owner),
    ("PATCH /api/v2/clients/{clientId}/alerts/{alertId}", Owner),
    ("DELETE /api/v2/clients/{clientId}/alerts/{alertId}", Owner),
    ("GET /api/sales", Anyone),
    ("GET /api/sales/{productId}", Anyone),
    ("GET /api/sales/{productId}/bids", Anyone),
    ("POST /api/sales/{productId}/bids", Client),
    ("GET /api/sales/{productId}/bids/{requestId}", Client),
    ("GET /api/sales/{productId}/me", Client),
    ("GET /api/sales/{productId}/client/{clientId}", Owner),
    ("GET /api/notices", Client),
    ("GET /api/my-sales", Client),
    ("GET /api/my-sales/all", Client),
    ("GET /api/my-sales/favorites", Client),
    ("GET /api/my-sales/won/me", Client),
    ("GET /api/my-sales/real-estate/me", Client),
    ("GET /api/my-sales/real-estate/{clientId}", Owner),
    ("POST /api/favorites/{clientId}/add", Owner),
    ("GET /api/v2/client-favorites/{clientId}", Owner),
    ("DELETE /api/v2/client-favorites/{clientId}", Owner),
    ("GET /api/v2/clients-favorites-products/{clientId}/favorites/{page}/{size}", Owner),
    ("POST /api/seller/products", Seller),
    ("PATCH /api/seller/products/{productId}", LotsSeller),
    ("PUT /api/seller/products/{productId}/terms", LotsSeller),
    ("POST /api/seller/products/{productId}/publish", LotsSeller),
    ("POST /api/seller/products/{productId}/withdraw", LotsSeller),
    ("POST /api/seller/products/{productId}/images", LotsSeller),
    ("POST /api/seller/products/{productId}/attachments", LotsSeller),
    ("GET /api/admin/actions", Admin),
    ("GET /api/admin/card-attempts", Admin),
    ("POST /api/admin/card-attempts/{reference}", Admin),
    ("GET /api/admin/card-operations", Admin),
    ("POST /api/admin/card-operations/{operationId}", Admin),
    ("GET /api/admin/clients", Admin),
    ("GET /api/admin/clients/{clientId}", Admin),
    ("GET /api/admin/engine", Admin),
    ("POST /api/admin/moderation", Admin),
    ("GET /api/admin/newsletter.csv", Admin),
    ("GET /api/admin/overview", Admin),
    ("GET /api/admin/products", Admin),
    ("GET /api/admin/products/{productId}/review", Admin),
    ("GET /api/admin/awards", Admin),
    ("POST /api/admin/products/{productId}/awards", Admin),
    ("GET /api/admin/deposits", Admin),
    ("POST /api/admin/products/{productId}/deposits/{depositId}", Admin),
    ("GET /api/admin/sales/{productId}/bidders", Admin),
    ("PUT /api/admin/sales/{productId}/flagship", Admin),
    ("POST /api/admin/sales/{productId}/withdraw", Admin),
    ("GET /api/admin/seller-requests", Admin),
    ("POST /api/admin/seller-requests/{requestId}/close", Admin),
    ("GET /api/admin/sellers", Admin),
    ("POST /api/admin/sellers", Admin),
    ("GET /api/admin/sellers/{sellerId}", Admin),
    ("PUT /api/admin/sellers/{sellerId}", Admin),
    ("POST /api/admin/sellers/{sellerId}/payouts", Admin),
    ("POST /api/admin/sellers/{sellerId}/staff", Admin),
    ("DELETE /api/admin/sellers/{sellerId}/staff", Admin),
    ("GET /api/admin/sellers/{sellerId}/statement", Admin),
    ("GET /api/admin/sellers/{sellerId}/statement.csv", Admin),
    ("GET /api/communes", Anyone),
    ("POST /api/images", SellerOrAdmin),
    ("GET /api/invitations/{token}", Anyone),
    ("POST /api/invitations/{token}", Anyone),
    ("GET /api/products/{productId}/questions", Anyone),
    ("POST /api/products/{productId}/questions", Client),
    ("PUT /api/products/{productId}/visit", Client),
    ("DELETE /api/products/{productId}/visit", Client),
    ("GET /api/products/{productId}/visit-slots", Anyone),
    ("GET /api/sales/{productId}/authorization", Client),
    ("POST /api/sales/{productId}/authorization", Client),
    ("GET /api/sales/{productId}/quote", Anyone),
    ("POST /api/seller-requests", Anyone),
    ("GET /api/seller/authorizations", Seller),
    ("GET /api/seller/awards", Seller),
    ("GET /api/seller/deposits", Seller),
    ("POST /api/seller/discards", Seller),
    ("GET /api/seller/guests", Seller),
    ("POST /api/seller/guests", Seller),
    ("DELETE /api/seller/guests", Seller),
    ("POST /api/seller/imports", Seller),
    ("GET /api/seller/imports/fields", Seller),
    ("POST /api/seller/imports/preview", Seller),
    ("GET /api/seller/imports/template", Seller),
    ("GET /api/seller/imports/{importId}", Seller),
    ("GET /api/seller/overview", Seller),
    ("POST /api/seller/photo-matches", Seller),
    ("POST /api/seller/pick-ups", Seller),
    ("POST /api/seller/pick-ups/check", Seller),
    ("GET /api/seller/products", Seller),
    ("GET /api/seller/products/{productId}", LotsSeller),
    ("DELETE /api/seller/products/{productId}/attachments/{attachmentId}", LotsSeller),
    ("POST /api/seller/products/{productId}/authorizations/{applicantId}", LotsSeller),
    ("GET /api/seller/products/{productId}/authorizations/{applicantId}/documents/{fileId}", LotsSeller),
    ("GET /api/seller/products/{productId}/awards", LotsSeller),
    ("POST /api/seller/products/{productId}/awards", LotsSeller),
    ("POST /api/seller/products/{productId}/deposits/{depositId}", LotsSeller),
    ("PUT /api/seller/products/{productId}/images", LotsSeller),
    ("DELETE /api/seller/products/{productId}/images/{imageId}", LotsSeller),
    ("GET /api/seller/products/{productId}/minutes", LotsSeller),
    ("PUT /api/seller/products/{productId}/questions/{questionId}", LotsSeller),
    ("DELETE /api/seller/products/{productId}/questions/{questionId}", LotsSeller),
    ("POST /api/seller/products/{productId}/relist", LotsSeller),
    ("GET /api/seller/products/{productId}/visit-slots", LotsSeller),
    ("POST /api/seller/products/{productId}/visit-slots", LotsSeller),
    ("DELETE /api/seller/products/{productId}/visit-slots/{slotId}", LotsSeller),
    ("PUT /api/seller/profile", Seller),
    ("POST /api/seller/publications", Seller),
    ("GET /api/seller/questions", Seller),
    ("GET /api/seller/results.csv", Seller),
    ("GET /api/seller/sale-days", Seller),
    ("POST /api/seller/sale-days", Seller),
    ("DELETE /api/seller/sale-days/{saleDayId}", Seller),
    ("GET /api/seller/statement", Seller),
    ("GET /api/seller/statement.csv", Seller),
    ("GET /api/seller/visits", Seller),
    ("GET /api/sellers/{slug}/extranet", Guest),
    ("POST /api/v2/bankguarantee/deposit-bank-guarantee", Client),
    ("GET /api/v2/bankguarantee/deposits", Client),
    ("GET /api/v2/bankguarantee/products/{productId}", Client),
    ("GET /api/v2/bankguarantee/require-deposit", Client),
    ("GET /api/v2/invoices/{invoiceId}", Party),
    ("GET /api/v2/payment/attempts/{reference}", Client),
    ("POST /api/v2/payment/attempts/{reference}", Client),
    ("GET /api/v2/payment/notifications", Anyone),
    ("POST /api/v2/payment/notifications", Anyone),
    ("GET /api/v2/payment/products/{productId}", Client),
    ("POST /api/v2/payment/products/{productId}/answer", Client),
    ("POST /api/v2/payment/products/{productId}/card", Client),
    ("GET /api/v2/payment/products/{productId}/release-note", Client),
    ("GET /api/v2/payment/state", Client),
    ("GET /images/{name}", Anyone),
    ("PUT /api/admin/content/{language}", Admin),
    ("POST /api/admin/sales/extend", Admin),
    ("POST /api/admin/sales/{productId}/cancel-bids", Admin),
    ("PATCH /api/admin/clients/{clientId}", Admin),
    ("GET /api/admin/documents", Admin),
    ("POST /api/admin/documents/{documentId}/review", Admin),
    ("GET /api/admin/sales/held", Admin),
    ("POST /api/admin/sales/reopen", Admin),
    ("POST /api/admin/sales/close", Admin),
    ("GET /api/admin/jobs", Admin),
    ("POST /api/admin/jobs/retry", Admin),
    ("POST /api/admin/jobs/{jobId}/retry", Admin),
    ("DELETE /api/admin/jobs/{jobId}", Admin),
];

#[tokio::test]
async fn every_route_admits_exactly_whom_the_table_says() {
    let market = &Market::open().await;
    let expired = market.person("expired@example.org").await;
    market.skip(1801);
    let Market { visitor, alice: owner, bob: other, seller, admin, store, .. } = market;
    let rival_seller = store.fixture(0, visitor).await.seller;
    let sold = seller.sell().await;
    owner.bid(sold, fixed(1000)).await;
    market.finish(sold).await;
    let invoice =
        owner.get(&format!("/api/v2/payment/products/{sold}")).await.value()["purchase"]["invoices"][0]["id"]
            .take();
    let (sale, document) =
        (seller.sell().await, owner.upload("2", "%PDF-1.4 %%EOF").await.value()["id"].take());

    let api = visitor.get("/api/openapi.json").await.json();
    let paths = api["paths"].as_object().unwrap().iter();
    let served: BTreeSet<_> = paths
        .flat_map(|(path, item)| {
            item.as_object().unwrap().keys().map(move |method| format!("{} {path}", method.to_uppercase()))
        })
        .collect();
    assert_eq!(served, TABLE.iter().map(|(route, _)| (*route).to_owned()).collect());

    let callers = [
        ("a visitor", visitor, &[][..]),
        ("an expired token", &expired, &[]),
        ("another client", other, &[Client]),
        ("the owner", owner, &[Client, Owner, OwnerOrAdmin, Party]),
        ("another seller", &rival_seller, &[Client, Seller, SellerOrAdmin]),
        ("the seller", seller, &[Client, Seller, LotsSeller, SellerOrAdmin, Guest, Party]),
        ("an administrator", admin, &[Client, OwnerOrAdmin, SellerOrAdmin, Guest, Party, Admin]),
    ];
    // Enough for the routes that read their body before they look at whose lot it is.
    let body = json!({
        "reason": "test", "startPrice": 1, "endDate": date(market.now() + 600_000), "startDate": date(market.now()),
        "decision": "accept", "accept": true, "step": "received", "text": "test", "imageIds": [], "durationMinutes": 30,
        "capacity": 1,
    });
    // Logging out comes last, as it ends the callers' sessions.
    let (last, first): (Vec<_>, Vec<_>) =
        TABLE.iter().copied().partition(|(route, _)| route.ends_with("logout"));
    for (route, may) in first.into_iter().chain(last) {
        let (method, template) = route.split_once(' ').unwrap();
        let is_documented_as_private =
            api["paths"][template][method.to_lowercase()].get("security").is_some();
        assert_eq!(is_documented_as_private, may != Anyone, "{route}");
        let fill = |segment: &str| match segment {
            "{clientId}" => owner.id.to_string(),
            "{productId}" => sale.to_string(),
            "{invoiceId}" => invoice.to_string(),
            "{slug}" => "vendeur-de-test-fictif".to_owned(),
            "{documentId}" => document.to_string(),
            _ if segment.starts_with('{') => "1".to_owned(),
            _ => segment.to_owned(),
        };
        let path = template.split('/').map(fill).collect::<Vec<_>>().join("/");

        for (who, user, rights) in callers {
            let answer = user.send(method.parse().unwrap(), &path, &body).await;
            let code = serde_json::from_str::<Value>(&answer.text)
                .map_or(Value::Null, |mut json| json["errorCode"].take());
            if may == Anyone || rights.contains(&may) {
                let is_barred = code == "not_logged_in"
                    || code == "forbidden"
                    || code == "extranet_not_authorized"
                    || (matches!(may, OwnerOrAdmin | Party | Guest) && code == "not_found");
                assert!(!is_barred && answer.status != 500, "{who} on {route}: {}", answer.text);
            } else {
                let refusal = match may {
                    Guest if rights.is_empty() => "401 extranet_not_connected",
                    Guest => "403 extranet_not_authorized",
                    _ if rights.is_empty() => "401 not_logged_in",
                    OwnerOrAdmin | Party => "404 not_found",
                    _ => "403 forbidden",
                };
                assert_eq!(answer.refusal(), refusal, "{who} on {route}");
            }
        }
    }
}
