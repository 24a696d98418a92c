# Checks every change. A version tag also gets a release with the packages, and
# publishes the studio if the repository has GitHub Pages turned on.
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
      - uses: actions/checkout@v7
      - run: .ci/run

  readme:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: ./configure --install-deps && make demo
      - run: ./configure --install-deps && make check

  packages:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    container:
      # The oldest system that the binaries must load on.
      image: debian:12
      # The throw-away roots mount /proc and /dev.
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 240
    steps:
      - name: Install git, which make dist needs for the checkout
        run: |
          apt-get update
          apt-get install -y --no-install-recommends git ca-certificates
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v7
      - run: ./configure --install-deps
      - run: tools/deps install plugins lint full roots arm windows wine deb web browser
      - run: make check-all
      - run: make release
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: build/dist

  release:
    if: github.ref_type == 'tag'
    needs: [check, readme, packages]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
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
    if: inputs.publish_studio || (github.ref_type == 'tag' && github.event.repository.has_pages)
    needs: check
    runs-on: ubuntu-latest
    container: debian:12
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v7
      - run: tools/deps install build web && make web
      - run: mkdir site && cp build/web/battlebg.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/deploy-pages@v5
