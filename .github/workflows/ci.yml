# Checks every change, and attaches the packages to the release of a version tag.
name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:
    inputs:
      publish_studio:
        description: Publish the studio with GitHub Pages
        type: boolean

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: make demo

  packages:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    steps:
      - name: Install git, which make dist needs for the checkout
        run: |
          apt-get update
          apt-get install -y --no-install-recommends git ca-certificates
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v4
      - run: ./configure --install-deps
      - run: tools/deps install plugins lint arm windows wine deb web
      - run: make check-all
      - run: make web && cp build/web/battlebg.html build/dist
      - name: Add the FFmpeg source that the binaries are built from
        run: cp "$(tools/fetch-ffmpeg 9.0)" build/dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: build/dist

  release:
    if: github.ref_type == 'tag'
    needs: [check, packages]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - name: Require the tag to be the version in the source
        run: test -f "battlebg-${GITHUB_REF_NAME#v}.tar.gz"
      - name: Attach the files
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*

  pages:
    if: inputs.publish_studio
    needs: check
    runs-on: ubuntu-latest
    container: debian:12
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v4
      - run: tools/deps install build web && make web
      - run: mkdir site && cp build/web/battlebg.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/deploy-pages@v4
