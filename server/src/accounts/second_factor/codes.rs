//! Codes that people type: those of an authenticator app (RFC 6238), and recovery codes.

use std::time::Duration;

use encan_rules::{Millis, Timestamp};
use rand::seq::IndexedRandom;
use serde::Serialize;
use totp_rs::{Builder, Secret};
use utoipa::ToSchema;

use super::FactorKind;
use super::table::{self, NewFactor};
use crate::accounts::attempts::Source;
use crate::accounts::clients::Update;
use crate::accounts::{AccountChange, Accounts, Action, Audience, MailKind, MailRequest};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::qr_code;
use crate::platform::{secret, text};

const APP_CODE_DIGITS: usize = 6;
const STEP_SECONDS: u64 = 30;
const RECOVERY_CODES: usize = 10;
/// With no 0, O, 1 or I. Sixteen of them make 80 bits, which no digest gives away.
const RECOVERY_SIGNS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
/// After these the wait starts at 30 s, and doubles with each wrong code up to an hour and four minutes.
const FREE_TRIES: i64 = 5;
const MAX_DOUBLINGS: i64 = 7;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AppSetup {
    /// In Base32, to type into the app.
    secret: String,
    /// The `otpauth:` address that holds it.
    url: String,
    /// That address as a picture, in a `data:` address.
    qr_code: String,
}

impl AppSetup {
    pub fn of(secret: [u8; 20], marketplace: &str, email: &str) -> anyhow::Result<Self> {
        // A colon parts the two in the address.
        let builder =
            Builder::new().with_issuer(Some(marketplace.replace(':', " "))).with_account_name(email);
        let app = builder.with_secret(Secret::new_stack(secret)).build()?;
        let url = app.to_url()?;
        let qr_code = qr_code::picture(&url)?;
        Ok(Self { secret: app.secret().to_base32(), url, qr_code })
    }
}

/// As typed, with or without spaces and dashes.
fn tidy(code: &str) -> String {
    text::plain(code).chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase()
}

/// The start of the step whose code this is, among the present one and its two neighbours.
fn step_of(secret: [u8; 20], code: &str, now: Timestamp) -> Option<Timestamp> {
    let app =
        Builder::new().with_secret(Secret::new_stack(secret)).with_step_duration(STEP_SECONDS).with_skew(1);
    let step = app.build().ok()?.check(code, (now.0 / 1000).try_into().ok()?)?;
    Some(Timestamp((step * STEP_SECONDS * 1000).try_into().ok()?))
}

fn wrong_code() -> Error {
    ErrorCode::WrongCode.because("this code is wrong, or has been used").about_field("code")
}

impl Accounts {
    /// The code shows that the app has the secret and the right time.
    pub(super) fn new_app(&self, secret: [u8; 20], code: &str) -> Result<NewFactor, Error> {
        let step = step_of(secret, &tidy(code), self.clock.now()).ok_or_else(wrong_code)?;
        let content = self.ciphers.app_secrets.seal_json(&secret).map_err(Error::internal)?;
        Ok(NewFactor { kind: FactorKind::Totp, digest: secret::digest(secret), content, last_proof: step })
    }
}

impl AccountChange {
    /// Takes the place of any earlier ones. Only their digests are kept.
    pub(super) async fn new_recovery_codes(&mut self) -> sqlx::Result<Vec<String>> {
        table::remove_all(&mut self.work.tx, self.client.id, Some(FactorKind::RecoveryCode)).await?;
        let group = || {
            (0..4)
                .filter_map(|_| RECOVERY_SIGNS.choose(&mut rand::rng()))
                .map(|sign| char::from(*sign))
                .collect()
        };
        let codes: Vec<_> =
            (0..RECOVERY_CODES).map(|_| std::array::from_fn::<String, 4, _>(|_| group()).join("-")).collect();
        for code in &codes {
            let (kind, digest) = (FactorKind::RecoveryCode, secret::digest(tidy(code)));
            let factor = NewFactor { kind, digest, content: String::new(), last_proof: Timestamp(0) };
            table::insert(&mut self.work.tx, self.client.id, "", factor, self.work.now).await?;
        }
        Ok(codes)
    }

    /// A wrong code commits its count, which the database keeps so that more nodes or addresses give no more tries.
    /// Only somebody who has the password or a session gets this far, and he cannot hold up a passkey or a recovery code.
    pub(in crate::accounts) async fn check_code(
        mut self,
        source: &Source,
        code: &str,
    ) -> Result<Self, Error> {
        let (code, now, client) = (tidy(code), self.work.now, self.client.id);
        let is_from_app = code.len() == APP_CODE_DIGITS;
        if is_from_app {
            self.check_wait()?;
        } else {
            self.work.accounts.limits.password_checks.check(&client)?;
        }
        if self.spend(&code).await? {
            self.set(Update::WrongCodes(0, now)).await?;
            return Ok(self);
        }
        if is_from_app {
            let wrong_codes = self.client.wrong_codes + 1;
            self.set(Update::WrongCodes(wrong_codes, now)).await?;
            if wrong_codes == FREE_TRIES {
                self.work.mail(MailRequest::new(Audience::Client(client), MailKind::WrongCodes));
            }
        }
        self.work.log_access(&self.former()?, Action::LoginFailed, source);
        self.work.commit().await?;
        Err(wrong_code())
    }

    fn check_wait(&self) -> Result<(), Error> {
        let Ok(doublings) = u32::try_from((self.client.wrong_codes - FREE_TRIES).min(MAX_DOUBLINGS)) else {
            return Ok(());
        };
        let left = self.client.wrong_code_at + Millis::seconds(30 << doublings) - self.work.now;
        u64::try_from(left.0).map_or(Ok(()), |left| Err(Error::rate_limited(Duration::from_millis(left))))
    }

    /// Returns whether it was a good code, which then serves no more.
    async fn spend(&mut self, code: &str) -> Result<bool, Error> {
        let (work, digest) = (&mut self.work, secret::digest(code));
        for factor in table::of_client(&mut *work.tx, self.client.id).await? {
            if factor.kind == FactorKind::RecoveryCode && factor.digest == digest {
                table::remove(&mut work.tx, factor.id).await?;
                work.mail(MailRequest::new(Audience::Client(factor.client), MailKind::RecoveryCodeUsed));
                return Ok(true);
            }
            if factor.kind == FactorKind::Totp {
                let secret =
                    work.accounts.ciphers.app_secrets.open_json(&factor.content).map_err(Error::internal)?;
                if let Some(step) = step_of(secret, code, work.now) {
                    return Ok(
                        table::note_use(&mut work.tx, factor.id, &factor.content, step, work.now).await?
                    );
                }
            }
        }
        Ok(false)
    }
}
