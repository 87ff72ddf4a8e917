//! Rewrites the TypeScript that describes the backend. A test fails when it is out of date.

#[expect(clippy::disallowed_methods, reason = "this is a tool, and no part of the core")]
fn main() -> std::io::Result<()> {
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/generated/backend.ts"),
        luzhanqi_app::typescript(),
    )
}
