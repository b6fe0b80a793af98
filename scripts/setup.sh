# Finds or installs the project's tools. The other scripts source this file; it runs nothing itself.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
cache="${XDG_CACHE_HOME:-$HOME/.cache}/flag2048"
export PATH="$PATH:$cache/tools/bin"

has() { command -v "$1" >/dev/null 2>&1; }

give_up() {
  echo "flag2048: $*" >&2
  exit 1
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

# Uses conda-forge's Rust with its wasm32 target, Trunk and wasm-opt.
use_conda_forge() {
  if [ ! -x "$cache/toolchain/bin/trunk" ]; then
    has micromamba ||
      give_up "install Rust 1.95 or later with rustup, then run: rustup target add wasm32-unknown-unknown"
    micromamba create --yes --quiet --prefix "$cache/toolchain" --override-channels --channel conda-forge \
      rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21.14 binaryen=121
  fi
  export PATH="$cache/toolchain/bin:$PATH"
}

# Rust with the wasm32 target, Trunk, and the wasm-bindgen that matches Cargo.lock.
need_rust() {
  # What is installed comes first. rustup can add the target, but not Trunk, which takes minutes to
  # build and then has to download wasm-opt. So with Trunk missing, micromamba is the better way.
  if has trunk && has_wasm_target; then
    :
  elif [ -x "$cache/toolchain/bin/trunk" ] || { has micromamba && ! has trunk; }; then
    use_conda_forge
  elif has_wasm_target || { has rustup && rustup target add wasm32-unknown-unknown; }; then
    has trunk || cargo install --locked trunk --version 0.21.14 --root "$cache/tools"
  else
    use_conda_forge
  fi
  # Trunk would download this, but building it also works behind a package cache.
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)".*/\1/p')
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    cargo install --debug wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$cache/tools"
    export PATH="$cache/tools/bin:$PATH"
  fi
}

need_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  rustup component add clippy rustfmt || give_up "install clippy and rustfmt"
}

need_node() {
  if ! has node && has micromamba; then
    [ -x "$cache/node/bin/node" ] ||
      micromamba create --yes --quiet --prefix "$cache/node" --override-channels --channel conda-forge nodejs=22
    export PATH="$PATH:$cache/node/bin"
  fi
  has npm || give_up "install Node.js 20.19 or later"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# Chromium, Firefox and WebKit, and a font for Chinese.
need_browsers() {
  local missing=()
  has chromium || has chromium-browser || has google-chrome || [ -n "${CHROMIUM:-}" ] || missing+=(chromium)
  if has apt-get; then
    has firefox-esr || has firefox || missing+=(firefox-esr)
    has WebKitWebDriver || missing+=(webkit2gtk-driver)
    has Xvfb || missing+=(xvfb)
    [ -n "$(fc-list :lang=zh 2>/dev/null)" ] || missing+=(fonts-noto-cjk)
  fi
  [ ${#missing[@]} -eq 0 ] && return
  has apt-get || give_up "install Chromium, or set CHROMIUM to the path of its program"
  local root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" -eq 0 ] || root=(sudo "${root[@]}")
  "${root[@]}" apt-get update -qq
  "${root[@]}" apt-get install -y -qq "${missing[@]}" >/dev/null
}
