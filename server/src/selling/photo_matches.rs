//! Tells from a photo's file name which lot it is of.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Selling;
use crate::accounts::SellerStaff;
use crate::accounts::duty::EditLots;
use crate::catalogue::inventory::{Filter, Identity, Stage};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Json, Reply};
use crate::platform::slug::slug;

const MAX_NAMES: usize = 2000;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PhotoNames {
    /// 2,000 at most. Each may have its folders before it, as in `VL-12/front.jpg`.
    file_names: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PhotoMatch {
    file_name: String,
    /// None if no reference fits, and several if the seller must choose.
    lots: Vec<MatchedLot>,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MatchedLot {
    product_id: ProductId,
    reference: String,
    name: String,
}

/// The lots whose reference is the name, or its first words. `12-1.jpg` fits both `12` and `12-1`.
fn fitting(name: &str, by_reference: &HashMap<String, Vec<MatchedLot>>) -> Vec<MatchedLot> {
    let words = slug(name);
    let starts = words.match_indices('-').map(|(end, _)| &words[..end]).chain([words.as_str()]);
    starts.rev().filter_map(|start| by_reference.get(start)).flatten().take(10).cloned().collect()
}

/// Matches names to the references of the seller's unfinished lots: `VL-12.jpg`, `vl_12 (2).jpg` and
/// `VL-12/front.jpg` are all of `VL-12`.
#[utoipa::path(post, path = "/api/seller/photo-matches", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    request_body = PhotoNames, responses((status = OK, body = Reply<Vec<PhotoMatch>>)))]
pub async fn match_photos(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Json(PhotoNames { file_names }): Json<PhotoNames>,
) -> ApiResult<Vec<PhotoMatch>> {
    if file_names.len() > MAX_NAMES {
        return Err(Error::invalid("fileNames", format_args!("has over {MAX_NAMES} names")));
    }
    let unfinished =
        Filter { seller: Some(staff.seller), stage: Some(Stage::Unfinished), ..Filter::default() };
    let mut by_reference: HashMap<_, Vec<_>> = HashMap::new();
    for Identity { id: product_id, reference, name, .. } in unfinished.identities(&selling.database).await? {
        if let Some(reference) = reference.filter(|reference| !slug(reference).is_empty()) {
            by_reference.entry(slug(&reference)).or_default().push(MatchedLot {
                product_id,
                reference,
                name,
            });
        }
    }
    let matched = |file_name: String| {
        let path = file_name.rsplit_once('.').map_or(file_name.as_str(), |(path, _)| path);
        // The folder first: within `VL-12/`, `1.jpg` is not a photo of lot 1.
        let names: Vec<_> = path.rsplit(['/', '\\']).take(2).collect();
        let in_folder = names.get(1).and_then(|folder| by_reference.get(&slug(folder))).cloned();
        PhotoMatch { lots: in_folder.unwrap_or_else(|| fitting(names[0], &by_reference)), file_name }
    };
    Ok(file_names.into_iter().map(matched).collect::<Vec<_>>().into())
}
