name: Tools
description: What the scripts cannot install by themselves on Ubuntu.

runs:
  using: composite
  steps:
    - uses: actions/setup-java@v5
      with: { distribution: temurin, java-version: 25 }
    # MXNet needs the first. The last is the default.
    - uses: actions/setup-python@v6
      with:
        python-version: |
          3.11
          3.15
    - uses: mamba-org/setup-micromamba@v2
    - run: rustup toolchain install 1.100 --component clippy,rustfmt && rustup default 1.100
      shell: bash
