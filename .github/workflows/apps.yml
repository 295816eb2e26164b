name: Apps

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: apps-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    name: Tests, ${{ matrix.runner }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Lint and test, in a real window too
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python build_tools/bootstrap.py test

  app:
    name: App, ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          # The app needs a glibc as new as its builder's, so it is built on Debian 12, whatever the runner has.
          - {system: linux, runner: ubuntu-latest, container: "python:3.11-bookworm"}
          - {system: windows, runner: windows-latest}
          - {system: macos-arm64, runner: macos-latest}
          - {system: macos-intel, runner: macos-15-intel}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends \
            xvfb xdotool libxcursor1 libxfixes3 libxi6 libxrandr2 libxss1
      - name: Build
        run: python build_tools/bootstrap.py bundle
      - name: Smoke-test the archive
        run: python -m build_tools.bundle.smoke dist/anachrony-*
      - uses: actions/upload-artifact@v6
        with:
          name: anachrony-${{ matrix.system }}
          path: dist/anachrony-*
          if-no-files-found: error
          compression-level: 0

  release:
    name: Release
    if: github.ref_type == 'tag'
    needs: [test, app]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: anachrony-*
          merge-multiple: true
          path: archives
      - name: Check that the tag is the version that was built
        run: ls archives/anachrony-"${TAG#v}"-*
      - name: Attach the archives
        run: |
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --title "Anachrony ${TAG#v}" --notes ""
          gh release upload "$TAG" archives/* --clobber
