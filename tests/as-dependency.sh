#!/usr/bin/env bash
# Builds examples/play.rs outside the checkout, against the crate from a git URL and from `cargo package`.
set -euo pipefail
cd "$(dirname "$0")/.."
target=${CARGO_TARGET_DIR:-$PWD/target}
away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT

options="mode=flag&size=5&seed=7"
expected=$(cargo run --quiet --example play -- "$options")

cargo package --quiet --allow-dirty --no-verify
mkdir "$away/packaged" "$away/repository"
tar -xzf "$(ls -t "$target"/package/flag2048-*.crate | head -n 1)" -C "$away/packaged" --strip-components 1

# A repository of the working tree, so that changes are tested before they are committed.
git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -cf - -T - | tar -xf - -C "$away/repository"
git -C "$away/repository" init --quiet
git -C "$away/repository" add --all
git -C "$away/repository" -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit --quiet --message test

for source in "path = \"$away/packaged\"" "git = \"file://$away/repository\""; do
  mkdir -p "$away/user/src"
  cp examples/play.rs "$away/user/src/main.rs"
  printf '[package]\nname = "user"\nedition = "2024"\n[dependencies]\nflag2048 = { %s }\n' "$source" >"$away/user/Cargo.toml"
  result=$(cd "$away/user" && cargo run --quiet --target-dir "$target/as-dependency" -- "$options")
  diff <(echo "$expected") <(echo "$result")
  echo "ok: the crate plays as a dependency with ${source%% *}"
done

# The released features, natively and as WebAssembly.
for features in "" web; do
  cargo check --quiet --lib --no-default-features --features "$features"
  cargo check --quiet --lib --no-default-features --features "$features" --target wasm32-unknown-unknown
done
echo "ok: every released feature builds"
