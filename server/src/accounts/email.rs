//! E-mail addresses, which ignore case and whatever a paste brings around them.

use std::net::Ipv4Addr;
use std::str::FromStr;

use serde::Deserialize;

use crate::platform::error::Error;
use crate::platform::text;

const MAX_BYTES: usize = 254;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Email(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidEmail {
    #[error("the e-mail address is empty")]
    Empty,
    #[error("this is not an e-mail address")]
    Malformed,
}

impl Email {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// For an address that is given to be mailed. Few mail servers take an accent before the @, while one in the domain
    /// has an ASCII form.
    pub fn check_deliverable(&self, field: &str) -> Result<(), Error> {
        match self.0.split('@').next().is_some_and(str::is_ascii) {
            true => Ok(()),
            false => Err(Error::invalid(
                field,
                format_args!("{} has an accent before the @, so mail cannot reach it", self.0),
            )),
        }
    }
}

impl FromStr for Email {
    type Err = InvalidEmail;

    fn from_str(text: &str) -> Result<Self, InvalidEmail> {
        let pasted = text::plain(text).to_lowercase();
        let address = pasted.trim().trim_start_matches("mailto:").to_owned();
        match address.split_once('@') {
            _ if address.is_empty() => Err(InvalidEmail::Empty),
            Some((local, domain))
                if address.len() <= MAX_BYTES && is_local_part(local) && is_domain(domain) =>
            {
                Ok(Self(address))
            }
            _ => Err(InvalidEmail::Malformed),
        }
    }
}

impl TryFrom<String> for Email {
    type Error = InvalidEmail;

    fn try_from(text: String) -> Result<Self, InvalidEmail> {
        text.parse()
    }
}

fn is_local_part(local: &str) -> bool {
    let is_allowed = |c: char| !c.is_whitespace() && !c.is_control() && !r#"<>()[]\,;:""#.contains(c);
    local.len() <= 64 && local.split('.').all(|atom| !atom.is_empty() && atom.chars().all(is_allowed))
}

fn is_domain(domain: &str) -> bool {
    if let Some(address) = domain.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return address.parse::<Ipv4Addr>().is_ok();
    }
    let is_label = |label: &str| !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || c == '-');
    domain.rsplit_once('.').is_some_and(|(labels, top)| {
        labels.split('.').all(is_label) && top.chars().count() >= 2 && top.chars().all(char::is_alphabetic)
    })
}

#[cfg(test)]
mod tests {
    use super::{Email, InvalidEmail};

    #[test]
    fn reads_addresses_as_people_type_them() {
        for (typed, stored) in [
            (" Achats@Mairie.Example.FR\n", "achats@mairie.example.fr"),
            ("\u{202a}mailto:achats\u{200b}＠example.fr\u{202c}", "achats@example.fr"),
            ("o'neil+lots@example.org", "o'neil+lots@example.org"),
            ("garage@[192.0.2.1]", "garage@[192.0.2.1]"),
        ] {
            assert_eq!(typed.parse::<Email>().unwrap().as_str(), stored);
        }
    }

    #[test]
    fn refuses_what_is_no_address() {
        assert_eq!("  ".parse::<Email>(), Err(InvalidEmail::Empty));
        let too_long = format!("a@{}.fr", "b".repeat(260));
        let malformed =
            ["a", "a@b", "@b.fr", "a@b.f", "a@b..fr", "a b@c.fr", "<a>@b.fr", "a@b@c.fr", "a@[1.2.3]"];
        for typed in malformed.into_iter().chain(["a@b.fr\r\nBcc: c@d.fr", &too_long]) {
            assert_eq!(typed.parse::<Email>(), Err(InvalidEmail::Malformed), "{typed}");
        }
    }
}
