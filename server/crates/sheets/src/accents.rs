//! Joins the accents that macOS writes after their letters, so that both spellings make one reference.

use std::borrow::Cow;

/// An accent, the letters that take it in the marketplace's languages, and what they become.
const JOINED: [(char, &str, &str); 8] = [
    ('\u{300}', "aeiouAEIOU", "àèìòùÀÈÌÒÙ"),
    ('\u{301}', "aeiouycnszAEIOUYCNSZ", "áéíóúýćńśźÁÉÍÓÚÝĆŃŚŹ"),
    ('\u{302}', "aeiouAEIOU", "âêîôûÂÊÎÔÛ"),
    ('\u{303}', "anoANO", "ãñõÃÑÕ"),
    ('\u{307}', "zZ", "żŻ"),
    ('\u{308}', "aeiouyAEIOUY", "äëïöüÿÄËÏÖÜŸ"),
    ('\u{327}', "cC", "çÇ"),
    ('\u{328}', "aeAE", "ąęĄĘ"),
];

pub fn joined(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut result = String::with_capacity(text.len());
    for c in text.chars() {
        let accent = JOINED.iter().find(|(accent, ..)| *accent == c);
        let letter = accent
            .and_then(|(_, bare, accented)| accented.chars().nth(bare.find(result.chars().next_back()?)?));
        if letter.is_some() {
            result.pop();
        }
        result.push(letter.unwrap_or(c));
    }
    result.into()
}
