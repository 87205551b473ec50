name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, display: xvfb-run -a, program: dist/linux-unpacked/lanedesk }
          - { os: windows-2022, display: '', program: dist/win-unpacked/Lanedesk.exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }

      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb cups poppler-utils zbar-tools
          # AppArmor would keep the tests' own CUPS server from its folder, and Chromium from its sandbox.
          sudo apparmor_parser --remove /etc/apparmor.d/usr.sbin.cupsd || true
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - run: npm run build
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - run: npm run dist
      - run: ${{ matrix.display }} node scripts/try-installed.mjs ${{ matrix.program }}

      - uses: actions/upload-artifact@v4
        with:
          name: lanedesk-${{ runner.os }}
          path: |
            dist/*.exe
            dist/*.deb
            dist/*.tar.gz
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ runner.os }}
          path: test-results
