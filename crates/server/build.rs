fn main() {
    // `sqlx::migrate!` cannot tell Cargo of a new file.
    println!("cargo:rerun-if-changed=migrations");
}
