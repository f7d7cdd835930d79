//! Clients who registered as people do, and so have a password and get mail.

use reqwest::Method;

use super::{Answer, Market, Sale, User, Value, eventually, json};

pub const PASSWORD: &str = "correct horse battery";
pub const OTHER_IBAN: &str = "FR7600000000000000000000194";
pub const IBAN: &str = "FR7600000000000000000000097";

/// A private person's form, but for `changes`.
pub fn registration(email: &str, changes: Value) -> Value {
    let mut form = json!({
        "email": email, "password": PASSWORD, "accountType": 1, "civility": 2, "firstName": "Test",
        "lastName": "Fictif", "phone": "06 39 98 00 00", "street": "1 rue Fictive", "postalCode": "01000",
        "city": "Nulle-Part", "country": "FR", "termsVersion": "1",
    });
    form.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    form
}

impl Market {
    /// Registered, validated and logged in.
    pub async fn person(&self, email: &str) -> User {
        self.register(email, json!({})).await
    }

    pub async fn company(&self, email: &str) -> User {
        self.register(
            email,
            json!({ "accountType": 11, "companyName": "Garage fictif", "siret": "12345678200010" }),
        )
        .await
    }

    /// Has an administrator create a seller and invite a clerk, who accepts. Gives the clerk and the seller.
    pub async fn clerk(&self, email: &str, seller_name: &str, is_moderated: bool) -> (User, Value) {
        let business = json!({ "street": "1 place Fictive", "postalCode": "00000", "city": "Nulle-Part", "siret": "12345678200010", "vatNumber": "FR11123456782", "iban": IBAN });
        let form = json!({ "name": seller_name, "kind": "authority", "business": business, "isModerated": is_moderated });
        let seller = self.admin.post("/api/admin/sellers", form).await.value()["seller"].take();
        let staff = format!("/api/admin/sellers/{}/staff", seller["id"]);
        self.admin.post(&staff, json!({ "email": email })).await.value();
        (self.accept_invitation(email).await, seller)
    }

    /// Invited by a manager.
    pub async fn colleague(&self, manager: &User, email: &str, role: &str) -> User {
        manager.post("/api/seller/staff", json!({ "email": email, "role": role })).await.value();
        self.accept_invitation(email).await
    }

    pub async fn accept_invitation(&self, email: &str) -> User {
        let invitation =
            format!("/api/invitations/{}", self.smtp.next(email).await.token().as_str().unwrap());
        let acceptance = json!({ "firstName": "Agent", "lastName": "Fictif", "password": PASSWORD });
        self.visitor.post(&invitation, acceptance).await.value();
        self.session(email, PASSWORD).await
    }

    /// From now on the store asks for second factors.
    pub async fn make_real(&self) {
        self.store.execute("UPDATE store SET kind = 'real'".to_owned()).await;
    }

    /// One with a password, who gets mail.
    pub async fn administrator(&self, email: &str) -> User {
        self.store.run_with_input(&format!("admin create --email {email}"), PASSWORD).await.unwrap();
        self.session(email, PASSWORD).await
    }

    async fn register(&self, email: &str, changes: Value) -> User {
        self.visitor.post("/api/v2/clients", registration(email, changes)).await.value();
        let link = json!({ "token": self.smtp.next(email).await.token() });
        self.visitor.post("/api/v2/clients/validate-email", link).await.value();
        self.session(email, PASSWORD).await
    }

    pub async fn session(&self, email: &str, password: &str) -> User {
        self.visitor.session(email, password).await
    }

    /// Waits until no job is due or under way, not counting those that have failed.
    pub async fn jobs_done(&self) {
        let database = self.store.database().await;
        eventually("the end of the jobs", async || {
            let query =
                "SELECT COUNT(*) FROM jobs WHERE last_error IS NULL AND (due_at <= $1 OR attempts > 0)";
            let busy = sqlx::query_scalar::<_, i64>(query).bind(self.now()).fetch_one(database.reader());
            busy.await.unwrap() == 0
        })
        .await;
    }
}

impl User {
    /// Logs in on this user's server, as somebody else.
    pub async fn session(&self, email: &str, password: &str) -> User {
        let tokens = self.log_in(email, password).await.value();
        let user = self.holding(&tokens["accessToken"]["token"]);
        let claims = user.get("/identity/connect/userinfo").await.json();
        user.known_as(&claims["user_id"])
    }

    /// A program that holds a new key of this manager's.
    pub async fn api_key(&self, scopes: &[&str]) -> User {
        self.holding(&self.post("/api/seller/api-keys", json!({ "name": "Parc", "scopes": scopes })).await.value()["key"])
    }

    /// The path of one of this client's own resources.
    pub fn own(&self, rest: &str) -> String {
        format!("/api/v2/clients/{}{rest}", self.id)
    }

    pub async fn is_logged_in(&self) -> bool {
        self.get("/identity/connect/userinfo").await.status == 200
    }

    pub async fn favorite(&self, sale: Sale) -> Answer {
        self.post(
            &format!("/api/favorites/{}/add", self.id),
            json!({ "clientId": self.id, "productId": sale }),
        )
        .await
    }

    /// Posts a file under one of a seller's lots.
    pub async fn attach(&self, sale: Sale, what: &str, content: impl Into<Vec<u8>>) -> Answer {
        Answer::to(
            self.request(Method::POST, &format!("/api/seller/products/{sale}/{what}")).body(content.into()),
        )
        .await
        .unwrap()
    }

    pub async fn upload(&self, type_and_query: &str, content: impl Into<Vec<u8>>) -> Answer {
        let request = self.request(Method::PUT, &self.own(&format!("/documents/{type_and_query}")));
        Answer::to(request.body(content.into())).await.unwrap()
    }
}
