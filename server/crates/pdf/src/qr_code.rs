//! The shape of a QR code.

use anyhow::anyhow;
use krilla::geom::Rect;
use qrcode::{Color, EcLevel, QrCode};

/// The blank border that readers need, in modules.
const QUIET_ZONE: usize = 4;

/// One area for each run of dark modules in a row.
pub(super) fn dark_areas(content: &str, x: f32, top: f32, side: f32) -> anyhow::Result<Vec<Rect>> {
    let code = QrCode::with_error_correction_level(content, EcLevel::M)
        .map_err(|cause| anyhow!("cannot make a QR code: {cause}"))?;
    let module = side / (code.width() + 2 * QUIET_ZONE) as f32;
    let edge = |origin: f32, index: usize| origin + (QUIET_ZONE + index) as f32 * module;
    let mut areas = Vec::new();
    for (row, colours) in code.to_colors().chunks(code.width()).enumerate() {
        let mut start = 0;
        for run in colours.chunk_by(PartialEq::eq) {
            let end = start + run.len();
            if run[0] == Color::Dark {
                areas.extend(Rect::from_ltrb(
                    edge(x, start),
                    edge(top, row),
                    edge(x, end),
                    edge(top, row + 1),
                ));
            }
            start = end;
        }
    }
    Ok(areas)
}
