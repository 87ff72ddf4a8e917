//! The server's paths. `docs/server.md` describes each.

pub const ACCOUNTS: &str = "/v1/accounts";
pub const OWN_ACCOUNT: &str = "/v1/accounts/me";
pub const OWN_PASSWORD: &str = "/v1/accounts/me/password";
pub const TOKENS: &str = "/v1/tokens";
pub const CURRENT_TOKEN: &str = "/v1/tokens/current";
pub const WINS: &str = "/v1/wins";
pub const VERDICTS: &str = "/v1/verdicts";
pub const LEADERBOARD: &str = "/v1/leaderboard";
pub const REPORTS: &str = "/v1/reports";
pub const ABOUT: &str = "/v1/about";
pub const HEALTH: &str = "/healthz";
