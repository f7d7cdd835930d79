use reqwest::Method;

use crate::harness::*;

const ANNE: &str = "anne@example.org";
const BRUNO: &str = "bruno@example.org";

impl Market {
    /// The mails that have left once the clock is this much later.
    async fn mails_after(&self, seconds: u32) -> Vec<String> {
        // A job under way would lose its lease with the jump, and run twice.
        self.jobs_done().await;
        self.skip(seconds);
        self.jobs_done().await;
        self.smtp.take_all()
    }

    async fn failing_jobs(&self) -> Value {
        self.admin.get("/api/admin/jobs").await.value()["value"].take()
    }
}

#[tokio::test]
async fn a_duel_sends_one_mail_to_whoever_stays_outbid() {
    let market = &Market::open_on(Store::new().await.with("mail.outbid_delay_seconds", "300")).await;
    let (anne, bruno, sale) =
        (market.person(ANNE).await, market.person(BRUNO).await, market.seller.sell().await);
    for round in 0..6 {
        [&anne, &bruno][round % 2].bid(sale, fixed(1000 + round * 100)).await;
        assert_eq!(market.mails_after(15).await, [""; 0]);
    }
    assert_eq!(
        market.mails_after(300).await,
        [format!("{ANNE} Vous n’êtes plus meilleur enchérisseur : Tracteur fictif")]
    );
    assert_eq!(market.mails_after(600).await, [""; 0]);
}

#[tokio::test]
async fn winner_and_loser_are_mailed_in_their_languages_and_text_stays_text() {
    let market = &Market::open().await;
    let (anne, bruno) = (market.person(ANNE).await, market.person(BRUNO).await);
    bruno.post("/api/culture/set", json!({ "culture": "en-GB" })).await.value();
    bruno
        .send(
            Method::PUT,
            &bruno.own(""),
            registration("", json!({ "lastName": "\"X\" <x@example.com>, {lot}" })),
        )
        .await
        .value();
    let sale = market.seller.sell_with(json!({ "name": "<img src=x> & {site}" })).await;
    anne.bid(sale, auto(1150.5)).await;
    bruno.bid(sale, auto(7777)).await;
    market.alice.bid(sale, fixed(1400.5)).await;
    market.finish(sale).await;

    let (lost, won) = (market.smtp.next(ANNE).await, market.smtp.next(BRUNO).await);
    assert_eq!(
        (&*lost.subject, &*won.subject),
        ("Vente terminée : <img src=x> & {site}", "You won: <img src=x> & {site}")
    );
    assert!(lost.text.contains("Prix final : 1 500,50 € TTC"), "{}", lost.text);
    assert!(
        won.text.starts_with("Hello Test \"X\" <x@example.com>, {lot},") && won.text.contains("€1,500.50"),
        "{}",
        won.text
    );
    assert!(
        won.html.contains("&lt;img src=x&gt; &amp; {site}") && !won.html.contains("<img"),
        "{}",
        won.html
    );
    assert_eq!(
        lost.link(),
        format!("http://{}/vente-occasion/{sale}/img-src-x-site?langue=fr", anne.address)
    );
    assert!(
        won.text.contains("€1,680.56") && won.text.contains(&format!("/produits/{sale}")),
        "{}",
        won.text
    );
    assert_eq!(
        market.mails_after(600).await,
        [""; 0],
        "no late outbid mail, and none to a fixture's account"
    );
}

#[tokio::test]
async fn bidders_and_followers_are_reminded_once_unless_they_opted_out() {
    let market = &Market::open().await;
    let _twin = market.twin().await;
    let sale = market.seller.sell_with(json!({ "endDate": date(market.now() + 7_200_000) })).await;
    let (anne, bruno, quiet) =
        (market.person(ANNE).await, market.person(BRUNO).await, market.person("q@example.org").await);
    let preferences = json!({ "outbid": false, "endingSoon": false });
    quiet.send(Method::PUT, &quiet.own("/mail-preferences"), preferences).await.value();
    quiet.bid(sale, fixed(1000)).await;
    anne.bid(sale, fixed(1100)).await;
    for follower in [&anne, &bruno] {
        follower.favorite(sale).await.value();
    }
    assert_eq!(market.mails_after(3000).await, [""; 0]);

    market.skip(700);
    for address in [ANNE, BRUNO] {
        let mail = market.smtp.next(address).await;
        assert_eq!(mail.subject, "La vente se termine bientôt : Tracteur fictif");
        assert!(mail.text.contains("/mon-compte/mes-informations"));
    }
    assert_eq!(market.mails_after(600).await, [""; 0]);
}

