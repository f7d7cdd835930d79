//! What `backup`, `restore` and `transfer` work with: a store as files and tables, whatever is in them.

pub mod archive;
pub mod manifest;
pub mod progress;
pub mod schema;
pub mod sqlite;
pub mod uploads;

/// The errors of a bucket and of a database quote their causes, which would be printed again and again.
pub fn in_one_line(error: anyhow::Error) -> anyhow::Error {
    let mut parts: Vec<String> = Vec::new();
    for cause in error.chain().map(|cause| cause.to_string().replace('\n', " ")) {
        if !parts.iter().any(|part| part.contains(&cause)) {
            parts.push(cause);
        }
    }
    anyhow::Error::msg(parts.join(": "))
}
