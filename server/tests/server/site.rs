use crate::harness::*;

#[tokio::test]
async fn the_site_is_told_its_flags_and_addresses() {
    let store = Store::new()
        .await
        .with("flags.new_token_login", "false")
        .with("site.cdn_url", "https://cdn.example/");
    let config = Market::open_on(store).await.visitor.get("/api/config").await.value();
    assert_has(&config, json!({ "cdnUrl": "https://cdn.example", "staticAppUrl": null, "demoLogins": [] }));
    assert_has(&config["flags"], json!({ "newTokenLogin": false, "polling": true }));
}

#[tokio::test]
async fn what_browsers_report_is_bounded_and_cannot_forge_a_line() {
    let store = Store::new().await.with("limits.rate_limits", "true");
    let store = store.with("limits.log_batches_per_address_per_minute", "2");
    let server = Process::start(&store, "serve").await;
    let message = format!("boom\nERROR forged\u{1b}[0m{}", "x".repeat(100_000));
    let entry = |message: &str| json!({ "level": "Error", "message": message, "path": "/" });
    server.visitor.post("/api/logs", json!([entry(&message)])).await.value();
    let log = server.log();
    let line = log.lines().find(|line| line.contains(r"boom\nERROR forged"));
    assert!(line.is_some_and(|line| line.len() < 3000) && !log.contains('\u{1b}'), "{log}");

    assert_eq!(
        server.visitor.post("/api/logs", json!(vec![entry("a"); 251])).await.refusal(),
        "413 too_large"
    );
    assert_eq!(server.visitor.post("/api/logs", json!([])).await.refusal(), "429 rate_limited");
}

#[tokio::test]
async fn a_lots_page_tells_crawlers_what_it_is_and_text_stays_text() {
    let store = Store::new().await.with("server.public_url", "https://encan.example/");
    let Market { seller, visitor, .. } = &Market::open_on(store).await;
    let name = "Benne </script><b>\"A&B\"";
    let sale = seller
        .sell_with(json!({ "name": name, "description": "Bon\n\n\"état\"", "startPrice": 1250.5 }))
        .await;
    let path = format!("/vente-occasion/{sale}/benne-script-b-a-b");
    let page = visitor.get(&path).await;
    for tag in [
        "<title>Benne &lt;/script&gt;&lt;b&gt;&quot;A&amp;B&quot; – Encan</title>",
        r#"<meta name="description" content="Bon &quot;état&quot;">"#,
        &format!(r#"<link rel="canonical" href="https://encan.example{path}">"#),
    ] {
        assert!(page.text.contains(tag), "{tag} in {}", page.text);
    }
    let data = page.text.split_once("ld+json\">").unwrap().1.split_once("</script>").unwrap().0;
    let data: Value = serde_json::from_str(data).unwrap();
    assert_eq!((&data["name"], &data["offers"]["price"]), (&json!(name), &json!(1250.5)));
    assert_eq!(page.text.matches("name=\"description\"").count(), 1);
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(
        policy.starts_with("default-src 'self';")
            && policy.contains("frame-src 'none'")
            && !policy.contains("unsafe")
    );

    let draft = seller.sell_with(json!({ "publish": false })).await;
    let sitemap = visitor.get("/sitemap.xml").await.text;
    assert!(
        sitemap.contains(&format!("<loc>https://encan.example{path}</loc>"))
            && !sitemap.contains(&format!("occasion/{draft}/"))
    );
    assert!(visitor.get("/robots.txt").await.text.contains("Sitemap: https://encan.example/sitemap.xml"));
}

#[tokio::test]
async fn pages_have_real_statuses() {
    let Market { seller, visitor, .. } = &Market::open().await;
    let (sale, draft) = (seller.sell().await, seller.sell_with(json!({ "publish": false })).await);
    let page = format!("/vente-occasion/{sale}/tracteur-fictif");
    for (path, answer) in [
        ("/", "200"),
        ("/mon-compte/mes-encheres/remportee", "200"),
        ("/vendeur-de-test-fictif/conditions-generales-de-vente.aspx", "200"),
        ("/equipement-pro/?a=1", "301 /equipement-pro?a=1"),
        ("//other.example/connexion", "301 /other.example/connexion"),
        ("/ventes-occasions/maison", "301 /ventes-immobilieres/maison"),
        (&format!("/vente-occasion/{sale}/old-name"), &format!("301 {page}")),
        (&format!("/vente-occasion/{draft}"), "404"),
        ("/vente-occasion/999/x", "404"),
        ("/ventes-occasions/soucoupes", "404"),
        ("/informations/rien", "404"),
        ("/personne/conditions-generales-de-vente.aspx", "404"),
        ("/nulle-part/", "404"),
    ] {
        let reply = visitor.get(path).await;
        let location =
            reply.headers.get("location").map(|to| format!(" {}", to.to_str().unwrap())).unwrap_or_default();
        assert_eq!(format!("{}{location}", reply.status), answer, "{path}");
    }
}

#[tokio::test]
async fn the_operators_content_feeds_the_homes_and_falls_back_to_french() {
    let Market { admin, visitor, .. } = &Market::open().await;
    let put = async |language, link| {
        let guide = json!({ "universe": "realEstate", "image": "/a.jpg", "title": language, "link": link });
        let content =
            json!({ "guides": [guide], "pages": [{ "slug": "aide", "title": "Aide", "body": "" }] });
        admin.send(reqwest::Method::PUT, &format!("/api/admin/content/{language}"), content).await
    };
    let guides = async |home, culture| {
        column(&visitor.get(&format!("/api/home/{home}?culture={culture}")).await.value()["guides"], "title")
    };
    assert_eq!(guides("real-estate", "fr").await, json!([]));
    assert_eq!(put("fr", "javascript:alert(1)").await.refusal(), "400 invalid_request guides[0].link");
    for language in ["fr", "de"] {
        put(language, "/informations/aide").await.value();
    }
    assert_eq!(
        (guides("real-estate", "de").await, guides("real-estate", "pl").await),
        (json!(["de"]), json!(["fr"]))
    );
    assert_eq!(
        (guides("equipment", "fr").await, visitor.get("/informations/aide").await.status),
        (json!([]), 200)
    );
}
