use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use clap::Parser;
use ipnet::IpNet;

use crate::operator::Command;
use crate::store::Location;

/// Accounts and a leaderboard of verified wins for Luzhanqi. Without a command, runs the server.
#[derive(Parser)]
#[command(version)]
pub struct Options {
    /// A SQLite file, or a postgres:// address that any number of servers may share
    #[arg(long, global = true, env = "LUZHANQI_DATABASE", hide_env_values = true, default_value = "luzhanqi.db")]
    pub database: Location,

    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,

    /// The address or network of a proxy whose X-Forwarded-For is believed; may be repeated
    #[arg(long = "trusted-proxy", value_name = "NETWORK", value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,

    /// How many wins are checked at once; with 0, they are left to other servers
    #[arg(long, value_name = "COUNT", default_value_t = 1)]
    pub checkers: u8,

    /// Also serves the web app from this folder, with this server as its leaderboard
    #[arg(long, value_name = "FOLDER")]
    pub web: Option<PathBuf>,

    /// How players can reach the operator, such as an e-mail address; the app shows it under About
    #[arg(long, value_name = "TEXT")]
    pub contact: Option<String>,

    #[command(subcommand)]
    pub command: Option<Command>,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.parse::<IpAddr>().map(IpNet::from);
    text.parse().or_else(|_| single()).map_err(|_| "expected an address such as 127.0.0.1 or 10.0.0.0/8")
}
