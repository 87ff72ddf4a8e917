//! What a variant's search is asked, and what it answers.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// The search ends at the first limit that it meets, once it has looked at every action.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// A node is a position judged by the network.
    pub nodes: u64,
    pub depth: u32,
    pub deadline: Option<Instant>,
}

impl Limits {
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, depth: u32::MAX, deadline: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding<A> {
    pub best: A,
    /// The mover's chance of winning, from 0 to 1.
    pub chance: f32,
    pub depth: u32,
    pub nodes: u64,
}

/// How much of the limits a search has used.
pub(crate) struct Budget<'a> {
    pub limits: Limits,
    pub stop: &'a AtomicBool,
    pub nodes: u64,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, stop: &'a AtomicBool) -> Self {
        Self { limits, stop, nodes: 0 }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub fn is_spent(&self) -> bool {
        let is_late = self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        self.nodes >= self.limits.nodes || is_late || self.is_stopped()
    }
}
