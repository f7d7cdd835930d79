use reqwest::Method;

use crate::harness::*;

const PDF: &str = "%PDF-1.4\n%%EOF\n";
const JPEG: &[u8] = b"\xFF\xD8\xFF\xE0 fictional \xFF\xD9 and a phone's own trailer";
const PNG: &[u8] = b"\x89PNG\r\n\x1A\n fictional IEND\xAE\x42\x60\x82";

fn stored_files(store: &Store) -> usize {
    store.dir().join("data/files/documents").read_dir().unwrap().count()
}

#[tokio::test]
async fn a_document_is_known_by_its_content_and_named_truthfully() {
    let Market { alice, .. } = &Market::open().await;
    for (target, content, format, name) in [
        ("1?fileName=C:%5Cscans%5CCNI.JPEG", JPEG.to_vec(), "jpeg", "CNI.JPEG"),
        ("2?fileName=../kbis.html", format!("\u{feff}\r\n{PDF}").into(), "pdf", "kbis.html.pdf"),
        ("3", PNG.to_vec(), "png", "document.png"),
        ("4", format!("{PDF}{}", " ".repeat((10 << 20) - PDF.len())).into(), "pdf", "document.pdf"),
    ] {
        let expected =
            json!({ "format": format, "fileName": name, "size": content.len(), "status": "pending" });
        assert_has(&alice.upload(target, content).await.value(), expected);
    }
    assert_eq!(column(&alice.get(&alice.own("/documents")).await.value(), "typeId"), json!([1, 2, 3, 4]));
}

#[tokio::test]
async fn a_bad_upload_names_its_fault_and_loses_nothing() {
    let Market { alice, store, .. } = &Market::open().await;
    let kept = alice.upload("1", PDF).await.value();
    for (target, content, refusal, cause) in [
        ("1", vec![], "415 unusable_file", "empty"),
        ("1?fileName=a.pdf", format!("<html>{PDF}").into(), "415 unusable_file", "not a PDF"),
        ("1", PNG[..12].to_vec(), "415 unusable_file", "cut short"),
        ("1", vec![b'%'; (10 << 20) + 1], "413 too_large", "10 MiB"),
        ("1?fileName=a%0D%0Ab", PDF.into(), "400 invalid_request fileName", "control character"),
        ("6", PDF.into(), "400 invalid_request", "from 1 to 5"),
    ] {
        let answer = alice.upload(target, content).await;
        assert_eq!(
            (answer.refusal().as_str(), answer.text.contains(cause)),
            (refusal, true),
            "{}",
            answer.text
        );
    }
    assert_eq!((alice.get(&alice.own("/documents")).await.value(), stored_files(store)), (json!([kept]), 1));
}

#[tokio::test]
async fn only_its_owner_and_administrators_fetch_a_document() {
    let Market { alice, bob, seller, admin, .. } = &Market::open().await;
    let document = alice.upload("2?fileName=%22K%C3%A9bis%22.pdf", PDF).await.value();
    let path = format!("/api/v2/documents/{}", document["id"]);
    for user in [alice, admin] {
        let file = user.get(&path).await;
        assert_eq!(
            (file.text.as_str(), file.headers["content-type"].to_str().unwrap()),
            (PDF, "application/pdf")
        );
        assert_eq!(file.headers["content-disposition"], "attachment; filename*=UTF-8''%22K%C3%A9bis%22.pdf");
    }
    for user in [bob, seller] {
        assert_eq!(user.get(&path).await.text, user.get("/api/v2/documents/999").await.text);
    }
}

#[tokio::test]
async fn a_replacement_awaits_review_again_and_old_files_go() {
    let market = &Market::open().await;
    let Market { alice, admin, store, .. } = market;
    let first = alice.upload("1", PDF).await.value();
    let review = async |document: &Value, review| {
        admin.post(&format!("/api/admin/documents/{}/review", document["id"]), review).await
    };
    let pending = async || admin.get("/api/admin/documents").await.value()["value"].take();
    assert_eq!(review(&first, json!({ "status": "refused" })).await.refusal(), "400 invalid_request reason");
    review(&first, json!({ "status": "refused", "reason": "Illisible" })).await.value();
    assert_has(
        &alice.get(&alice.own("/documents")).await.value()[0],
        json!({ "status": "refused", "refusalReason": "Illisible" }),
    );
    assert_eq!(pending().await, json!([]));

    let second = alice.upload("1", JPEG).await.value();
    assert_eq!(pending().await, json!([second]));
    assert_eq!(review(&first, json!({ "status": "accepted" })).await.refusal(), "404 not_found");
    market.jobs_done().await;
    market.skip(3601);
    market.jobs_done().await;
    assert_eq!(stored_files(store), 1);

    alice.send(Method::DELETE, &alice.own("/documents/1"), "").await.value();
    market.jobs_done().await;
    assert_eq!((pending().await, stored_files(store)), (json!([]), 0));
}
