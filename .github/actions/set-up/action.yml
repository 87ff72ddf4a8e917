name: Set up
description: Installs Rust, Node, the system's packages and npm's.

runs:
  using: composite
  steps:
    - run: rustup update stable --no-self-update
      shell: bash
    - uses: Swatinem/rust-cache@v2
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
    - run: node scripts/setup.js run
      shell: bash
