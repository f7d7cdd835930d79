//! An encrypted backup: its folder as a tar archive, in an `age` file. `age --decrypt | tar -x` gives that folder back.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;
use std::sync::Arc;

use age::{Decryptor, Encryptor, IdentityFile, pq, x25519};
use anyhow::Context;
use encan_store::StorageSettings;
use tempfile::{NamedTempFile, TempDir};

use super::manifest::sync;
use super::progress;

pub type Recipient = Arc<dyn age::Recipient + Send + Sync>;

/// A classic public key, or a post-quantum one.
#[expect(deprecated, reason = "the age that systems ship still makes classic keys")]
pub fn recipient(key: &str) -> Result<Recipient, &'static str> {
    let classic = key.trim().parse::<x25519::Recipient>().map(|key| Arc::new(key) as Recipient);
    let either =
        classic.or_else(|_| key.trim().parse::<pq::Recipient>().map(|key| Arc::new(key) as Recipient));
    either.map_err(|_| "it is not an age public key, which starts with age1")
}

/// Where the backup lies in the clear for a while: beside the store, which holds the same, and nowhere else.
pub fn scratch_folder(storage: &StorageSettings) -> anyhow::Result<TempDir> {
    let dir = storage.create_dir()?;
    TempDir::with_prefix_in("backup-", dir).with_context(|| format!("cannot write in {}", dir.display()))
}

/// The file appears only once it is whole.
pub fn seal(folder: &Path, to: &Path, recipients: &[Recipient]) -> anyhow::Result<()> {
    let _spinner = progress::spinner("Encrypting the backup");
    let to = std::path::absolute(to)?;
    let parent = to.parent().context("it names no file")?;
    let file = NamedTempFile::new_in(parent)?;
    let encryptor = Encryptor::with_recipients(recipients.iter().map(|recipient| recipient.as_ref() as _))?;
    let mut archive = tar::Builder::new(encryptor.wrap_output(BufWriter::new(file.as_file()))?);
    archive.append_dir_all(".", folder)?;
    archive.into_inner()?.finish()?.into_inner().map_err(|failure| failure.into_error())?.sync_all()?;
    file.persist_noclobber(&to)?;
    Ok(sync(parent)?)
}

pub fn open(file: &Path, identity: &Path, into: &Path) -> anyhow::Result<()> {
    let _spinner = progress::spinner("Decrypting the backup");
    let read_keys =
        || anyhow::Ok(IdentityFile::from_buffer(BufReader::new(File::open(identity)?))?.into_identities()?);
    let keys =
        read_keys().with_context(|| format!("cannot read an age identity in {}", identity.display()))?;
    let decrypt = || {
        let decryptor = Decryptor::new_buffered(BufReader::new(File::open(file)?))?;
        anyhow::Ok(
            tar::Archive::new(decryptor.decrypt(keys.iter().map(|key| key.as_ref() as _))?).unpack(into)?,
        )
    };
    decrypt().with_context(|| format!("cannot decrypt {}", file.display()))
}
