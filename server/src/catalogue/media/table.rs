//! The `product_images` and `product_attachments` tables.

use std::collections::HashMap;

use encan_rules::ProductId;
use encan_store::{Database, Dialect, SqlBuilder, Transaction, from_name, name_of};
use sqlx::AnyConnection;

use super::{Attachment, NewAttachment, NewPicture, Picture, picture_url};
use crate::catalogue::Listing;
use crate::catalogue::revisions::Content;

/// Adds it after those that the lot has, and gives its id.
pub async fn add_picture(
    tx: &mut Transaction,
    product: ProductId,
    picture: &NewPicture,
) -> sqlx::Result<i64> {
    let (url, file_key, digest) = match picture {
        NewPicture::Stored { key, digest } => (picture_url(product, key), Some(key), digest.as_ref()),
        NewPicture::Drawn(url) => (url.clone(), None, None),
    };
    let insert = sqlx::query_scalar(
        "INSERT INTO product_images (product_id, url, file_key, digest, position) \
         VALUES ($1, $2, $3, $4, (SELECT COALESCE(MAX(position), 0) + 1 FROM product_images WHERE product_id = $1)) \
         RETURNING id",
    );
    insert.bind(product).bind(url).bind(file_key).bind(digest).fetch_one(&mut **tx).await
}

/// Gives its id.
pub async fn add_attachment(
    tx: &mut Transaction,
    product: ProductId,
    file: &NewAttachment,
) -> sqlx::Result<i64> {
    let insert = sqlx::query_scalar(
        "INSERT INTO product_attachments (product_id, file_key, name, format, size, digest) \
         VALUES ($1, $2, $3, $4, $5, $6) RETURNING id",
    );
    let insert = insert.bind(product).bind(&file.file_key).bind(&file.name).bind(name_of(file.format)?);
    insert.bind(file.size as i64).bind(&file.digest).fetch_one(&mut **tx).await
}

/// Shows the files of `shown` in its order, hides those that only `kept` has, and removes the others.
/// Gives the keys of the stored files that were removed.
pub async fn arrange(
    tx: &mut Transaction,
    product: ProductId,
    shown: &Content,
    kept: Option<&Content>,
) -> sqlx::Result<Vec<String>> {
    let (kept, mut removed) = (kept.unwrap_or(shown), Vec::new());
    let dialect = tx.dialect();
    let pictures = pictures(tx, dialect, &[product]).await?.remove(&product).unwrap_or_default();
    let order = pictures.iter().filter(|file| file.is_shown).map(|file| file.id);
    let is_in_order = order.eq(shown.pictures.iter().copied());
    for file in pictures {
        let position = shown.pictures.iter().position(|id| *id == file.id);
        if position.is_none() && !kept.pictures.contains(&file.id) {
            sqlx::query("DELETE FROM product_images WHERE id = $1").bind(file.id).execute(&mut **tx).await?;
            removed.extend(file.file_key);
        } else if !is_in_order {
            let update = sqlx::query("UPDATE product_images SET is_shown = $2, position = $3 WHERE id = $1");
            let update = update.bind(file.id).bind(i64::from(position.is_some()));
            update.bind(position.unwrap_or_default() as i64).execute(&mut **tx).await?;
        }
    }
    for file in attachments(tx, dialect, &[product]).await?.remove(&product).unwrap_or_default() {
        let is_shown = shown.attachments.contains(&file.id);
        if !is_shown && !kept.attachments.contains(&file.id) {
            sqlx::query("DELETE FROM product_attachments WHERE id = $1")
                .bind(file.id)
                .execute(&mut **tx)
                .await?;
            removed.push(file.file_key);
        } else if is_shown != file.is_shown {
            let update = sqlx::query("UPDATE product_attachments SET is_shown = $2 WHERE id = $1");
            update.bind(file.id).bind(i64::from(is_shown)).execute(&mut **tx).await?;
        }
    }
    Ok(removed)
}

/// The two lots then share their files. Gives the id of each picture's copy.
pub async fn copy_all(
    tx: &mut Transaction,
    from: &Listing,
    to: ProductId,
) -> sqlx::Result<HashMap<i64, i64>> {
    let mut copies = HashMap::new();
    for Picture { id, url, file_key, digest, .. } in from.images.iter().cloned() {
        let picture = file_key.map_or(NewPicture::Drawn(url), |key| NewPicture::Stored { key, digest });
        copies.insert(id, add_picture(tx, to, &picture).await?);
    }
    for Attachment { file_key, name, format, size, digest, .. } in from.attachments.iter().cloned() {
        add_attachment(tx, to, &NewAttachment { file_key, name, format, size: size as usize, digest })
            .await?;
    }
    Ok(copies)
}

/// By lot, with the hidden ones too.
pub async fn pictures(
    connection: &mut AnyConnection,
    dialect: Dialect,
    products: &[ProductId],
) -> sqlx::Result<HashMap<ProductId, Vec<Picture>>> {
    let select = SqlBuilder::new(
        dialect,
        "SELECT product_id, id, url, file_key, is_shown, digest FROM product_images WHERE product_id IN ",
    );
    let rows: Vec<(_, _, _, _, i64, _)> =
        select.list(products).sql(" ORDER BY position, id").fetch_all(connection).await?;
    let mut pictures = HashMap::<_, Vec<_>>::new();
    for (product, id, url, file_key, is_shown, digest) in rows {
        pictures.entry(product).or_default().push(Picture {
            id,
            url,
            file_key,
            is_shown: is_shown != 0,
            digest,
        });
    }
    Ok(pictures)
}

/// By lot, with the hidden ones too.
pub async fn attachments(
    connection: &mut AnyConnection,
    dialect: Dialect,
    products: &[ProductId],
) -> sqlx::Result<HashMap<ProductId, Vec<Attachment>>> {
    let select = SqlBuilder::new(
        dialect,
        "SELECT product_id, id, file_key, name, format, size, is_shown, digest FROM product_attachments \
         WHERE product_id IN ",
    );
    let rows: Vec<(_, _, _, _, _, _, i64, _)> =
        select.list(products).sql(" ORDER BY id").fetch_all(connection).await?;
    let mut attachments = HashMap::<_, Vec<_>>::new();
    for (product, id, file_key, name, format, size, is_shown, digest) in rows {
        let (url, format) = (format!("/api/products/{product}/attachments/{id}"), from_name(format)?);
        let file = Attachment { id, name, format, size, url, file_key, is_shown: is_shown != 0, digest };
        attachments.entry(product).or_default().push(file);
    }
    Ok(attachments)
}

pub async fn uses_file(database: &Database, key: &str) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "SELECT id FROM product_images WHERE file_key = $1 UNION ALL SELECT id FROM product_attachments WHERE file_key = $1",
    );
    Ok(query.bind(key).fetch_optional(database.reader()).await?.is_some())
}
