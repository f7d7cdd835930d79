//! Streams one table from SQLite into PostgreSQL, in the text format of `COPY`.

use std::fmt::Write;

use anyhow::{Context, bail};
use futures_util::TryStreamExt;
use indicatif::ProgressBar;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, PgConnection, Row, SqliteConnection, TypeInfo, ValueRef};

use crate::cli::maintenance::schema::{Table, quoted};

const BYTES_PER_MESSAGE: usize = 256 * 1024;

pub async fn copy(
    source: &mut SqliteConnection,
    target: &mut PgConnection,
    table: &Table,
    bar: &ProgressBar,
) -> anyhow::Result<()> {
    let name = quoted(&table.name);
    let columns = table.columns.iter().map(|column| quoted(column)).collect::<Vec<_>>().join(", ");
    let mut rows = sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {name}"))).fetch(source);
    let mut copy = target.copy_in_raw(&format!("COPY {name} ({columns}) FROM STDIN")).await?;
    let (mut lines, mut number) = (String::new(), 0_u64);
    while let Some(row) = rows.try_next().await? {
        number += 1;
        for (index, column) in table.columns.iter().enumerate() {
            write_value(&mut lines, &row, index).with_context(|| format!("{column} of row {number}"))?;
            lines.push(if index + 1 < table.columns.len() { '\t' } else { '\n' });
        }
        if lines.len() >= BYTES_PER_MESSAGE {
            copy.send(std::mem::take(&mut lines).into_bytes()).await?;
        }
        bar.inc(1);
    }
    copy.send(lines.into_bytes()).await?;
    copy.finish().await?;
    Ok(())
}

fn write_value(line: &mut String, row: &SqliteRow, index: usize) -> anyhow::Result<()> {
    let value = row.try_get_raw(index)?;
    match value.type_info().name() {
        _ if value.is_null() => line.push_str(r"\N"),
        "INTEGER" => write!(line, "{}", row.try_get::<i64, _>(index)?)?,
        "REAL" => write!(line, "{}", row.try_get::<f64, _>(index)?)?,
        "BLOB" => write!(line, r"\\x{}", hex::encode(row.try_get::<&[u8], _>(index)?))?,
        _ => {
            for character in row.try_get::<&str, _>(index)?.chars() {
                match character {
                    '\0' => bail!("PostgreSQL cannot store its NUL character"),
                    '\\' => line.push_str(r"\\"),
                    '\t' => line.push_str(r"\t"),
                    '\n' => line.push_str(r"\n"),
                    '\r' => line.push_str(r"\r"),
                    other => line.push(other),
                }
            }
        }
    }
    Ok(())
}
