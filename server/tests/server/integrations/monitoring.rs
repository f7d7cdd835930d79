//! The metrics that the example alerts read, and the reference.

use crate::harness::*;

const ALERTS: &str = include_str!("../../../../config/alerts.yml");

#[tokio::test]
async fn errors_waiting_mail_and_failed_jobs_are_counted_under_the_names_that_the_alerts_use() {
    let market = &Market::open().await;
    market.visitor.get("/api/absent").await;
    assert_eq!(market.metric(r#"http_errors_total{status="404"}"#).await, 1.0);

    market.smtp.set_down(true);
    market.visitor.post("/api/v2/clients", registration("a@example.org", json!({}))).await.value();
    market
        .store
        .execute(
            "INSERT INTO jobs (kind, payload, created_at, due_at) VALUES ('cancel_bids', '{', 0, 0)"
                .to_owned(),
        )
        .await;
    let counts = async || {
        [
            market.metric("mails_waiting").await,
            market.metric("jobs_failing").await,
            market.metric("jobs_given_up").await,
        ]
    };
    eventually("the failures", async || counts().await == [1.0; 3]).await;
    market.smtp.set_down(false);
    market.skip(600);
    eventually("the mail", async || counts().await == [0.0, 0.0, 1.0]).await;

    let metrics = market.admin.get("/metrics").await.text;
    let used: Vec<_> = ALERTS
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| word.starts_with("encan_"))
        .collect();
    assert!(used.len() >= 8);
    // A family shows only once it has a value, which these two lack without TLS or a crowd.
    let absent = ["encan_refused_connections_total", "encan_tls_certificate_expiry_seconds"];
    for name in used.into_iter().filter(|name| !absent.contains(name)) {
        let family = name.trim_end_matches("_total").trim_end_matches("_bucket");
        assert!(metrics.contains(&format!("# TYPE {family} ")), "{name} is no metric");
    }
}

#[tokio::test]
async fn the_reference_shows_every_route_and_loads_nothing() {
    let Market { visitor, .. } = &Market::open().await;
    let (page, api) =
        (visitor.get("/api/reference").await.text, visitor.get("/api/openapi.json").await.json());
    for path in api["paths"].as_object().unwrap().keys() {
        assert!(page.contains(&format!("<code>{path}</code>")), "{path}");
    }
    for target in page.split(r##"href="#"##).skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(page.contains(&format!(r#"id="{target}""#)), "nothing is at #{target}");
    }
    assert!(
        page.contains("an API key with the scope <code>lots</code>")
            && !page.contains("<script")
            && !page.contains(" src=")
    );
}
