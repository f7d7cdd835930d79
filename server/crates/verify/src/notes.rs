//! Key files, and the signed notes that they open.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ring::signature::{ED25519, UnparsedPublicKey};

use crate::{Fault, sha256};

const SIGNATURE_MARK: &str = "— ";
const ID_BYTES: usize = 4;

pub struct Keys(Vec<Key>);

struct Key {
    name: String,
    id: Vec<u8>,
    public: Vec<u8>,
}

fn lines_of(file: &str) -> impl Iterator<Item = &str> {
    file.trim_start_matches('\u{feff}')
        .lines()
        .map(|line| line.trim_matches([' ', '\t']))
        .filter(|line| !line.is_empty())
}

impl Key {
    fn read(line: &str) -> Option<Self> {
        let (name, rest) = line.split_once('+')?;
        let (id, key) = rest.split_once('+')?;
        let (id, key) = (hex::decode(id).ok()?, BASE64_STANDARD.decode(key).ok()?);
        let is_its_id = sha256(&[name.as_bytes(), b"\n", &key].concat())[..ID_BYTES] == id;
        let public = key.strip_prefix(&[1]).filter(|_| is_its_id)?.to_vec();
        Some(Self { name: name.to_owned(), id, public })
    }
}

impl Keys {
    pub fn read(file: &str) -> Result<Self, Fault> {
        let keys: Option<Vec<_>> = lines_of(file).map(Key::read).collect();
        let keys = keys.filter(|keys| !keys.is_empty());
        keys.map(Self).ok_or(Fault("it is not a key file, which has one NAME+ID+KEY on each line".to_owned()))
    }

    /// The texts of a file's notes, if all are signed by these keys.
    pub fn open(&self, file: &str) -> Result<Vec<String>, Fault> {
        let (mut texts, mut text) = (Vec::new(), String::new());
        for line in lines_of(file) {
            match line.strip_prefix(SIGNATURE_MARK) {
                Some(signature) => {
                    self.check(&text, signature)?;
                    texts.push(std::mem::take(&mut text));
                }
                None => text.extend([line, "\n"]),
            }
        }
        must!(
            text.is_empty() && !texts.is_empty(),
            "it does not end with a signature: it is cut short, was saved in another encoding than UTF-8, or is another kind of file"
        );
        Ok(texts)
    }

    fn check(&self, text: &str, line: &str) -> Result<(), Fault> {
        let (name, signature) = line.split_once(' ').unwrap_or_default();
        let signature = BASE64_STANDARD.decode(signature).unwrap_or_default();
        let (id, signature) =
            signature.split_at_checked(ID_BYTES).ok_or(Fault("its signature line is damaged".to_owned()))?;
        let key = self.0.iter().find(|key| key.name == name && key.id == id).ok_or_else(|| {
            Fault(format!("it is signed by the key {name}+{}, which is not in the key file", hex::encode(id)))
        })?;
        let is_good =
            UnparsedPublicKey::new(&ED25519, &key.public).verify(text.as_bytes(), signature).is_ok();
        must!(is_good, "its signature does not match: it was changed after it was signed");
        Ok(())
    }
}
