//! Failures go to standard error, one a line. Requests are not logged.

/// Each cause once: sqlx's errors already quote theirs.
pub fn failure(what: &str, error: impl Into<anyhow::Error>) {
    let mut causes: Vec<_> = error.into().chain().map(ToString::to_string).collect();
    causes.dedup_by(|cause, effect| effect.contains(cause.as_str()));
    eprintln!("{what}: {}", causes.join(": "));
}
