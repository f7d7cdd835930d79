//! The `product_images` and `product_attachments` tables.

use encan_rules::ProductId;

use super::{Attachment, NewAttachment, NewPicture, Picture, picture_url};
use crate::catalogue::Listing;
use crate::platform::database::{Database, Transaction, from_name, name_of};

/// After those that it has.
pub async fn add_picture(tx: &mut Transaction, product: ProductId, picture: &NewPicture) -> sqlx::Result<()> {
    let (url, file_key) = match picture {
        NewPicture::Stored(key) => (picture_url(product, key), Some(key)),
        NewPicture::Drawn(url) => (url.clone(), None),
    };
    let insert = sqlx::query(
        "INSERT INTO product_images (product_id, url, file_key, position) \
         VALUES ($1, $2, $3, (SELECT COALESCE(MAX(position), 0) + 1 FROM product_images WHERE product_id = $1))",
    );
    insert.bind(product.0).bind(url).bind(file_key).execute(&mut **tx).await.map(drop)
}

pub async fn reorder_pictures(tx: &mut Transaction, product: ProductId, ids: &[i64]) -> sqlx::Result<()> {
    for (position, id) in (1_i64..).zip(ids) {
        let update = sqlx::query("UPDATE product_images SET position = $3 WHERE product_id = $1 AND id = $2");
        update.bind(product.0).bind(id).bind(position).execute(&mut **tx).await?;
    }
    Ok(())
}

/// Gives the key of its files, if it had any. `None` if there is no such picture.
pub async fn remove_picture(
    tx: &mut Transaction,
    product: ProductId,
    id: i64,
) -> sqlx::Result<Option<Option<String>>> {
    let delete =
        sqlx::query_scalar("DELETE FROM product_images WHERE product_id = $1 AND id = $2 RETURNING file_key");
    delete.bind(product.0).bind(id).fetch_optional(&mut **tx).await
}

pub async fn add_attachment(
    tx: &mut Transaction,
    product: ProductId,
    file: &NewAttachment,
) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO product_attachments (product_id, file_key, name, format, size) VALUES ($1, $2, $3, $4, $5)")
        .bind(product.0)
        .bind(&file.file_key)
        .bind(&file.name)
        .bind(name_of(file.format)?)
        .bind(file.size as i64)
        .execute(&mut **tx)
        .await
        .map(drop)
}

/// Gives the key of its file.
pub async fn remove_attachment(
    tx: &mut Transaction,
    product: ProductId,
    id: i64,
) -> sqlx::Result<Option<String>> {
    let delete = sqlx::query_scalar(
        "DELETE FROM product_attachments WHERE product_id = $1 AND id = $2 RETURNING file_key",
    );
    delete.bind(product.0).bind(id).fetch_optional(&mut **tx).await
}

/// The two lots then share their files.
pub async fn copy_all(tx: &mut Transaction, from: &Listing, to: ProductId) -> sqlx::Result<()> {
    for Picture { url, file_key, .. } in &from.images {
        add_picture(
            tx,
            to,
            &file_key.clone().map_or_else(|| NewPicture::Drawn(url.clone()), NewPicture::Stored),
        )
        .await?;
    }
    for Attachment { file_key, name, format, size, .. } in from.attachments.iter().cloned() {
        add_attachment(tx, to, &NewAttachment { file_key, name, format, size: size as usize }).await?;
    }
    Ok(())
}

pub async fn pictures(database: &Database, product: ProductId) -> sqlx::Result<Vec<Picture>> {
    let query = sqlx::query_as(
        "SELECT id, url, file_key FROM product_images WHERE product_id = $1 ORDER BY position, id",
    );
    let rows = query.bind(product.0).fetch_all(database.reader()).await?;
    Ok(rows.into_iter().map(|(id, url, file_key)| Picture { id, url, file_key }).collect())
}

pub async fn attachments(database: &Database, product: ProductId) -> sqlx::Result<Vec<Attachment>> {
    let query = sqlx::query_as(
        "SELECT id, file_key, name, format, size FROM product_attachments WHERE product_id = $1 ORDER BY id",
    );
    let attachment = |(id, file_key, name, format, size)| {
        let url = format!("/api/products/{product}/attachments/{id}");
        Ok(Attachment { id, name, format: from_name(format)?, size, url, file_key })
    };
    query.bind(product.0).fetch_all(database.reader()).await?.into_iter().map(attachment).collect()
}

pub async fn uses_file(database: &Database, key: &str) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "SELECT id FROM product_images WHERE file_key = $1 UNION ALL SELECT id FROM product_attachments WHERE file_key = $1",
    );
    Ok(query.bind(key).fetch_optional(database.reader()).await?.is_some())
}
