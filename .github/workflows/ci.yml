# Tests every change, publishes main's dist/ to Pages, and attaches the built files to each release.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # The version in scripts/tools, since a newer clippy brings new warnings.
      RUSTUP_TOOLCHAIN: "1.96"
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rust-src,rustfmt
      - name: Cache the tools and the downloaded crates
        uses: actions/cache@v5
        with:
          path: |
            ~/.cache/hanoi-tools
            ~/.cache/trunk
            ~/.cargo/registry
          key: tools-ubuntu-24.04-${{ hashFiles('scripts/tools', 'scripts/test-hosts', 'Cargo.lock') }}
          restore-keys: tools-ubuntu-24.04-
      # The tests prefer `chromium`, but the runner's chromedriver goes with its Chrome.
      - name: Test in the runner's Chrome
        run: |
          mkdir "$RUNNER_TEMP/bin"
          ln -s "$(command -v google-chrome)" "$RUNNER_TEMP/bin/chromium"
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - name: Test
        run: bash .ci/run
      # Packing runs scripts/build, so dist/ and the package hold the same files.
      - name: Build and pack
        run: |
          mkdir "$RUNNER_TEMP/release"
          npm pack --pack-destination "$RUNNER_TEMP/release"
          cp dist/hanoi.js dist/hanoi.html "$RUNNER_TEMP/release"
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: ${{ runner.temp }}/release
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - name: Attach the files
        run: gh release upload "$TAG" hanoi.js hanoi.html hanoi-tower-*.tgz --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
