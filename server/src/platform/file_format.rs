//! What an upload is, judged by its content and never by its name.

use memchr::memmem;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum FileFormat {
    Pdf,
    Jpeg,
    Png,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnusableFile {
    #[error("the file is empty")]
    Empty,
    #[error("the file is not a PDF, a JPEG, a PNG or a HEIC")]
    Unknown,
    #[error("the file is cut short; save or scan it again")]
    Truncated,
}

impl FileFormat {
    pub fn of(content: &[u8]) -> Result<Self, UnusableFile> {
        // Some scanners and mail programs put a byte-order mark or blank lines before a PDF.
        let text = content.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(content).trim_ascii_start();
        let (format, end_mark): (_, &[u8]) = match content {
            [] => return Err(UnusableFile::Empty),
            [0xFF, 0xD8, 0xFF, ..] => (Self::Jpeg, b"\xFF\xD9"),
            _ if content.starts_with(b"\x89PNG\r\n\x1A\n") => (Self::Png, b"IEND"),
            _ if text.starts_with(b"%PDF-") => (Self::Pdf, b"%%EOF"),
            _ => return Err(UnusableFile::Unknown),
        };
        // Anywhere, since phones and signing tools append data of their own after it.
        memmem::rfind(content, end_mark).map(|_| format).ok_or(UnusableFile::Truncated)
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Pdf => "application/pdf",
            Self::Jpeg => "image/jpeg",
            Self::Png => "image/png",
        }
    }

    /// The name to save the file under: as it was sent, without folders, and with a truthful extension.
    pub fn name_file(self, sent: &str) -> String {
        let extensions: &[&str] = match self {
            Self::Pdf => &[".pdf"],
            Self::Jpeg => &[".jpg", ".jpeg"],
            Self::Png => &[".png"],
        };
        let name = sent.rsplit(['/', '\\']).next().filter(|name| !name.is_empty()).unwrap_or("document");
        let is_truthful = extensions.iter().any(|extension| name.to_lowercase().ends_with(extension));
        format!("{name}{}", if is_truthful { "" } else { extensions[0] })
    }
}
