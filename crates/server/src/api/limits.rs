//! Rate limits. Each server keeps its own, in memory.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZero;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use ipnet::IpNet;

use super::Refusal;
use crate::store::AccountId;

pub struct Limits {
    pub(super) trusted_proxies: Vec<IpNet>,
    pub(super) sign_ups: Limit<IpAddr>,
    pub(super) sign_ins: Limit<IpAddr>,
    pub(super) sign_ins_by_name: Limit<String>,
    pub(super) submissions: Limit<IpAddr>,
    pub(super) submissions_by_account: Limit<AccountId>,
    pub(super) reports: Limit<IpAddr>,
}

impl Limits {
    pub fn new(trusted_proxies: Vec<IpNet>) -> Self {
        Self {
            trusted_proxies,
            // A whole classroom, or a mobile network's customers, may share one address.
            sign_ups: Limit::new(Quota::per_hour, 40),
            sign_ins: Limit::new(Quota::per_hour, 60),
            // More than one address may spend, so that a single stranger cannot lock a player out.
            sign_ins_by_name: Limit::new(Quota::per_hour, 90),
            submissions: Limit::new(Quota::per_minute, 1200),
            submissions_by_account: Limit::new(Quota::per_minute, 300),
            reports: Limit::new(Quota::per_hour, 20),
        }
    }

    pub fn forget_idle(&self) {
        [&self.sign_ups, &self.sign_ins, &self.submissions, &self.reports].into_iter().for_each(Limit::forget_idle);
        self.sign_ins_by_name.forget_idle();
        self.submissions_by_account.forget_idle();
    }
}

pub struct Limit<Key: Clone + Eq + Hash>(DefaultKeyedRateLimiter<Key>);

impl<Key: Clone + Eq + Hash> Limit<Key> {
    fn new(per: fn(NonZero<u32>) -> Quota, count: u32) -> Self {
        Self(DefaultKeyedRateLimiter::keyed(per(NonZero::new(count).expect("every limit allows something"))))
    }

    pub fn spend(&self, key: &Key) -> Result<(), Refusal> {
        self.0.check_key(key).map_err(|until| {
            Refusal::too_many("too many requests: try again later", until.wait_time_from(self.0.clock().now()))
        })
    }

    fn forget_idle(&self) {
        self.0.retain_recent();
        self.0.shrink_to_fit();
    }
}
