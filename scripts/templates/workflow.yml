name: Rules
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      # After an edit that is meant to change play, run `npx rules-lawyer check --update-ledger` and commit the ledger.
      - run: npx --no rules-lawyer check --ci
      # A pull request is checked out merged into its target, so its first parent is the target.
      - if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        run: npx --no rules-lawyer diff --base HEAD^1
