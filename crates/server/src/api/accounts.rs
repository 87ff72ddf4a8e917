use axum::Json;
use axum::http::StatusCode;
use luzhanqi_online::{Credentials, Grant, Name, OnlineError, PASSWORD_LENGTHS, PasswordChange};

use super::caller::Caller;
use super::{Body, Refusal, State};

pub async fn sign_up(server: State, caller: Caller, body: Body<Credentials>) -> Result<Json<Grant>, Refusal> {
    let Json(Credentials { name, password }) = body?;
    let name: Name = name.parse()?;
    check_length(&password)?;
    // Before the limit, so that a class's search for free names does not use it up.
    if server.store.account_named(&name).await?.is_some() {
        return Err(OnlineError::NameTaken.into());
    }
    server.limits.sign_ups.spend(&caller.network)?;
    let password_hash = server.passwords.hash(&password).await?;
    let account = server.store.create_account(&name, &password_hash).await?.ok_or(OnlineError::NameTaken)?;
    Ok(Json(Grant { token: server.store.issue_token(account).await?, name }))
}

pub async fn sign_in(server: State, caller: Caller, body: Body<Credentials>) -> Result<Json<Grant>, Refusal> {
    let Json(Credentials { name, password }) = body?;
    let name: Name = name.parse()?;
    // Names are public, so a quick answer for an unknown one gives nothing away.
    let account = server.store.account_named(&name).await?.ok_or(OnlineError::WrongCredentials)?;
    server.limits.spend_sign_in(caller.network, account.id)?;
    if !server.passwords.matches(&password, &account.password_hash).await? {
        return Err(OnlineError::WrongCredentials.into());
    }
    Ok(Json(Grant { token: server.store.issue_token(account.id).await?, name: account.name.parse()? }))
}

/// A token alone will not do, or whoever borrowed the phone could take the account.
pub async fn change_password(server: State, caller: Caller, body: Body<PasswordChange>) -> Result<StatusCode, Refusal> {
    let (account, token) = caller.signed_in(&server.store).await?;
    let Json(PasswordChange { current, new }) = body?;
    check_length(&new)?;
    server.limits.spend_sign_in(caller.network, account)?;
    let old_hash = server.store.password_hash(account).await?.ok_or(OnlineError::SignedOut)?;
    if !server.passwords.matches(&current, &old_hash).await? {
        return Err(OnlineError::WrongCredentials.into());
    }
    server.store.replace_password(account, &server.passwords.hash(&new).await?, token).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn sign_out(server: State, caller: Caller) -> Result<StatusCode, Refusal> {
    let (_, token) = caller.signed_in(&server.store).await?;
    server.store.revoke_token(token).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn delete(server: State, caller: Caller) -> Result<StatusCode, Refusal> {
    let (account, _) = caller.signed_in(&server.store).await?;
    server.store.delete_account(account).await?;
    server.boards.forget_all();
    Ok(StatusCode::NO_CONTENT)
}

fn check_length(password: &str) -> Result<(), OnlineError> {
    if PASSWORD_LENGTHS.contains(&password.chars().count()) { Ok(()) } else { Err(OnlineError::WeakPassword) }
}
