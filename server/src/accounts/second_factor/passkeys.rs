//! Passkeys (WebAuthn). A device keeps each with its account and checks its holder, so one logs in by itself.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ClientId, Timestamp};
use encan_store::{from_json, to_json};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;
use webauthn_rs::prelude::{
    Passkey, PasskeyRegistration, PublicKeyCredential, RegisterPublicKeyCredential, Uuid, Webauthn,
    WebauthnBuilder,
};

use super::FactorKind;
use super::table::{self, NewFactor};
use super::ticket::{Ticket, invalid_ticket};
use crate::accounts::attempts::Source;
use crate::accounts::{Account, AccountChange, Accounts, Action};
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::http::{ApiResult, Reply};
use crate::platform::secret;

#[derive(Serialize, ToSchema)]
pub struct PasskeyChallenge {
    /// For `PublicKeyCredential.parseRequestOptionsFromJSON`.
    #[schema(value_type = Object)]
    options: Value,
    /// To send back with the answer, within 15 minutes.
    ticket: String,
}

#[derive(Deserialize, ToSchema)]
pub struct PasskeyAnswer {
    ticket: String,
    /// As its `toJSON()` gives it.
    #[schema(value_type = Object)]
    credential: Box<PublicKeyCredential>,
}

fn wrong_passkey() -> Error {
    ErrorCode::WrongCode.because("this passkey is not one of the account's").about_field("passkey")
}

impl Accounts {
    fn relying_party(&self) -> Result<Webauthn, Error> {
        let unfit = || {
            conflict(
                "passkeys need a host name in server.public_url, such as localhost, and not an IP address",
            )
        };
        let origin = url::Url::parse(&self.public_url).map_err(|_| unfit())?;
        let builder = WebauthnBuilder::new(origin.domain().ok_or_else(unfit)?, &origin);
        builder.and_then(WebauthnBuilder::build).map_err(|_| unfit())
    }

    pub fn takes_passkeys(&self) -> bool {
        self.relying_party().is_ok()
    }

    /// Gives the options for `PublicKeyCredential.parseCreationOptionsFromJSON`.
    pub(super) async fn begin_passkey(
        &self,
        account: &Account,
        marketplace: &str,
    ) -> Result<(Value, PasskeyRegistration), Error> {
        let mut known = Vec::new();
        for factor in table::of_client(self.database.reader(), account.id).await? {
            if factor.kind == FactorKind::Passkey {
                known.push(from_json::<Passkey>(&factor.content)?.cred_id().clone());
            }
        }
        let handle = Uuid::from_u64_pair(0, account.id.0.unsigned_abs());
        let begun = self.relying_party()?.start_passkey_registration(
            handle,
            &account.email,
            &account.email,
            Some(known),
        );
        let (challenge, state) = begun.map_err(Error::internal)?;
        let mut options = json!(challenge.public_key);
        options["rp"]["name"] = marketplace.into();
        options["authenticatorSelection"]["residentKey"] = "required".into();
        options["authenticatorSelection"]["requireResidentKey"] = true.into();
        Ok((options, state))
    }

    pub(super) fn new_passkey(
        &self,
        state: &PasskeyRegistration,
        credential: &RegisterPublicKeyCredential,
    ) -> Result<NewFactor, Error> {
        let passkey = self.relying_party()?.finish_passkey_registration(credential, state);
        let passkey = passkey.map_err(|cause| Error::invalid("credential", cause))?;
        let (digest, content) = (secret::digest(passkey.cred_id()), to_json(&passkey)?);
        Ok(NewFactor { kind: FactorKind::Passkey, digest, content, last_proof: Timestamp(0) })
    }

    /// Gives the passkey's account, locked. It must be that of `only`, if that is given.
    pub(in crate::accounts) async fn check_passkey(
        self: &Arc<Self>,
        source: &Source,
        PasskeyAnswer { ticket, credential }: PasskeyAnswer,
        only: Option<ClientId>,
    ) -> Result<AccountChange, Error> {
        self.attempts.count_passkey(source)?;
        let (asked_at, Ticket::Challenge(state)) = self.open_ticket(&ticket)? else {
            return Err(invalid_ticket());
        };
        let factor =
            table::find_passkey(self.database.reader(), &secret::digest(credential.get_credential_id()))
                .await?;
        let factor = factor
            .filter(|factor| only.is_none_or(|only| only == factor.client))
            .ok_or_else(wrong_passkey)?;
        let (party, mut passkey) = (self.relying_party()?, from_json::<Passkey>(&factor.content)?);
        let check = move || {
            let result = party.finish_discoverable_authentication_v2(&credential, state, &passkey).ok()?;
            passkey.update_credential(&result).map(|_| passkey)
        };
        let checked = self.workers.run(check).await?;

        let mut change = self.change(factor.client).await?;
        let work = &mut change.work;
        if let Some(passkey) = checked
            && table::note_use(&mut work.tx, factor.id, &to_json(&passkey)?, asked_at, work.now).await?
        {
            return Ok(change);
        }
        change.work.log_access(&change.former()?, Action::LoginFailed, source);
        change.work.commit().await?;
        Err(wrong_passkey())
    }
}

/// A challenge for any passkey of this marketplace, to log in or to confirm a session. It serves once.
#[utoipa::path(get, path = "/api/v2/login/passkey-challenge", tag = "accounts",
    responses((status = OK, body = Reply<PasskeyChallenge>)))]
pub async fn passkey_challenge(State(accounts): State<Arc<Accounts>>) -> ApiResult<PasskeyChallenge> {
    let (challenge, state) =
        accounts.relying_party()?.start_discoverable_authentication().map_err(Error::internal)?;
    let ticket = accounts.seal_ticket(&Ticket::Challenge(state))?;
    Ok(PasskeyChallenge { options: json!(challenge.public_key), ticket }.into())
}
