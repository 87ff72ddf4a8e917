//! Rate limits. Each server keeps its own, in memory.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZero;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use ipnet::IpNet;

use crate::store::AccountId;

pub struct Limits {
    pub trusted_proxies: Vec<IpNet>,
    pub sign_ups: Limit<IpAddr>,
    pub submissions: Limit<IpAddr>,
    pub submissions_by_account: Limit<AccountId>,
    pub verdict_queries: Limit<AccountId>,
    pub reports: Limit<IpAddr>,
    sign_ins: Limit<IpAddr>,
    reserved_sign_ins: Limit<(IpAddr, AccountId)>,
    shared_sign_ins: Limit<AccountId>,
}

pub struct Exceeded {
    pub retry_after: Duration,
}

impl Limits {
    pub fn new(trusted_proxies: Vec<IpNet>) -> Self {
        Self {
            trusted_proxies,
            // A whole classroom, or a mobile network's customers, may share one address.
            sign_ups: Limit::new(Quota::per_hour, 100),
            submissions: Limit::new(Quota::per_minute, 1200),
            submissions_by_account: Limit::new(Quota::per_minute, 300),
            verdict_queries: Limit::new(Quota::per_minute, 300),
            reports: Limit::new(Quota::per_hour, 20),
            sign_ins: Limit::new(Quota::per_hour, 200),
            reserved_sign_ins: Limit::new(Quota::per_hour, 5),
            shared_sign_ins: Limit::new(Quota::per_hour, 30),
        }
    }

    /// A few tries at an account are reserved for each address, so that strangers who use up the shared ones lock out
    /// only themselves.
    pub fn spend_sign_in(&self, network: IpAddr, account: AccountId) -> Result<(), Exceeded> {
        self.sign_ins.spend(&network)?;
        self.reserved_sign_ins.spend(&(network, account)).or_else(|_| self.shared_sign_ins.spend(&account))
    }

    pub fn forget_idle(&self) {
        [&self.sign_ups, &self.sign_ins, &self.submissions, &self.reports].into_iter().for_each(Limit::forget_idle);
        [&self.submissions_by_account, &self.verdict_queries, &self.shared_sign_ins]
            .into_iter()
            .for_each(Limit::forget_idle);
        self.reserved_sign_ins.forget_idle();
    }
}

pub struct Limit<Key: Clone + Eq + Hash>(DefaultKeyedRateLimiter<Key>);

impl<Key: Clone + Eq + Hash> Limit<Key> {
    fn new(per: fn(NonZero<u32>) -> Quota, count: u32) -> Self {
        Self(DefaultKeyedRateLimiter::keyed(per(NonZero::new(count).expect("every limit allows something"))))
    }

    pub fn spend(&self, key: &Key) -> Result<(), Exceeded> {
        self.0.check_key(key).map_err(|until| Exceeded { retry_after: until.wait_time_from(self.0.clock().now()) })
    }

    fn forget_idle(&self) {
        self.0.retain_recent();
        self.0.shrink_to_fit();
    }
}
