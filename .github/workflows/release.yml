# For a tag such as v0.2.0: the ready-made programs as a release, and the site on GitHub Pages.
# Run by hand, it builds them all and publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown && rustup default stable
      - run: scripts/site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: output/site
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: output/site

  programs:
    needs: site
    strategy:
      matrix:
        include:
          # The oldest Ubuntu on offer, since a program runs only on a C library as new as its builder's.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: output/site
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" && rustup default stable
      - run: scripts/dist
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.target }}
          path: |
            output/dist/*.tar.gz
            output/dist/*.zip
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: programs
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: program-*
          merge-multiple: true
          path: downloads
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: pennyclip-site
      - run: |
          cp pennyclip-site/pennyclip.html downloads/
          zip -qr downloads/pennyclip-site.zip pennyclip-site
          gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    if: github.event_name == 'push'
    needs: programs
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
