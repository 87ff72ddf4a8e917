//! The migrations, built into the program. sqlx records which have run, and refuses a database from a newer version.

use std::pin::Pin;

use sqlx::AnyConnection;
use sqlx::error::BoxDynError;
use sqlx::migrate::{MigrateError, Migration, MigrationSource, MigrationType, Migrator};

/// Numbered from one. Add to the end, and never change one that was released.
const MIGRATIONS: [(&str, &str); 1] = [("initial", include_str!("../../migrations/0001_initial.sql"))];

pub async fn migrate(connection: &mut AnyConnection) -> Result<(), MigrateError> {
    Migrator::new(BuiltIn).await?.run(connection).await
}

#[derive(Debug)]
struct BuiltIn;

impl MigrationSource<'static> for BuiltIn {
    fn resolve(self) -> Pin<Box<dyn Future<Output = Result<Vec<Migration>, BoxDynError>> + Send>> {
        let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into(), false)
        };
        Box::pin(async move { Ok((1..).zip(MIGRATIONS).map(migration).collect()) })
    }
}
