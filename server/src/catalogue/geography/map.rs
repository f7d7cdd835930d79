//! Draws where a commune is, so that a lot's page needs no map service.

use std::f64::consts::FRAC_PI_4;
use std::sync::LazyLock;

use axum::http::header;
use axum::response::IntoResponse;
use maud::html;

use super::{Commune, commune, rows};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::Path;

/// The commune's department among its neighbours.
pub const LARGE: &str = "large.svg";
/// The whole of mainland France.
pub const MINI: &str = "mini.svg";
const FRANCE: [f64; 4] = [0.0, 0.0, 613.0, 585.0];
const LARGE_VIEW: (f64, f64) = (200.0, 120.0);

struct Outline {
    department: &'static str,
    /// Left, top, right and bottom.
    bounds: [f64; 4],
    /// The scale and the origin of its Mercator projection.
    projection: [f64; 3],
    path: &'static str,
}

static OUTLINES: LazyLock<Vec<Outline>> = LazyLock::new(|| {
    fn numbers<const COUNT: usize>(text: &str) -> [f64; COUNT] {
        let mut numbers = text.split(' ').filter_map(|number| number.parse().ok());
        std::array::from_fn(|_| numbers.next().unwrap_or_default())
    }
    let outline = |[department, bounds, projection, path]: [&'static str; 4]| Outline {
        department,
        bounds: numbers(bounds),
        projection: numbers(projection),
        path,
    };
    rows(include_str!("outlines.tsv")).map(outline).collect()
});

/// `None` overseas.
fn locate(commune: &Commune) -> Option<(f64, f64)> {
    let [scale, x, y] = OUTLINES.iter().find(|outline| outline.department == commune.department)?.projection;
    let position = commune.position;
    let north = (FRAC_PI_4 + position.latitude.to_radians() / 2.0).tan().ln();
    Some((x + scale * position.longitude.to_radians(), y - scale * north))
}

pub fn url(commune: &Commune, view: &str) -> Option<String> {
    locate(commune).map(|_| format!("/maps/{}/{view}", commune.code))
}

fn draw(commune: &Commune, view: &str) -> Option<String> {
    let ((x, y), (width, height)) = (locate(commune)?, LARGE_VIEW);
    let [left, top, right, bottom] = match view {
        LARGE => [x - width / 2.0, y - height / 2.0, x + width / 2.0, y + height / 2.0],
        MINI => FRANCE,
        _ => return None,
    };
    let is_in_view = |outline: &&Outline| {
        let [west, north, east, south] = outline.bounds;
        west < right && east > left && north < bottom && south > top
    };
    let unit = (right - left) / if view == MINI { 300.0 } else { 500.0 };
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox=(format!("{left:.1} {top:.1} {:.1} {:.1}", right - left, bottom - top)) {
            g fill="#e9e5da" stroke="#fff" stroke-width=(unit) stroke-linejoin="round" {
                @for outline in OUTLINES.iter().filter(is_in_view) {
                    path d=(outline.path) fill=[(outline.department == commune.department).then_some("#b9cbff")] {}
                }
            }
            // A dot would claim to know more than we do.
            @if !commune.is_approximate {
                circle cx=(x) cy=(y) r=(7.0 * unit) fill="#1f4fff" stroke="#fff" stroke-width=(2.5 * unit) {}
            }
        }
    };
    Some(svg.0)
}

/// A map of where a commune of mainland France or Corsica is: `large.svg` or `mini.svg`.
#[utoipa::path(get, path = "/maps/{inseeCode}/{view}", tag = "catalogue",
    params(("inseeCode" = String, Path), ("view" = String, Path)), responses((status = OK, content_type = "image/svg+xml")))]
pub async fn commune_map(Path((code, view)): Path<(String, String)>) -> Result<impl IntoResponse, Error> {
    let svg = commune(&code).and_then(|commune| draw(commune, &view));
    let headers =
        [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "public, max-age=604800")];
    Ok((headers, svg.ok_or_else(|| ErrorCode::NotFound.because("there is no such map"))?))
}
