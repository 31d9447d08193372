#!/usr/bin/env bash
# Installs the Rust version that the workflow names. Each xtask command adds the components and
# targets that it needs.
set -euo pipefail
rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
rustc --version
