//! The OpenAPI document as one page to read. It has no script, and loads nothing else.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::http::header;
use axum::routing::get;
use bytes::Bytes;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::Value;

use crate::platform::markdown;

const INTRODUCTION: &str = "\
Send a session's token or an API key as `Authorization: Bearer …`. A seller's manager makes keys in its console. A reply is \
`{\"success\": true, \"value\": …}`, and a refusal is `{\"success\": false, \"errorCode\": …, \"errorMessage\": …}`. Amounts \
are in euros, and dates in RFC 3339. A write that is repeated with its `Idempotency-Key` header gets its first answer, and \
does nothing again. [openapi.json](/api/openapi.json) says all this for programs.";

pub fn routes(document: Bytes) -> Router {
    let page = Arc::new(LazyLock::new(move || {
        Bytes::from(page(&serde_json::from_slice(&document).unwrap_or_default()).into_string())
    }));
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
        ),
    ];
    Router::new().route("/api/reference", get(async move || (headers, Bytes::clone(&page))))
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Its lines were broken only to fit the source.
fn prose(value: &Value) -> Markup {
    let paragraphs: Vec<_> =
        text(value).split("\n\n").map(|paragraph| paragraph.replace('\n', " ")).collect();
    PreEscaped(markdown::to_html(&paragraphs.join("\n\n")))
}

fn page(document: &Value) -> Markup {
    let mut by_tag = BTreeMap::<_, Vec<_>>::new();
    for (path, methods) in entries(&document["paths"]) {
        for (method, operation) in entries(methods) {
            by_tag
                .entry(text(&operation["tags"][0]))
                .or_default()
                .push(route(document, method, path, operation));
        }
    }
    let types = entries(&document["components"]["schemas"]).filter(|(name, _)| !name.starts_with("Reply_"));
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "API reference" }
                style { (PreEscaped(include_str!("reference.css"))) }
            }
            body { main {
                h1 { "API reference" }
                (PreEscaped(markdown::to_html(INTRODUCTION)))
                nav { @for tag in by_tag.keys().chain(&["types"]) { a href={ "#" (tag) } { (tag) } } }
                @for (tag, routes) in &by_tag {
                    h2 id=(tag) { (tag) }
                    @for route in routes { (route) }
                }
                h2 id="types" { "types" }
                @for (name, schema) in types {
                    section id=(name) { h3 { (name) } (prose(&schema["description"])) (definition(schema)) }
                }
            } }
        }
    }
}

fn route(document: &Value, method: &str, path: &str, operation: &Value) -> Markup {
    let scope = items(&operation["security"]).find_map(|way| way["key"][0].as_str());
    let parameters: Vec<_> =
        items(&operation["parameters"]).filter(|parameter| parameter["in"] != "header").collect();
    let parameter = |each: &&Value| {
        row(text(&each["name"]), each["required"] == true, &each["schema"], &each["description"])
    };
    let body = |(media_type, content): (&String, &Value)| {
        let name = text(&content["schema"]["$ref"]).rsplit('/').next().unwrap_or_default();
        match &content["schema"] {
            _ if name.starts_with("Reply_") => {
                definition(&document["components"]["schemas"][name]["properties"]["value"])
            }
            Value::Null => html! { p { code { (media_type) } } },
            schema => definition(schema),
        }
    };
    html! {
        details {
            summary { b { (method.to_uppercase()) } " " code { (path) } span { (text(&operation["summary"]).replace('`', "")) } }
            (prose(&operation["description"]))
            p {
                @if operation["security"].is_null() { "It needs no login." } @else { "It needs a session's token" }
                @if let Some(scope) = scope { ", or an API key with the scope " code { (scope) } }
                @if !operation["security"].is_null() { "." }
            }
            @if !parameters.is_empty() { h3 { "Parameters" } (table(parameters.iter().map(parameter))) }
            @for content in entries(&operation["requestBody"]["content"]) { h3 { "Body" } (body(content)) }
            @for content in entries(&operation["responses"]["200"]["content"]) { h3 { "Answer" } (body(content)) }
        }
    }
}

fn table(rows: impl Iterator<Item = Markup>) -> Markup {
    html! { table { tr { th { "Name" } th { "Type" } th { "Meaning" } } @for row in rows { (row) } } }
}

fn row(name: &str, is_required: bool, schema: &Value, meaning: &Value) -> Markup {
    html! { tr { td { code { (name) } @if !is_required { " (optional)" } } td { (type_name(schema)) } td { (prose(meaning)) } } }
}

/// Its fields if it has any, and otherwise its name.
fn definition(schema: &Value) -> Markup {
    let field = |(name, field): (&String, &Value)| {
        let meaning =
            [field].into_iter().chain(items(&field["oneOf"])).find_map(|part| part.get("description"));
        row(
            name,
            items(&schema["required"]).any(|required| required == name),
            field,
            meaning.unwrap_or(&Value::Null),
        )
    };
    let has_fields = |schema: &Value| entries(&schema["properties"]).next().is_some();
    html! {
        @if has_fields(schema) {
            (table(entries(&schema["properties"]).map(field)))
            @let paged = &schema["properties"]["value"]["items"];
            @if has_fields(paged) { p { "Each item of " code { "value" } " has:" } (definition(paged)) }
        } @else if has_fields(&schema["items"]) {
            p { "A list of:" } (definition(&schema["items"]))
        } @else if schema["allOf"].is_array() {
            @for part in items(&schema["allOf"]) { (definition(part)) }
        } @else if items(&schema["oneOf"]).any(has_fields) {
            @for part in items(&schema["oneOf"]) { p { "It may be:" } (definition(part)) }
        } @else {
            p { (type_name(schema)) }
        }
    }
}

fn type_name(schema: &Value) -> Markup {
    let either = |parts: Vec<Markup>| html! { @for (rank, part) in parts.iter().enumerate() { @if rank > 0 { " or " } (part) } };
    if let Some((_, name)) = text(&schema["$ref"]).rsplit_once('/') {
        html! { a href={ "#" (name) } { (name) } }
    } else if schema["enum"].is_array() {
        either(items(&schema["enum"]).map(|value| html! { code { (value.to_string()) } }).collect())
    } else if schema["oneOf"].is_array() {
        either(items(&schema["oneOf"]).map(type_name).collect())
    } else {
        let name = |kind: &Value| match text(kind) {
            "array" => html! { "list of " (type_name(&schema["items"])) },
            "string" if schema["format"] == "date-time" => html! { "date" },
            "" => html! { "object" },
            other => html! { (other) },
        };
        either(if schema["type"].is_array() {
            items(&schema["type"]).map(name).collect()
        } else {
            vec![name(&schema["type"])]
        })
    }
}
