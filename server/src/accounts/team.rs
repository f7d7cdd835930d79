//! Giving and taking the marketplace's own roles. The console and the command share it.

use anyhow::Context;
use encan_rules::{ClientId, Timestamp};
use encan_store::jobs::{self, Job};
use encan_store::{Transaction, name_of};

use super::actions::{self, LogEntry};
use super::bank_account::Appointment;
use super::clients::{self, Client, Update};
use super::{Action, Audience, Email, MailKind, MailRequest, MarketplaceRole, sessions, staff};
use crate::platform::error::{Error, ErrorCode, conflict};

/// For a client who is locked, after the administrators. `by` is `None` for the operator's command.
pub(super) async fn set_role(
    tx: &mut Transaction,
    client: &Client,
    role: Option<MarketplaceRole>,
    by: Option<ClientId>,
    now: Timestamp,
) -> Result<(), Error> {
    let account = client.account()?;
    if role == account.marketplace_role {
        return Ok(());
    }
    let administrators = clients::lock_administrators(tx).await?;
    // He may have lost his own role while he waited for the lock.
    if by.is_some_and(|by| !administrators.contains(&by)) {
        return Err(super::for_administrators_only());
    }
    if administrators == [client.id] {
        return Err(ErrorCode::LastOfRole.because("this is the last administrator; make another first"));
    }
    if role.is_some() && (account.blacklisted || !account.email_validated) {
        return Err(conflict("a role needs an account that is validated and not blacklisted"));
    }
    clients::update(tx, client.id, Update::MarketplaceRole(role)).await?;
    if role == Some(MarketplaceRole::Administrator) {
        let appointment = Appointment::new(tx, by, now).await?;
        clients::update(tx, client.id, Update::Appointment(appointment)).await?;
    } else if account.is_admin() {
        // He has seen their links.
        staff::remove_sent_by(tx, client.id).await?;
    }
    announce(tx, client, role, by, now).await
}

async fn announce(
    tx: &mut Transaction,
    client: &Client,
    role: Option<MarketplaceRole>,
    by: Option<ClientId>,
    now: Timestamp,
) -> Result<(), Error> {
    let (action, kind) = match role {
        Some(_) => (Action::MarketplaceRoleGranted, MailKind::TeamMemberAdded),
        None => (Action::MarketplaceRoleRevoked, MailKind::TeamMemberRemoved),
    };
    let mut line = LogEntry::new(by.unwrap_or(client.id), action);
    let source = by.is_none().then(|| "encan admin".to_owned());
    line.client(client.id).detail(role.map(name_of).transpose()?.or(source).unwrap_or_default());
    actions::append(tx, &[line], now).await?;

    let is_told_with_the_others = role == Some(MarketplaceRole::Administrator);
    let audiences =
        [Some(Audience::Administrators), (!is_told_with_the_others).then_some(Audience::Client(client.id))];
    let mail = |to| MailRequest::new(to, kind).naming(client.email()).due_at(now);
    Ok(jobs::enqueue(tx, &audiences.into_iter().flatten().map(mail).collect::<Vec<_>>(), now).await?)
}

/// For the operator's commands.
pub(super) async fn lock_by_email(
    tx: &mut Transaction,
    email: &Email,
    now: Timestamp,
) -> anyhow::Result<Client> {
    let unknown = || format!("{} has no account", email.as_str());
    let client = clients::find_by_email(&mut **tx, email.as_str()).await?.with_context(unknown)?;
    clients::lock(tx, client.id, now).await?.with_context(unknown)
}

/// What `encan admin revoke` does. It also ends his sessions.
pub async fn revoke(tx: &mut Transaction, email: &Email, now: Timestamp) -> anyhow::Result<()> {
    clients::lock_administrators(tx).await?;
    let client = lock_by_email(tx, email, now).await?;
    let has_role = client.account()?.marketplace_role.is_some();
    anyhow::ensure!(has_role, "{} is neither an administrator nor a moderator", email.as_str());
    set_role(tx, &client, None, None, now).await?;
    sessions::revoke_all(tx, client.id, None, now).await?;
    Ok(())
}
