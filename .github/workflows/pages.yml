name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

env:
  BURBLE_CACHE: ${{ github.workspace }}/.cache/burble

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Keep Pyodide and the corpora between runs
        uses: actions/cache@v6
        with:
          path: .cache
          key: parts-${{ hashFiles('web/package-lock.json', 'build/locks/*', 'build/burble_build/demo/voices.toml') }}
          restore-keys: parts-
      - name: Keep the Wikipedia voice until the code that trains it changes
        id: wikipedia
        uses: actions/cache/restore@v6
        with:
          path: models
          key: wikipedia-${{ hashFiles('Makefile', 'py/**/*.py', 'build/burble_build/sources/**/*.py') }}
      - id: train
        if: steps.wikipedia.outputs.cache-hit != 'true'
        run: make wikipedia
        continue-on-error: true # the site then has the small default Wikipedia voice
        timeout-minutes: 45
      - if: steps.train.outcome == 'success'
        uses: actions/cache/save@v6
        with:
          path: models
          key: ${{ steps.wikipedia.outputs.cache-primary-key }}
      - if: steps.train.outcome == 'failure'
        run: echo "::warning::make wikipedia failed, so the site has the small Wikipedia voice."
      - run: make site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
