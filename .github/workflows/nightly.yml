name: Nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  large:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        game: [doubledore, doodle-duel, dungeon-daycare, dark-cults]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Search the large scope
        run: npm start -- check "$GAME" --scope large --ci --junit reports/check.xml --traces reports/traces
        env:
          GAME: ${{ matrix.game }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: large-${{ matrix.game }}
          path: reports
