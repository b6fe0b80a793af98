# Publishes the game to GitHub Pages. Turn it on once: Settings > Pages > Source > GitHub Actions.
name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Keep Trunk and wasm-bindgen between runs
        uses: actions/cache@v6
        with:
          path: ~/.cache/flag2048
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
          restore-keys: tools-${{ runner.os }}-
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
          rustup default 1.95
      - name: Test
        run: cargo test --locked
      - name: Build
        run: scripts/package
        env:
          # Used unless www/index.html sets `public-url`.
          PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
