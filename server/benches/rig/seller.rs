//! Calls as the fixture's seller.

use anyhow::{Result, ensure};
use reqwest::{Method, RequestBuilder};
use serde_json::Value;

use crate::rig::Server;

impl Server {
    pub fn as_seller(&self, method: Method, path: &str) -> RequestBuilder {
        let token = self.store.fixture["seller"]["token"].as_str().unwrap_or_default();
        self.http.request(method, format!("{}/api/seller/{path}", self.url)).bearer_auth(token)
    }

    pub async fn post(&self, path: &str, body: &Value) -> Result<Value> {
        value_of(self.as_seller(Method::POST, path).json(body)).await
    }
}

pub async fn value_of(request: RequestBuilder) -> Result<Value> {
    let mut reply: Value = request.send().await?.json().await?;
    ensure!(reply["success"] == true, "{reply}");
    Ok(reply["value"].take())
}
