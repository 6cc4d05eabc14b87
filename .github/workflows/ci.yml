name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # As root, the set-up installs the system packages that it needs.
      - if: runner.os == 'Linux'
        run: |
          sudo git config --system --add safe.directory '*'
          sudo env "PATH=$PATH" CI=true bash .ci/run
      - if: runner.os != 'Linux'
        run: npm test

  installers:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y 7zip
      - run: npm run dist
      - uses: actions/upload-artifact@v4
        with:
          name: sidemind-${{ runner.os }}
          path: release/sidemind-*
          if-no-files-found: error
