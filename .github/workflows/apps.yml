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

jobs:
  app:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          # The app needs a glibc as new as its builder's, so this is an old Ubuntu.
          - {system: linux, runner: ubuntu-22.04}
          - {system: windows, runner: windows-latest}
          - {system: macos, runner: macos-latest}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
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
