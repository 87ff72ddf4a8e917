//! Accounts and their tokens.

use luzhanqi_online::Name;
use sqlx::{query, query_as, query_scalar};

use super::{Store, standings};
use crate::clock::{self, DAY};
use crate::digest::digest;

const TOKEN_LIFETIME: i64 = 180 * DAY;

pub type AccountId = i64;

pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub password_hash: String,
}

impl Store {
    /// `None` if the name is taken.
    pub async fn create_account(&self, name: &Name, password_hash: &str) -> sqlx::Result<Option<AccountId>> {
        // Random, as the two databases have no common way to count up.
        let id: AccountId = rand::random();
        let insert = query(
            "INSERT INTO accounts (id, name, name_key, password_hash) VALUES ($1, $2, $3, $4)
             ON CONFLICT (name_key) DO NOTHING",
        );
        let created = self.write_once(insert.bind(id).bind(name.as_str()).bind(name.key()).bind(password_hash)).await?;
        Ok((created > 0).then_some(id))
    }

    pub async fn account_named(&self, name: &Name) -> sqlx::Result<Option<Account>> {
        let select = query_as("SELECT id, name, password_hash FROM accounts WHERE name_key = $1");
        let row = select.bind(name.key()).fetch_optional(&self.readers).await?;
        Ok(row.map(|(id, name, password_hash)| Account { id, name, password_hash }))
    }

    /// The schema deletes all that refers to the account.
    pub async fn delete_account(&self, account: AccountId) -> sqlx::Result<()> {
        let mut transaction = self.write().await?;
        standings::withdraw(&mut transaction, account).await?;
        query("DELETE FROM accounts WHERE id = $1").bind(account).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    pub async fn issue_token(&self, account: AccountId) -> sqlx::Result<String> {
        let token = hex::encode(rand::random::<[u8; 32]>());
        let insert = query("INSERT INTO tokens (digest, account, expires_at) VALUES ($1, $2, $3)");
        self.write_once(insert.bind(digest(&token)).bind(account).bind(clock::now() + TOKEN_LIFETIME)).await?;
        Ok(token)
    }

    pub async fn token_holder(&self, token: &str) -> sqlx::Result<Option<AccountId>> {
        let select = query_scalar("SELECT account FROM tokens WHERE digest = $1 AND expires_at > $2");
        select.bind(digest(token)).bind(clock::now()).fetch_optional(&self.readers).await
    }

    pub async fn revoke_token(&self, token: &str) -> sqlx::Result<()> {
        self.write_once(query("DELETE FROM tokens WHERE digest = $1").bind(digest(token))).await.map(drop)
    }
}
