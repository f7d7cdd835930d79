//! The OpenAPI document, made from the routes themselves.

mod reference;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use bytes::Bytes;
use utoipa::openapi::path::{ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};
use utoipa::{OpenApi, PartialSchema};
use utoipa_axum::router::OpenApiRouter;

use crate::platform::http::Failure;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Encan",
        description = "The HTTP API of an Encan server. docs/protocol.md also covers its WebSocket."
    ),
    components(schemas(Failure))
)]
struct Preamble;

/// The same routes, and their description at `/api/openapi.json` and, for people, at `/api/reference`.
pub fn document(routes: OpenApiRouter) -> anyhow::Result<Router> {
    let (router, mut document) =
        OpenApiRouter::with_openapi(Preamble::openapi()).merge(routes).split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let mut key = Http::new(HttpAuthScheme::Bearer);
    key.description = Some("A seller's API key, with the scope that the route names.".to_owned());
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("bearer", bearer);
    components.add_security_scheme("key", SecurityScheme::Http(key));

    let failure = ResponseBuilder::new()
        .description("A failure")
        .content("application/json", Content::new(Some(Ref::from_schema_name("Failure"))))
        .build();
    let key = ParameterBuilder::new()
        .name("Idempotency-Key")
        .parameter_in(ParameterIn::Header)
        .description(Some("A repeat with the same key gets the first answer."))
        .schema(Some(String::schema()))
        .build();
    for path in document.paths.paths.values_mut() {
        for operation in [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete]
            .into_iter()
            .flatten()
        {
            operation.responses.responses.insert("default".to_owned(), failure.clone().into());
        }
        for write in [&mut path.post, &mut path.put, &mut path.patch, &mut path.delete].into_iter().flatten()
        {
            write.parameters.get_or_insert_default().push(key.clone().into());
        }
    }
    let json = Bytes::from(document.to_pretty_json()? + "\n");
    let router = router.merge(reference::routes(json.clone()));
    Ok(router.route("/api/openapi.json", get(async || ([(header::CONTENT_TYPE, "application/json")], json))))
}
