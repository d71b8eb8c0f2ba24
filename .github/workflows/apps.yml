name: Apps

on:
  push:
    tags: ["*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux app needs a C library as new as its builder's, so that one is old.
        system: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Build the app and use it
        run: .ci/try-app
        shell: bash
        env:
          PYTHON: python
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: apps
          merge-multiple: true
      - name: Attach the apps to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes ""
          gh release upload "$GITHUB_REF_NAME" apps/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
