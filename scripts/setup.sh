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

# Installs conda-forge's packages into a folder of the cache, unless it has the program: FOLDER PROGRAM PACKAGE...
from_conda_forge() {
  [ -x "$cache/$1/bin/$2" ] && return
  has micromamba &&
    micromamba create --yes --quiet --prefix "$cache/$1" --override-channels --channel conda-forge "${@:3}"
}

# Uses conda-forge's Rust with its wasm32 target, Trunk and wasm-opt.
use_conda_forge() {
  from_conda_forge toolchain trunk rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21.14 binaryen=121 ||
    give_up "install Rust 1.95 or later with rustup, then run: rustup target add wasm32-unknown-unknown"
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
  # Built here, so that Trunk need not download it.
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
  has node || { from_conda_forge node node nodejs=22 && export PATH="$PATH:$cache/node/bin"; } || true
  has npm || give_up "install Node.js 20.19 or later"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

apt_get() {
  local root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" -eq 0 ] || root=(sudo "${root[@]}")
  "${root[@]}" apt-get -qq "$@" >/dev/null
}

# Chromium, Firefox and WebKit, and a font for Chinese.
need_browsers() {
  local missing=()
  has chromium || has chromium-browser || has google-chrome || [ -n "${CHROMIUM:-}" ] || missing+=(chromium)
  if ! has apt-get; then
    [ ${#missing[@]} -eq 0 ] || give_up "install Chromium, or set CHROMIUM to the path of its program"
    return
  fi
  compgen -G "/var/lib/apt/lists/*Packages*" >/dev/null || apt_get update
  has firefox-esr || has firefox || missing+=(firefox-esr)
  has WebKitWebDriver || missing+=(webkit2gtk-driver)
  has Xvfb || missing+=(xvfb)
  [ -n "$(fc-list :lang=zh 2>/dev/null)" ] || missing+=(fonts-noto-cjk)
  # Not every system offers these: a library for Firefox 107, a quicker Chromium, and WPE WebKit, which in
  # Debian 12 is the engine of Safari 16.0.
  local package
  for package in libdbus-glib-1-2 chromium-headless-shell cog wpewebkit-driver; do
    dpkg -s "$package" >/dev/null 2>&1 || ! apt-cache show "$package" >/dev/null 2>&1 || missing+=("$package")
  done
  [ ${#missing[@]} -eq 0 ] && return
  apt_get update
  apt_get install -y "${missing[@]}"
}

# The oldest Firefox that the game runs on, wasm-opt and actionlint. Without micromamba, their checks are skipped.
need_checkers() {
  if [ -z "${OLD_FIREFOX:-}" ] && from_conda_forge old-firefox firefox firefox=107.0; then
    export OLD_FIREFOX="$cache/old-firefox/bin/firefox"
  fi
  has wasm-opt || from_conda_forge binaryen wasm-opt binaryen=121 || true
  has actionlint || from_conda_forge actionlint actionlint actionlint=1.7.12 || true
  export PATH="$PATH:$cache/binaryen/bin:$cache/actionlint/bin"
  has wasm-opt && has actionlint && [ -n "${OLD_FIREFOX:-}" ] && return
  echo "flag2048: some checks will be skipped: micromamba brings Firefox 107, wasm-opt and actionlint" >&2
}
