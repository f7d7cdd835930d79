//! Looks for words in columns, whatever their accents and case. Neither database can fold those by itself, so each letter
//! becomes a class of all its forms, in a `GLOB` pattern or a regular expression.

use std::collections::HashMap;
use std::sync::LazyLock;

use deunicode::deunicode_char;

use super::{Dialect, SqlBuilder};

const MAX_WORDS: usize = 10;
const MAX_WORD_CHARS: usize = 100;
/// A class matches one letter, so these are spelled out in the column.
const LIGATURES: [(&str, &str); 5] = [("œ", "oe"), ("Œ", "oe"), ("æ", "ae"), ("Æ", "ae"), ("ß", "ss")];

/// Every form of each letter of the ASCII alphabet.
static FORMS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let mut forms: HashMap<_, String> = HashMap::new();
    for letter in ('A'..='\u{21f}').chain('\u{1e00}'..='\u{1eff}').filter(|c| c.is_alphabetic()) {
        forms.entry(deunicode_char(letter).unwrap_or_default().to_lowercase()).or_default().push(letter);
    }
    forms
});

fn pattern(word: &str, dialect: Dialect) -> String {
    let mut pattern = String::new();
    for c in
        word.chars().filter(|c| !c.is_control() && !('\u{300}'..='\u{36f}').contains(c)).take(MAX_WORD_CHARS)
    {
        match c {
            _ if c.is_alphabetic() && (c <= '\u{21f}' || ('\u{1e00}'..='\u{1eff}').contains(&c)) => {
                for bare in deunicode_char(c).unwrap_or_default().to_lowercase().chars() {
                    let forms = FORMS.get(&bare.to_string()).map_or("", String::as_str);
                    pattern += &format!("[{forms}{c}]");
                }
            }
            _ if c.is_alphabetic() => pattern += &format!("[{c}{}{}]", c.to_lowercase(), c.to_uppercase()),
            '\'' | '’' => pattern += "['’]",
            '*' | '?' | '[' if dialect == Dialect::Sqlite => pattern += &format!("[{c}]"),
            _ if c.is_ascii_punctuation() && dialect == Dialect::Postgres => pattern += &format!("\\{c}"),
            _ => pattern.push(c),
        }
    }
    if dialect == Dialect::Sqlite { format!("*{pattern}*") } else { pattern }
}

impl SqlBuilder {
    /// Keeps the rows in which each word of the text is a part of one of the columns.
    pub fn and_containing(mut self, columns: &[&'static str], text: Option<&str>) -> Self {
        let dialect = self.dialect;
        for word in text.unwrap_or_default().split_whitespace().take(MAX_WORDS) {
            self = LIGATURES.iter().fold(self.sql(" AND "), |statement, _| statement.sql("REPLACE("));
            self = columns.iter().fold(self.sql("''"), |statement, column| {
                statement.sql(" || ' ' || COALESCE(").sql(column).sql(", '')")
            });
            self = LIGATURES.iter().fold(self, |statement, (ligature, letters)| {
                statement.sql(", '").sql(ligature).sql("', '").sql(letters).sql("')")
            });
            self = self
                .sql(if dialect == Dialect::Sqlite { " GLOB " } else { " ~ " })
                .bind(pattern(word, dialect));
        }
        self
    }
}
