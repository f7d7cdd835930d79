//! Adding properties to the XMP metadata of a finished PDF/A, which krilla cannot do.
//!
//! krilla leaves the metadata uncompressed, near the end, and before a plain table of offsets. Searches run
//! backwards, so that they meet no user's text but what the XMP has escaped.

use anyhow::Context;

const METADATA: &str = "/Type/Metadata/Subtype/XML>>\nstream\n";
const SCHEMAS: &str = "<pdfaExtension:schemas><rdf:Bag>";
const END: &str = "</rdf:RDF>";

/// Its texts are written as they are.
pub(super) struct Schema {
    pub name: &'static str,
    pub namespace: &'static str,
    pub prefix: &'static str,
    pub properties: &'static [Property],
}

pub(super) struct Property {
    pub name: &'static str,
    pub meaning: &'static str,
    pub value: &'static str,
}

impl Schema {
    /// PDF/A wants every property that it does not know to be declared.
    fn declaration(&self) -> String {
        let Self { name, namespace, prefix, properties } = self;
        let property = |Property { name, meaning, .. }: &Property| {
            format!(
                "<rdf:li rdf:parseType=\"Resource\">\
                 <pdfaProperty:name>{name}</pdfaProperty:name>\
                 <pdfaProperty:valueType>Text</pdfaProperty:valueType>\
                 <pdfaProperty:category>external</pdfaProperty:category>\
                 <pdfaProperty:description>{meaning}</pdfaProperty:description>\
                 </rdf:li>"
            )
        };
        let properties: String = properties.iter().map(property).collect();
        format!(
            "<rdf:li rdf:parseType=\"Resource\">\
             <pdfaSchema:schema>{name}</pdfaSchema:schema>\
             <pdfaSchema:namespaceURI>{namespace}</pdfaSchema:namespaceURI>\
             <pdfaSchema:prefix>{prefix}</pdfaSchema:prefix>\
             <pdfaSchema:property><rdf:Seq>{properties}</rdf:Seq></pdfaSchema:property>\
             </rdf:li>"
        )
    }

    fn values(&self) -> String {
        let Self { namespace, prefix, properties, .. } = self;
        let value =
            |Property { name, value, .. }: &Property| format!("<{prefix}:{name}>{value}</{prefix}:{name}>");
        let values: String = properties.iter().map(value).collect();
        format!("<rdf:Description rdf:about=\"\" xmlns:{prefix}=\"{namespace}\">{values}</rdf:Description>")
    }
}

pub(super) fn extend(pdf: &[u8], schema: &Schema) -> anyhow::Result<Vec<u8>> {
    try_extend(pdf, schema).context("the PDF's metadata is not laid out as expected")
}

fn try_extend(pdf: &[u8], schema: &Schema) -> Option<Vec<u8>> {
    let start = last(&pdf[..last(pdf, METADATA)?], "/Length ")?;
    let (head, tail) = (&pdf[..start], str::from_utf8(&pdf[start..]).ok()?);
    let (length, rest) = tail.strip_prefix("/Length ")?.split_once(METADATA)?;
    let (packet, rest) = rest.split_at_checked(length.parse().ok()?)?;
    let (objects, table) = rest.split_once("\nxref\n")?;

    let (before, rest) = packet.split_once(SCHEMAS)?;
    let (between, after) = rest.split_once(END)?;
    let packet = [before, SCHEMAS, &schema.declaration(), between, &schema.values(), END, after].concat();
    let body = format!("/Length {}{METADATA}{packet}{objects}\nxref\n", packet.len());
    let growth = body.len() + table.len() - tail.len();
    Some([head, body.as_bytes(), shift(table, start, growth)?.as_bytes()].concat())
}

fn last(bytes: &[u8], text: &str) -> Option<usize> {
    bytes.windows(text.len()).rposition(|window| window == text.as_bytes())
}

/// The table and the trailer, with every offset past `start` moved.
fn shift(table: &str, start: usize, growth: usize) -> Option<String> {
    let moved = |offset: &str| offset.parse().ok().map(|at: usize| if at > start { at + growth } else { at });
    let (entries, rest) = table.split_once("trailer")?;
    let entry = |line: &str| match line.split_once(' ') {
        Some((offset, rest)) if rest.trim_end().ends_with('n') => {
            Some(format!("{:010} {rest}", moved(offset)?))
        }
        _ => Some(line.to_owned()),
    };
    let entries: String = entries.split_inclusive('\n').map(entry).collect::<Option<_>>()?;
    let (trailer, rest) = rest.rsplit_once("startxref\n")?;
    let (offset, end) = rest.split_once('\n')?;
    Some(format!("{entries}trailer{trailer}startxref\n{}\n{end}", moved(offset)?))
}
