//! The lots' pictures: a drawn subject, painted and set before a backdrop.

use axum::Router;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use rust_embed::Embed;

use super::lots::{DemoLot, LOTS};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::Path;

#[derive(Embed)]
#[folder = "src/demo/scenes"]
struct Scenes;

const WHOLE: &str = "0 0 800 600";
const MIRRORED: &str = "matrix(-1 0 0 1 800 0)";
/// Each view's name, frame, and transform of the subject.
const VIEWS: [(&str, &str, &str); 4] = [
    ("main", WHOLE, ""),
    ("left", "90 230 400 300", ""),
    ("right", "320 230 400 300", ""),
    ("reverse", WHOLE, MIRRORED),
];

pub fn urls(lot: usize) -> Vec<String> {
    VIEWS.iter().map(|(view, ..)| format!("/demo/pictures/{lot}/{view}.svg")).collect()
}

pub fn routes() -> Router {
    Router::new().route("/demo/pictures/{lot}/{file}", get(picture))
}

async fn picture(Path((lot, file)): Path<(usize, String)>) -> Result<impl IntoResponse, Error> {
    let svg = LOTS.get(lot).zip(file.strip_suffix(".svg")).and_then(|(lot, view)| draw(lot, view));
    let headers = [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "public, max-age=86400")];
    Ok((headers, svg.ok_or_else(|| ErrorCode::NotFound.because("there is no such picture"))?))
}

fn draw(lot: &DemoLot, view: &str) -> Option<String> {
    let (_, frame, transform) = VIEWS.iter().find(|(name, ..)| *name == view)?;
    let backdrop = content(&format!("backdrops/{}.svg", lot.backdrop))?;
    let [paint, dark, light] = &lot.paint;
    let subject = content(&format!("subjects/{}.svg", lot.subject))?;
    let subject =
        subject.replace("{paint}", paint).replace("{paint-dark}", dark).replace("{paint-light}", light);
    Some(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{frame}">{backdrop}<g transform="{transform}">{subject}</g></svg>"#
    ))
}

/// What lies inside a scene's `<svg>` element.
fn content(path: &str) -> Option<String> {
    let file = Scenes::get(path)?;
    let (_, inside) = str::from_utf8(&file.data).ok()?.split_once('>')?;
    Some(inside.trim_end().strip_suffix("</svg>")?.to_owned())
}
