//! Turns Markdown into HTML that is safe in a page: no markup of the author's own, and no picture from elsewhere.

use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, html};

use super::http::Link;

pub fn to_html(markdown: &str) -> String {
    // Whether each link or picture that is open was kept. One that is not leaves its text.
    let mut kept = Vec::new();
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Html(markup) | Event::InlineHtml(markup) => Some(Event::Text(markup)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        // People write an address on several lines, and expect to see it so.
        Event::SoftBreak => Some(Event::HardBreak),
        // The page's title is its only heading of the first level.
        Event::Start(Tag::Heading { level: HeadingLevel::H1, id, classes, attrs }) => {
            Some(Event::Start(Tag::Heading { level: HeadingLevel::H2, id, classes, attrs }))
        }
        Event::End(TagEnd::Heading(HeadingLevel::H1)) => Some(Event::End(TagEnd::Heading(HeadingLevel::H2))),
        // An alignment is written as an inline style, which the pages' policy forbids.
        Event::Start(Tag::Table(_)) => Some(Event::Start(Tag::Table(Vec::new()))),
        Event::Start(ref tag @ (Tag::Link { .. } | Tag::Image { .. })) => {
            (*kept.push_mut(is_safe(tag))).then_some(event)
        }
        Event::End(TagEnd::Link | TagEnd::Image) => kept.pop()?.then_some(event),
        other => Some(other),
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    page
}

fn is_safe(tag: &Tag<'_>) -> bool {
    let link = |address: &str| Link::try_from(address.to_owned());
    match tag {
        Tag::Link { link_type: LinkType::Email, .. } => true,
        Tag::Link { dest_url, .. } => {
            link(dest_url).is_ok() || ["mailto:", "tel:"].iter().any(|scheme| dest_url.starts_with(scheme))
        }
        Tag::Image { dest_url, .. } => {
            link(dest_url).is_ok_and(|link| link.0.starts_with("/images/") && !link.0.contains(['.', '%']))
        }
        _ => false,
    }
}

#[cfg(test)]
#[test]
fn only_safe_markup_comes_out() {
    for (markdown, expected) in [
        ("# Titre", "<h2>Titre</h2>"),
        ("1 rue Fictive\n**Vannes**", "<p>1 rue Fictive<br />\n<strong>Vannes</strong></p>"),
        ("<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"),
        ("a <img src=x onerror=y>", "<p>a &lt;img src=x onerror=y&gt;</p>"),
        (
            "[a](javascript:alert(1)) [b](JaVa&#83;cript:x) [c](//example.org) [d](data:text/html,x)",
            "<p>a b c d</p>",
        ),
        (
            "[a](/aide) <a@example.org>",
            r#"<p><a href="/aide">a</a> <a href="mailto:a@example.org">a@example.org</a></p>"#,
        ),
        ("![a](https://example.org/a.png) ![b](/images/../api/oauth/logout)", "<p>a b</p>"),
        ("[![a](/images/a)](vbscript:x)", r#"<p><img src="/images/a" alt="a" /></p>"#),
    ] {
        assert_eq!(to_html(markdown).trim_end(), expected);
    }
}
