//! The operator's commands. They work on the database, whether or not a server runs.

use std::io::{self, Write};

use anyhow::Context;
use luzhanqi_online::Name;

use crate::store::{Account, Location, Store};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Lists the reported names, the most reported first
    Reports,
    /// Forgets the reports about a name
    Dismiss { name: Name },
    /// Deletes an account and all its data
    Remove { name: Name },
}

pub async fn run(database: &Location, command: Command) -> anyhow::Result<()> {
    let store = Store::open(database).await?;
    match command {
        Command::Reports => {
            for (times, name) in store.reports().await? {
                writeln!(io::stdout(), "{times}\t{name}")?;
            }
        }
        Command::Dismiss { name } => {
            store.dismiss_reports(account(&store, &name).await?.id).await?;
            println!("Dismissed the reports about {name}");
        }
        Command::Remove { name } => {
            store.delete_account(account(&store, &name).await?.id).await?;
            println!("Removed {name}");
        }
    }
    Ok(())
}

async fn account(store: &Store, name: &Name) -> anyhow::Result<Account> {
    store.account_named(name).await?.with_context(|| format!("no account is named '{name}'"))
}
