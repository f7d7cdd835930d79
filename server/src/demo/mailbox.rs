//! The demo's mailbox, which shows everybody's mail to anybody. It exists on a demo store only.

use axum::extract::State;
use encan_rules::Timestamp;
use encan_rules::wire::Date;
use mail_parser::MessageParser;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Reply};
use crate::platform::mail::MailFolder;

const MAILS_SHOWN: usize = 50;

#[derive(Serialize, ToSchema)]
pub struct DemoMail {
    id: String,
    to: String,
    subject: String,
    date: Date,
    text: String,
}

/// With no folder the route answers 404, so that every server has the same API.
pub fn routes(folder: Option<MailFolder>) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(list_demo_mails)).with_state(folder)
}

/// The latest 50 mails of the demo, newest first. Any other server answers 404.
#[utoipa::path(get, path = "/api/demo/mails", tag = "site", responses((status = OK, body = Reply<Vec<DemoMail>>)))]
async fn list_demo_mails(State(folder): State<Option<MailFolder>>) -> ApiResult<Vec<DemoMail>> {
    let folder = folder.ok_or_else(|| ErrorCode::NotFound.because("only the demo has a mailbox"))?;
    let messages = folder.read(MAILS_SHOWN).await.map_err(Error::internal)?;
    Ok(messages.iter().filter_map(|raw| parse(raw)).collect::<Vec<_>>().into())
}

fn parse(raw: &[u8]) -> Option<DemoMail> {
    let message = MessageParser::default().parse(raw)?;
    Some(DemoMail {
        id: message.message_id()?.to_owned(),
        to: message.to()?.first()?.address()?.to_owned(),
        subject: message.subject()?.to_owned(),
        date: Date(Timestamp(message.date()?.to_timestamp() * 1000)),
        text: message.body_text(0)?.replace("\r\n", "\n"),
    })
}