#[tokio::test]
async fn with_smtp_down_all_goes_on_and_the_mail_leaves_when_it_is_back() {
    let market = Market::open().await;
    let (anne, sale) = (market.person(ANNE).await, market.seller.sell().await);
    market.jobs_done().await;
    market.smtp.set_down(true);
    market.visitor.post("/api/v2/clients", registration(BRUNO, json!({}))).await.value();
    anne.bid(sale, fixed(1000)).await;
    market.finish(sale).await;
    eventually("two failures", async || market.failing_jobs().await.as_array().unwrap().len() == 2).await;

    let market = market.restart_after(0).await;
    market.smtp.set_down(false);
    market.skip(120);
    assert_eq!(market.smtp.next(BRUNO).await.subject, "Validez votre adresse e-mail");
    assert_eq!(market.smtp.next(ANNE).await.subject, "Vous avez remporté la vente : Tracteur fictif");
    eventually("no failure left", async || market.failing_jobs().await == json!([])).await;
}

#[tokio::test]
async fn one_refused_address_stops_no_other_winners_mail() {
    let market = &Market::open().await;
    let Market { seller, admin, smtp, .. } = market;
    let mut last = Sale(0);
    for address in [ANNE, "gone@example.org", BRUNO] {
        last = seller.sell().await;
        market.person(address).await.bid(last, fixed(1000)).await;
    }
    market.jobs_done().await;
    smtp.refuse(Some("gone@example.org"));
    market.finish(last).await;
    tokio::join!(smtp.next(ANNE), smtp.next(BRUNO));
    market.jobs_done().await;

    let failing = market.failing_jobs().await;
    assert_eq!(column(&failing, "nextAttemptDate"), json!([null]));
    assert!(failing[0]["lastError"].as_str().unwrap().contains("no such mailbox"), "{failing}");
    smtp.refuse(None);
    admin.post(&format!("/api/admin/jobs/{}/retry", failing[0]["id"]), "").await.value();
    assert!(smtp.next("gone@example.org").await.subject.starts_with("Vous avez remporté"));
}

#[tokio::test]
async fn an_unreadable_job_is_set_aside_until_dismissed() {
    let market = &Market::open().await;
    let insert = "INSERT INTO jobs (kind, payload, created_at, due_at) VALUES ('account_mail', '{', 0, 0)";
    market.store.execute(insert.into()).await;
    market.person(ANNE).await;
    market.jobs_done().await;
    let path = format!("/api/admin/jobs/{}", market.failing_jobs().await[0]["id"]);
    market.admin.send(Method::DELETE, &path, "").await.value();
    assert_eq!(market.failing_jobs().await, json!([]));
}

#[tokio::test]
async fn with_no_smtp_server_mail_goes_to_a_folder_that_only_the_demo_shows() {
    for (command, status) in [("serve", 404), ("serve --demo", 200)] {
        let store = Store::new().await;
        let Process { visitor, .. } = &Process::start(&store, command).await;
        visitor.post("/api/v2/clients", registration(ANNE, json!({}))).await.value();
        let is_annes = |entry: std::fs::DirEntry| {
            entry.path().extension().is_some_and(|extension| extension == "eml")
                && std::fs::read_to_string(entry.path()).unwrap().contains(ANNE)
        };
        let folder = store.dir().join("data/mail");
        eventually("a file", async || folder.read_dir().is_ok_and(|entries| entries.flatten().any(is_annes)))
            .await;

        let mailbox = visitor.get("/api/demo/mails").await;
        assert_eq!(
            (mailbox.status, mailbox.text.contains("/validation-email?token=")),
            (status, status == 200)
        );
    }
}
