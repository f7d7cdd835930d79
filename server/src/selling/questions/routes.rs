//! Asking, reading and answering questions.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ProductId, Refusal, Status};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Question, table};
use crate::accounts::{Audience, Bulletin, Caller, Memo, SellerStaff, Viewer};
use crate::platform::http::{
    ApiError, ApiResult, Done, ErrorCode, Json, Page, Paging, Path, Query, Reply, text,
};
use crate::push::News;
use crate::selling::Selling;

#[derive(Deserialize, ToSchema)]
pub struct Message {
    /// 2,000 characters at most.
    text: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct QuestionFilter {
    answered: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerQuestion {
    #[serde(flatten)]
    question: Question,
    product_name: String,
}

fn no_such_question() -> ApiError {
    ErrorCode::NotFound.because("there is no such question")
}

/// A lot's answered questions, and the caller's own that wait: the latest 200.
#[utoipa::path(get, path = "/api/products/{productId}/questions", tag = "catalogue", params(("productId" = i64, Path)),
    responses((status = OK, body = Reply<Vec<Question>>)))]
pub async fn lot_questions(
    State(selling): State<Arc<Selling>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<Vec<Question>> {
    selling.catalogue.lot(product, viewer.account()).await?;
    Ok(table::of_lot(&selling.database, product, viewer.id()).await?.into())
}

/// Asks the seller a question, until the close.
#[utoipa::path(post, path = "/api/products/{productId}/questions", tag = "catalogue", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = Message, responses((status = OK, body = Reply<Question>)))]
pub async fn ask_question(
    State(selling): State<Arc<Selling>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
    Json(message): Json<Message>,
) -> ApiResult<Question> {
    let text = text::message("text", &message.text, 2000)?;
    let lot = selling.catalogue.lot(product, Some(&account)).await?;
    if account.blacklisted {
        return Err(ErrorCode::Blacklisted.because("this account may not ask questions"));
    } else if !account.email_validated {
        return Err(ErrorCode::EmailNotValidated.because("validate your e-mail address first"));
    } else if lot.sale.state.status == Status::Finished {
        return Err(Refusal::Ended.into());
    }
    selling.approaches.check(&account.id)?;
    let mut act = selling.act().await?;
    let question = table::insert(&mut act.tx, &lot.listing, account.id, &text, act.now).await?;
    act.mail(
        Bulletin::new(Audience::Staff(lot.listing.seller), Memo::QuestionAsked)
            .about(product)
            .noting(Some(&text)),
    );
    act.commit().await?;
    Ok(question.into())
}

/// The questions on the seller's lots, latest first.
#[utoipa::path(get, path = "/api/seller/questions", tag = "selling", security(("bearer" = [])), params(QuestionFilter, Paging),
    responses((status = OK, body = Reply<Page<SellerQuestion>>)))]
pub async fn seller_questions(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Query(filter): Query<QuestionFilter>,
    paging: Paging,
) -> ApiResult<Page<SellerQuestion>> {
    let page = table::of_seller(&selling.database, staff.seller, filter.answered, paging).await?;
    let mut shown = Vec::new();
    for question in page.value.iter().cloned() {
        let product_name =
            selling.catalogue.any_lot(question.product_id).await?.listing.description.name.clone();
        shown.push(SellerQuestion { question, product_name });
    }
    Ok(page.with(shown).into())
}

/// Answers a question, or corrects the answer. Both then show on the lot, and watchers get `saleChanged`.
#[utoipa::path(put, path = "/api/seller/products/{productId}/questions/{questionId}", tag = "selling", security(("bearer" = [])),
    params(("productId" = i64, Path), ("questionId" = i64, Path)), request_body = Message,
    responses((status = OK, body = Reply<Question>)))]
pub async fn answer_question(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path((product, id)): Path<(ProductId, i64)>,
    Json(message): Json<Message>,
) -> ApiResult<Question> {
    selling.catalogue.own_lot(&staff, product).await?;
    let text = text::message("text", &message.text, 2000)?;
    let mut act = selling.act().await?;
    let question =
        table::answer(&mut act.tx, product, id, &text, act.now).await?.ok_or_else(no_such_question)?;
    act.tell_with(question.author, product, News::QuestionAnswered, |mail| mail.noting(Some(&text)));
    selling.catalogue.commit_changes(act, vec![product]).await?;
    Ok(question.into())
}

/// Deletes a question that has no answer.
#[utoipa::path(delete, path = "/api/seller/products/{productId}/questions/{questionId}", tag = "selling", security(("bearer" = [])),
    params(("productId" = i64, Path), ("questionId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn remove_question(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path((product, id)): Path<(ProductId, i64)>,
) -> ApiResult<Done> {
    selling.catalogue.own_lot(&staff, product).await?;
    let mut act = selling.act().await?;
    table::remove_unanswered(&mut act.tx, product, id).await?.then_some(()).ok_or_else(no_such_question)?;
    act.commit().await?;
    Ok(Done {}.into())
}
