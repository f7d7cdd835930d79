//! A ZIP file that is sent as its files are made.

use std::io::{self, Write};
use std::sync::Arc;

use axum::body::Body;
use chrono::{Datelike, NaiveDateTime, Timelike};
use futures_util::{Stream, StreamExt, stream};
use parking_lot::Mutex;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::error::Error;
use super::http::Download;

pub struct File {
    pub path: String,
    pub content: Vec<u8>,
}

/// What has been written, and not yet sent.
#[derive(Clone, Default)]
struct Unsent(Arc<Mutex<Vec<u8>>>);

impl Write for Unsent {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// An error cuts the download, so that no short file passes for a whole one.
pub fn stream(
    name: &str,
    made_at: NaiveDateTime,
    files: impl Stream<Item = Result<Vec<File>, Error>> + Send + 'static,
) -> Download {
    let [month, day, hour, minute] =
        [made_at.month(), made_at.day(), made_at.hour(), made_at.minute()].map(|part| part as u8);
    let time = zip::DateTime::from_date_and_time(made_at.year() as u16, month, day, hour, minute, 0)
        .unwrap_or_default();
    let options = SimpleFileOptions::default().last_modified_time(time).compression_level(Some(1));
    let unsent = Unsent::default();
    let mut zip = Some(ZipWriter::new_stream(unsent.clone()));
    let write = move |files: Option<Result<Vec<File>, Error>>| {
        match (files, &mut zip) {
            (Some(files), Some(zip)) => {
                for File { path, content } in files? {
                    zip.start_file(path, options).map_err(Error::internal)?;
                    zip.write_all(&content).map_err(Error::internal)?;
                }
            }
            (_, zip) => _ = zip.take().map(ZipWriter::finish).transpose().map_err(Error::internal)?,
        }
        Ok::<_, Error>(std::mem::take(&mut *unsent.0.lock()))
    };
    let content = Body::from_stream(files.map(Some).chain(stream::iter([None])).map(write));
    Download { name: name.to_owned(), media_type: "application/zip", content }
}
