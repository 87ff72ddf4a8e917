//! Argon2id, off the async workers and on at most half of the cores.

use std::sync::Arc;
use std::thread;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{self, PasswordHasher, PasswordVerifier};
use icu_normalizer::ComposingNormalizerBorrowed;
use tokio::sync::Semaphore;

pub struct Passwords {
    turns: Arc<Semaphore>,
}

impl Passwords {
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self { turns: Arc::new(Semaphore::new(cores.div_ceil(2))) }
    }

    pub async fn hash(&self, password: &str) -> anyhow::Result<String> {
        self.in_turn(password, |password| Ok(Argon2::default().hash_password(password)?.to_string())).await
    }

    pub async fn matches(&self, password: &str, hash: &str) -> anyhow::Result<bool> {
        let hash = PasswordHash::new(hash)?;
        self.in_turn(password, move |password| match Argon2::default().verify_password(password, &hash) {
            Err(password_hash::Error::PasswordInvalid) => Ok(false),
            verified => verified.map(|()| true),
        })
        .await
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&[u8]) -> password_hash::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        // Keyboards differ in how they encode the same password.
        let password = ComposingNormalizerBorrowed::new_nfkc().normalize(password).into_owned();
        let turn = self.turns.clone().acquire_owned().await?;
        let result = tokio::task::spawn_blocking(move || {
            // The thread keeps the turn, also when the caller has hung up.
            let _turn = turn;
            work(password.as_bytes())
        });
        Ok(result.await??)
    }
}
