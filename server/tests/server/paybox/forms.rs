//! Settings, the sealed form and the page that takes it.

use encan_paybox::{Billing, HostedForm, Order, PayboxSettings, Simulator};
use encan_rules::{Cents, Timestamp};

use super::bench::{Bench, submit};

fn field<'a>(form: &'a HostedForm, name: &str) -> &'a str {
    &form.fields.iter().find(|field| field.0 == name).unwrap().1
}

#[tokio::test]
async fn a_bad_setting_is_named() {
    type Spoil = fn(&mut PayboxSettings);
    let bench = Bench::start().await;
    let cases: [(&str, Spoil); 10] = [
        ("payment_url", |settings| settings.payment_url = "http://paybox.example/".into()),
        ("direct_urls", |settings| settings.direct_urls.push("paybox.example".into())),
        ("direct_version", |settings| settings.direct_version = "104".into()),
        ("site", |settings| settings.site.push('1')),
        ("rank", |settings| settings.rank = "1".into()),
        ("identifier", |settings| settings.identifier.clear()),
        ("hmac_key", |settings| settings.hmac_key.push('Z')),
        ("public_key_files", |settings| settings.public_key_files[0].set_file_name("merchant.key")),
        ("public_key_files", |settings| settings.signature_key_bits = 2048),
        ("signature_key_bits", |settings| settings.signature_key_bits = 512),
    ];
    for (name, spoil) in cases {
        let error = bench.with(spoil).err().unwrap().to_string();
        assert!(error.starts_with(&format!("the setting paybox.{name}")), "{error}");
    }
    assert!(bench.with(|settings| settings.payment_url.clear()).unwrap().is_none());
    assert!(bench.with(|settings| settings.direct_urls.clear()).unwrap().unwrap().direct().is_none());

    let guarded = bench.with(|settings| settings.notification_sources.push("192.0.2.0/24".parse().unwrap()));
    let admits = |source: &str| guarded.as_ref().unwrap().as_ref().unwrap().admits(source.parse().unwrap());
    assert_eq!(["192.0.2.7", "::ffff:192.0.2.7", "198.51.100.7"].map(admits), [true, true, false]);
    assert!(bench.paybox.admits("198.51.100.7".parse().unwrap()));
}

#[tokio::test]
async fn a_profile_is_made_plain_and_cut_to_length() {
    let bench = Bench::start().await;
    let billing = Billing {
        first_name: "Łucja Małgorzata Żaneta Zofia",
        last_name: "d’Arc & <Fils>",
        street: "12, ul. Świętokrzyska\r\n",
        postal_code: "00-916",
        city: "Łódź",
        country: "PL",
        phone: "+32470123456",
    };
    let order = Order { billing, amount: Cents(50), language: "pl", ..bench.order("A-1") };
    let form = bench.paybox.form(&order, Timestamp(1_768_467_600_000)).unwrap();
    assert!(field(&form, "PBX_BILLING").ends_with(
        "<FirstName>Lucja Malgorzata Zanet</FirstName><LastName>d'Arc Fils</LastName>\
         <Address1>12 ul Swietokrzyska</Address1><ZipCode>00 916</ZipCode><City>Lodz</City>\
         <CountryCode>616</CountryCode><CountryCodeMobilePhone>+32</CountryCodeMobilePhone>\
         <MobilePhone>470123456</MobilePhone></Address></Billing>"
    ));
    assert_eq!(
        ["PBX_TOTAL", "PBX_TIME", "PBX_LANGUE", "PBX_RUF1"].map(|name| field(&form, name)),
        ["050", "2026-01-15T10:00:00+01:00", "GBR", "POST"]
    );
    assert_eq!(submit(&form, None).await.status(), 200);
}

#[tokio::test]
async fn an_order_is_refused_by_its_field_at_fault() {
    let bench = Bench::start().await;
    let (order, long_url) = (bench.order("A-1"), format!("https://encan.example/{}", "a".repeat(129)));
    let billed = |billing| Order { billing, ..order };
    let cases = [
        ("reference", Order { reference: "a/1", ..order }),
        ("amount", Order { amount: Cents(0), ..order }),
        ("amount", Order { amount: Cents(10_000_000_000), ..order }),
        ("email", Order { email: "a&PBX_DIFF=1@example.org", ..order }),
        ("publicUrl", Order { return_url: &long_url, ..order }),
        ("publicUrl", Order { return_url: "https://encan.example/?a=1", ..order }),
        ("lastName", billed(Billing { last_name: "&", ..order.billing })),
        ("country", billed(Billing { country: "ZZ", ..order.billing })),
        ("phone", billed(Billing { phone: "+999123456", ..order.billing })),
    ];
    for (field, order) in cases {
        assert_eq!(bench.paybox.form(&order, bench.clock.now()).unwrap_err().field, field);
    }

    let pairs = ('A'..='Z').flat_map(|first| ('A'..='Z').map(move |second| format!("{first}{second}")));
    let is_country = |country: &String| {
        let order = Order { billing: Billing { country, ..order.billing }, ..order };
        bench.paybox.form(&order, bench.clock.now()).is_ok()
    };
    assert_eq!(pairs.filter(is_country).count(), 249);
}

#[tokio::test]
async fn the_page_says_what_it_is_and_refuses_a_changed_form() {
    let bench = Bench::start().await;
    let mut form = bench.form(&bench.order("A-1"));
    let page = submit(&form, None).await.text().await.unwrap();
    for text in
        ["Page de paiement de test", "500,00\u{a0}€", "Empreinte", ">Payer<", ">Refuser<", ">Annuler<"]
    {
        assert!(page.contains(text), "{text}");
    }
    let german = bench.form(&Order { language: "de", authorize_only: false, ..bench.order("A-1") });
    assert!(submit(&german, None).await.text().await.unwrap().contains("Sofortige Abbuchung"));

    assert_eq!(submit(&form, Some("unheard_of")).await.status(), 400);
    form.fields[3].1 = "100".into();
    assert_eq!(submit(&form, Some("pay")).await.status(), 400);
    assert_eq!(bench.received(), []);
}

#[tokio::test]
async fn a_folder_keeps_its_keys_and_payments() {
    let bench = Bench::start().await;
    bench.hold("A-1").await;
    let reopened = Simulator::open(bench.dir.path(), bench.clock.reader()).unwrap();
    assert_eq!(reopened.settings("", "").hmac_key, bench.settings.hmac_key);
    assert_eq!(reopened.notification("A-1").unwrap(), bench.simulator.notification("A-1").unwrap());
}

#[test]
fn those_who_open_a_new_folder_together_agree_on_its_keys() {
    let dir = tempfile::TempDir::new().unwrap();
    let sign = || Simulator::open(dir.path(), || Timestamp(0)).unwrap().sign("R=A").unwrap();
    std::thread::scope(|scope| {
        let other = scope.spawn(sign);
        assert_eq!(sign(), other.join().unwrap());
    });
}
