//! Accounts and their tokens.

use luzhanqi_online::{Name, TOKEN_LIFETIME};
use sqlx::{query, query_as, query_scalar};

use super::{Store, standings};
use crate::clock;
use crate::digest::digest;

pub type AccountId = i64;

pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub password_hash: String,
}

impl Store {
    /// `None` if the name, or one that is drawn like it, is taken.
    pub async fn create_account(&self, name: &Name, password_hash: &str) -> sqlx::Result<Option<AccountId>> {
        // Random, as the two databases have no common way to count up.
        let id: AccountId = rand::random();
        let insert = query(
            "INSERT INTO accounts (id, name, name_key, name_look, password_hash) SELECT $1, $2, $3, $4, $5
             WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE name_key = $3 OR name_look = $4)",
        );
        let insert = insert.bind(id).bind(name.as_str()).bind(name.key()).bind(name.look()).bind(password_hash);
        Ok((self.write_once(insert).await? > 0).then_some(id))
    }

    /// The exact spelling comes first, so that twins from before looks were compared each find their own account.
    pub async fn account_named(&self, name: &Name) -> sqlx::Result<Option<Account>> {
        let select = query_as(
            "SELECT id, name, password_hash FROM accounts WHERE name_key = $1 OR name_look = $2
             ORDER BY name_key = $1 DESC, id LIMIT 1",
        );
        let row = select.bind(name.key()).bind(name.look()).fetch_optional(&self.readers).await?;
        Ok(row.map(|(id, name, password_hash)| Account { id, name, password_hash }))
    }

    pub async fn password_hash(&self, account: AccountId) -> sqlx::Result<Option<String>> {
        let select = query_scalar("SELECT password_hash FROM accounts WHERE id = $1");
        select.bind(account).fetch_optional(&self.readers).await
    }

    /// Revokes every token but one, since the old password may have got out.
    pub async fn replace_password(&self, account: AccountId, hash: &str, kept_token: &str) -> sqlx::Result<()> {
        let mut transaction = self.write().await?;
        let update = query("UPDATE accounts SET password_hash = $1 WHERE id = $2");
        update.bind(hash).bind(account).execute(&mut *transaction).await?;
        let revoke = query("DELETE FROM tokens WHERE account = $1 AND digest <> $2");
        revoke.bind(account).bind(digest(kept_token)).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    /// For the accounts that an earlier version made. SQL cannot work a look out.
    pub(super) async fn fill_in_looks(&self) -> anyhow::Result<()> {
        loop {
            let select = query_as("SELECT id, name FROM accounts WHERE name_look IS NULL LIMIT 1000");
            let accounts: Vec<(AccountId, String)> = select.fetch_all(&self.readers).await?;
            if accounts.is_empty() {
                return Ok(());
            }
            let mut transaction = self.write().await?;
            for (id, name) in accounts {
                let update = query("UPDATE accounts SET name_look = $1 WHERE id = $2");
                update.bind(name.parse::<Name>()?.look()).bind(id).execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
        }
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
        let expires_at = clock::now() + TOKEN_LIFETIME.as_secs().cast_signed();
        self.write_once(insert.bind(digest(&token)).bind(account).bind(expires_at)).await?;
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
