name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { platform: linux_amd64, runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { platform: linux_arm64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { platform: darwin_amd64, runner: macos-15-intel, target: x86_64-apple-darwin }
          - { platform: darwin_arm64, runner: macos-15, target: aarch64-apple-darwin }
          - { platform: windows_amd64, runner: windows-2025, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { platform: windows_arm64, runner: windows-11-arm, target: aarch64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/terraform-provider-polystack${{ matrix.suffix }}
      AWS_LC_SYS_NO_JITTER_ENTROPY: 1 # seed from the system, which takes no time at start
      AWS_LC_SYS_PREBUILT_NASM: 1
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" && rustup default 1.95
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >> "$GITHUB_ENV"
      - if: runner.os == 'Windows'
        run: echo "RUSTFLAGS=-C target-feature=+crt-static" >> "$GITHUB_ENV"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Check that it runs and has the tag's version
        run: test "$("$BINARY" --version)" = "terraform-provider-polystack ${GITHUB_REF_NAME#v}"
      - name: Check that it is static
        if: runner.os == 'Linux'
        run: file "$BINARY" | grep -E 'static(ally|-pie) linked'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: ${{ env.BINARY }}
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          path: binaries
      - name: Pack and sign
        env:
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
          GPG_PASSPHRASE: ${{ secrets.GPG_PASSPHRASE }}
        run: |
          gpg --batch --import <<< "$GPG_PRIVATE_KEY"
          key=$(gpg --list-secret-keys --with-colons | awk -F: '$1 == "fpr" { print $10; exit }')
          python3 -m tools.release --key "$key" --tag "$GITHUB_REF_NAME" --binaries binaries
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/terraform-provider-polystack_*
      - name: Publish under the Go provider's name
        env:
          GH_TOKEN: ${{ secrets.STAND_IN_RELEASE_TOKEN }}
          GH_REPO: ${{ github.repository_owner }}/terraform-provider-openstack
        run: |
          gh release create "$GITHUB_REF_NAME" dist/terraform-provider-openstack_* \
            --notes "Built from $GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/tag/$GITHUB_REF_NAME"
