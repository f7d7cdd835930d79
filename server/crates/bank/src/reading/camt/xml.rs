//! Walks a CAMT.053 document, with one part of a statement in memory at a time.

use encan_sheets::{Encoding, File, Text};
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::text::one_line;
use crate::{Cause, Unreadable};

const MAX_DEPTH: usize = 40;
/// Enough for a batch of as many transfers as a file may have.
const MAX_ELEMENTS_IN_PART: usize = 600_000;

/// Namespaces are ignored: the names that are read are the same in every version.
#[derive(Default)]
pub struct Element {
    pub name: String,
    pub currency: Option<String>,
    /// In bytes, from the start of the document.
    offset: usize,
    text: String,
    children: Vec<Element>,
}

impl Element {
    fn new(start: &BytesStart<'_>, offset: usize) -> Self {
        let currency = start.attributes().flatten().find(|found| found.key.local_name().as_ref() == "Ccy");
        let currency = currency.map(|currency| currency.value.trim().to_owned());
        Self { name: start.local_name().as_ref().to_owned(), currency, offset, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }

    /// The descendants at a path such as `RmtInf/Ustrd`.
    pub fn all(&self, path: &str) -> Vec<&Self> {
        path.split('/').fold(vec![self], |parents, name| {
            parents.iter().flat_map(|parent| &parent.children).filter(|child| child.name == name).collect()
        })
    }

    /// The first descendant that has a text, trying each path in turn.
    pub fn first(&self, paths: &[&str]) -> Option<&Self> {
        paths.iter().flat_map(|path| self.all(path)).find(|found| !found.text().is_empty())
    }

    pub fn text_at(&self, paths: &[&str]) -> &str {
        self.first(paths).map_or("", Self::text)
    }
}

/// Editors save a file in Unicode and leave its declaration as it was, so Unicode comes first.
pub fn decoded(content: &[u8], detected: Text) -> String {
    let is_legacy = |encoding: &'static Encoding| encoding.output_encoding().name() != "UTF-8";
    let declared = match Reader::from_str(detected.content.trim_start()).read_event() {
        Ok(Event::Decl(declaration)) if is_legacy(detected.encoding) => {
            declaration.encoding().and_then(|label| Encoding::for_label(label.ok()?.as_bytes()))
        }
        _ => None,
    };
    match declared.filter(|encoding| is_legacy(encoding)).map(|encoding| File::open(content, Some(encoding)))
    {
        Some(Ok(File::Text(text))) => text.content,
        _ => detected.content,
    }
}

/// Visits each child of each statement, and then the emptied statement itself.
pub fn for_each_part(
    document: &str,
    mut visit: impl FnMut(&Element) -> Result<(), Unreadable>,
) -> Result<(), Unreadable> {
    let line = |offset: usize| 1 + document.bytes().take(offset).filter(|byte| *byte == b'\n').count() as u32;
    let mut reader = Reader::from_str(document);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut open, mut elements, mut has_statement) = (Vec::<Element>::new(), 0, false);
    let mut statement_depth = None;
    loop {
        let offset = reader.buffer_position() as usize;
        let damaged = |fault: &str| {
            Cause::Damaged.because(format!("the XML {fault}; download the statement again")).at(line(offset))
        };
        let event = match reader.read_event() {
            Ok(event) => event,
            Err(_) if !document.contains("BkToCstmrStmt") => return Err(not_a_statement()),
            Err(error) => return Err(damaged(&format!("is broken ({})", one_line(&error.to_string(), 120)))),
        };
        let text = match event {
            Event::Start(start) => {
                let element = Element::new(&start, offset);
                if element.name == "Stmt" && open.last().is_some_and(|parent| parent.name == "BkToCstmrStmt")
                {
                    (statement_depth, has_statement) = (Some(open.len()), true);
                }
                open.push(element);
                elements += usize::from(statement_depth.is_some());
                if open.len() > MAX_DEPTH || elements > MAX_ELEMENTS_IN_PART {
                    return Err(Cause::TooLarge
                        .because("an entry of the file holds too much")
                        .at(line(offset)));
                }
                continue;
            }
            Event::End(_) => {
                let (Some(element), Some(depth)) = (open.pop(), statement_depth) else { continue };
                if open.len() <= depth + 1 {
                    visit(&element).map_err(|unreadable| unreadable.at(line(element.offset)))?;
                    (elements, statement_depth) = (0, statement_depth.filter(|_| open.len() > depth));
                } else if let Some(parent) = open.last_mut() {
                    parent.children.push(element);
                }
                continue;
            }
            Event::Text(text) => text.into_inner(),
            Event::CData(text) => text.into_inner(),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", &*name);
                unescape(&entity).map_or_else(|_| entity.clone(), String::from).into()
            }
            Event::Eof if !has_statement => return Err(not_a_statement()),
            Event::Eof if open.is_empty() => return Ok(()),
            Event::Eof => return Err(damaged("is cut short")),
            _ => continue,
        };
        if let Some(element) = open.last_mut() {
            element.text.push_str(&text);
        }
    }
}

fn not_a_statement() -> Unreadable {
    Cause::UnsupportedFormat
        .because("the file holds no CAMT.053 statement; export one as CAMT.053, CSV or XLSX")
}
