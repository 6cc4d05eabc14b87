name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # The tests use Debian's packages, and install them as root. Ubuntu lacks some, such as firefox-esr.
    container:
      image: debian:12
      # Chromium's sandbox needs namespaces and shared memory, and something must reap ended processes.
      options: --privileged --init --shm-size=1g
    steps:
      - name: Install what the actions and the set-up need
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git procps python3 xz-utils
          git config --system --add safe.directory '*'
      - name: Allow user namespaces, as Debian does
        run: sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
      - uses: actions/checkout@v6
        with:
          # Some tests clone the repository.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # PowerShell, starship and a newer Node come from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # The runner's own HOME belongs to another user, and Firefox will not run as root there.
      - run: HOME=/root bash .ci/run

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm test

  installers:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows-and-macos]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y 7zip
      - run: npm run dist
      - uses: actions/upload-artifact@v7
        with:
          name: sidemind-${{ runner.os }}
          path: release/sidemind-*
          if-no-files-found: error
