//! Writing placed text and boxes as a PDF, with only the glyphs that it uses.

use anyhow::{Context, anyhow};
use krilla::color::rgb;
use krilla::configure::{Archival, ConfigurationBuilder};
use krilla::embed::EmbeddedFile;
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::image::Image;
use krilla::metadata::{DateTime, Metadata};
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use crate::cell::Line;
use crate::style::Colour;
use crate::typeface::{BOLD, REGULAR, Typeface};
use crate::{Frame, qr_code};

pub(super) const PAGE_WIDTH: f32 = 595.28;
pub(super) const PAGE_HEIGHT: f32 = 841.89;
pub(super) const LOGO_HEIGHT: f32 = 36.0;
const LOGO_WIDTH: f32 = 180.0;
const BLACK: Colour = [0; 3];
const WHITE: Colour = [0xff; 3];

pub(super) enum Mark {
    Logo { x: f32, top: f32 },
    Text { x: f32, top: f32, line: Line },
    Box { x: f32, top: f32, width: f32, height: f32, colour: Colour },
    QrCode { x: f32, top: f32, side: f32, content: String },
}

pub(super) enum Purpose {
    Plain,
    /// PDF/A-3b.
    Archive {
        made_at: DateTime,
        attachment: EmbeddedFile,
    },
}

fn start(frame: &Frame, purpose: Purpose) -> anyhow::Result<Document> {
    let metadata = Metadata::new()
        .title(REGULAR.printable(&frame.title))
        .authors(vec![REGULAR.printable(&frame.author)])
        .language(frame.culture.to_owned());
    let Purpose::Archive { made_at, attachment } = purpose else {
        let mut document = Document::new();
        document.set_metadata(metadata);
        return Ok(document);
    };
    let configuration = ConfigurationBuilder::new()
        .with_archival_validator(Archival::A3_B)
        .finish()
        .map_err(|error| anyhow!("cannot write PDF/A: {error:?}"))?;
    let mut document =
        Document::new_with(SerializeSettings { configuration, ..SerializeSettings::default() });
    document.set_metadata(metadata.creation_date(made_at));
    document.embed_file(attachment).context("cannot attach a file")?;
    Ok(document)
}

pub(super) fn render(frame: &Frame, pages: &[Vec<Mark>], purpose: Purpose) -> anyhow::Result<Vec<u8>> {
    let load = |typeface: &Typeface| Font::new(typeface.data.into(), 0).context("cannot read a font");
    let (regular, bold) = (load(&REGULAR)?, load(&BOLD)?);
    let settings = PageSettings::from_wh(PAGE_WIDTH, PAGE_HEIGHT).context("the page has no size")?;
    // PDF/A forbids asking the viewer to smooth an image.
    let is_smoothed = matches!(purpose, Purpose::Plain);
    let mut document = start(frame, purpose)?;
    for marks in pages {
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        for mark in marks {
            match mark {
                Mark::Logo { x, top } => draw_logo(&mut surface, frame, *x, *top, is_smoothed)?,
                Mark::Text { x, top, line } => {
                    let font = if line.style.is_bold() { &bold } else { &regular };
                    write(
                        &mut surface,
                        Point::from_xy(*x, top + line.style.size()),
                        line,
                        font,
                        frame.accent,
                    );
                }
                Mark::Box { x, top, width, height, colour } => {
                    paint(&mut surface, Rect::from_xywh(*x, *top, *width, *height), *colour);
                }
                Mark::QrCode { x, top, side, content } => {
                    paint(&mut surface, Rect::from_xywh(*x, *top, *side, *side), WHITE);
                    paint(&mut surface, qr_code::dark_areas(content, *x, *top, *side)?, BLACK);
                }
            }
        }
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|error| anyhow!("cannot write the PDF: {error:?}"))
}

fn draw_logo(
    surface: &mut Surface<'_>,
    frame: &Frame,
    x: f32,
    top: f32,
    is_smoothed: bool,
) -> anyhow::Result<()> {
    let png = frame.logo.clone().unwrap_or_default();
    let image =
        Image::from_png(png.into(), is_smoothed).map_err(|cause| anyhow!("cannot read the logo: {cause}"))?;
    let (width, height) = (image.size().0 as f32, image.size().1 as f32);
    let scale = (LOGO_WIDTH / width).min(LOGO_HEIGHT / height);
    let size = Size::from_wh(width * scale, height * scale).context("the logo has no size")?;
    surface.push_transform(&Transform::from_translate(x, top));
    surface.draw_image(image, size);
    surface.pop();
    Ok(())
}

fn fill([red, green, blue]: Colour) -> Option<Fill> {
    Some(Fill { paint: rgb::Color::new(red, green, blue).into(), ..Fill::default() })
}

fn write(surface: &mut Surface<'_>, baseline: Point, line: &Line, font: &Font, accent: Option<Colour>) {
    let glyph = |(start, character): (usize, char)| {
        let (id, advance) = line.style.typeface().glyph(character);
        KrillaGlyph::new(GlyphId::new(id), advance, 0.0, 0.0, 0.0, start..start + character.len_utf8(), None)
    };
    let glyphs: Vec<_> = line.text.char_indices().map(glyph).collect();
    if !glyphs.is_empty() {
        surface.set_fill(fill(line.style.colour(accent)));
        surface.draw_glyphs(baseline, &glyphs, font.clone(), &line.text, line.style.size(), false);
    }
}

fn paint(surface: &mut Surface<'_>, areas: impl IntoIterator<Item = Rect>, colour: Colour) {
    let mut outline = PathBuilder::new();
    for area in areas {
        outline.push_rect(area);
    }
    if let Some(path) = outline.finish() {
        surface.set_fill(fill(colour));
        surface.draw_path(&path);
    }
}
