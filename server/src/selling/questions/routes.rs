//! Asking, reading and answering questions.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ProductId, Refusal, Status};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Question, table};
use crate::accounts::duty::EditLots;
use crate::accounts::{Audience, Caller, MailKind, MailRequest, News, SellerStaff, Viewer};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Done, Json, Paged, Path, Query, Reply};
use crate::platform::vehicle::Vehicle;
use crate::platform::{revision, text};
use crate::selling::Selling;

#[derive(Deserialize, ToSchema)]
pub struct Message {
    /// 2,000 characters at most.
    text: String,
}

#[derive(Deserialize, ToSchema)]
pub struct SellerAnswer {
    /// 2,000 characters at most.
    text: String,
    /// The one that the answer was written from.
    revision: Option<i64>,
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
    #[schema(required)]
    vehicle: Option<Vehicle>,
}

fn no_such_question() -> Error {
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
    let mut work = selling.accounts.begin_work().await?;
    let question = table::insert(&mut work.tx, &lot.listing, account.id, &text, work.now).await?;
    work.mail(
        MailRequest::new(Audience::Staff(lot.listing.seller), MailKind::QuestionAsked)
            .about(product)
            .noting(Some(&text)),
    );
    work.reply(question).await
}

/// The questions on the seller's lots, latest first.
#[utoipa::path(get, path = "/api/seller/questions", tag = "selling", security(("bearer" = []), ("key" = ["lots"])), params(QuestionFilter, Paging),
    responses((status = OK, body = Reply<Page<SellerQuestion>>)))]
pub async fn seller_questions(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Query(filter): Query<QuestionFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<SellerQuestion>> {
    let page = table::of_seller(&selling.database, staff.seller, filter.answered, paging).await?;
    let mut shown = Vec::new();
    for question in page.value.iter().cloned() {
        let lot = selling.catalogue.any_lot(question.product_id).await?;
        let description = &lot.listing.description;
        shown.push(SellerQuestion {
            question,
            product_name: description.name.clone(),
            vehicle: description.vehicle(),
        });
    }
    Ok(page.with(shown).into())
}

/// Answers a question, or corrects the answer. Both then show on the lot, and watchers get `saleChanged`.
#[utoipa::path(put, path = "/api/seller/products/{productId}/questions/{questionId}", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path), ("questionId" = i64, Path)), request_body = SellerAnswer,
    responses((status = OK, body = Reply<Question>)))]
pub async fn answer_question(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path((product, id)): Path<(ProductId, i64)>,
    Json(message): Json<SellerAnswer>,
) -> ApiResult<Question> {
    selling.catalogue.own_lot(&staff, product).await?;
    let text = text::message("text", &message.text, 2000)?;
    let (mut work, _) = selling.catalogue.begin_change(product).await?;
    let question =
        table::answer(&mut work.tx, product, id, &text, work.now).await?.ok_or_else(no_such_question)?;
    revision::check(message.revision, question.revision - 1)?;
    work.tell_with(question.author, product, News::QuestionAnswered, |mail| mail.noting(Some(&text)));
    work.note_listing_change(product)?;
    work.reply(question).await
}

/// Deletes a question that has no answer.
#[utoipa::path(delete, path = "/api/seller/products/{productId}/questions/{questionId}", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path), ("questionId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn remove_question(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path((product, id)): Path<(ProductId, i64)>,
) -> ApiResult<Done> {
    selling.catalogue.own_lot(&staff, product).await?;
    let mut work = selling.accounts.begin_work().await?;
    table::remove_unanswered(&mut work.tx, product, id).await?.then_some(()).ok_or_else(no_such_question)?;
    work.reply(Done {}).await
}
