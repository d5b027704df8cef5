name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: make downloads
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist/*.zip

  start:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest, launcher: exe }
          - { system: mac-apple, runner: macos-latest, launcher: command }
          - { system: mac-intel, runner: macos-15-intel, launcher: command }
          - { system: linux, runner: ubuntu-latest, launcher: sh }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - name: Bots play a game on it
        shell: bash
        env:
          LAUNCHER: ./Space Quest/Space Quest.${{ matrix.launcher }}
        run: |
          unzip -q space-quest-${{ matrix.system }}.zip
          "$LAUNCHER" serve --scenario classic --host 127.0.0.1 --no-browser --data data --links links.json > serve.log 2>&1 &
          until [ -f links.json ]; do kill -0 $!; sleep 1; done
          jq -r '.[]' links.json | tr -d '\r' | xargs "$LAUNCHER" bots
          kill $!

  publish:
    needs: start
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip --repo "$GITHUB_REPOSITORY" --draft
        env:
          GH_TOKEN: ${{ github.token }}
