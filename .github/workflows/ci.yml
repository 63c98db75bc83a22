name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - uses: actions/setup-node@v6
        with: { node-version: 26 }
      - name: Let the loader's tests mount folders of their own
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/test --all

  package:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - if: github.ref_type == 'tag'
        run: scripts/package "${GITHUB_REF_NAME#v}" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$GITHUB_REPOSITORY_OWNER"
      - if: github.ref_type != 'tag'
        run: scripts/package
      - run: scripts/package-check
      - uses: actions/upload-artifact@v7
        with: { name: dist, path: "dist/*.*" }
      - uses: actions/upload-artifact@v7
        with: { name: portable, path: target/portable }

  platforms:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04-arm, macos-26, macos-26-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25 }
      - uses: actions/download-artifact@v8
        with: { name: portable, path: target/portable }
      - run: java --enable-native-access=ALL-UNNAMED clojure.main -m magnetite.portable
        env: { CLASSPATH: "target/portable/*" }

  musl:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with: { name: portable, path: target/portable }
      - run: >
          docker run --rm --volume "$PWD:/magnetite" --workdir /magnetite eclipse-temurin:25-jdk-alpine
          java --enable-native-access=ALL-UNNAMED -cp 'target/portable/*' clojure.main -m magnetite.portable

  release:
    if: github.ref_type == 'tag'
    needs: [test, platforms, musl]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: { name: dist, path: dist }
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag
        env: { GH_TOKEN: "${{ github.token }}" }
