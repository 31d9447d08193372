name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The Rust version is pinned, because the runners update theirs every few weeks and a newer
  # Clippy's warnings would fail the check.
  RUSTUP_TOOLCHAIN: "1.95.0"
  # With the site's address built in, the apps share links instead of bare share codes. Set the SITE
  # variable if the site has its own domain.
  TILTWING_SITE: >-
    ${{ vars.SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # Chrome is used because AppArmor blocks the sandbox of the runner's `chromium`, but has a
      # profile that allows Chrome's sandbox.
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v5
      - run: .github/scripts/install-rust.sh
      - run: .github/scripts/install-android-sdk.sh
      - name: Run the default, platform and release steps
        run: .ci/run --all
      - run: cargo xtask aab
      - uses: actions/upload-artifact@v4
        with:
          name: tiltwing-apk
          path: target/tiltwing.apk
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: tiltwing-aab
          path: target/tiltwing.aab
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: release-ios
          path: target/tiltwing.ipa
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: rig
          path: |
            target/rig/*/*.png
            target/rig/*/*.log
            target/browser/*.png

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: .github/scripts/install-rust.sh
      - run: cargo xtask web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - id: deployment
        uses: actions/deploy-pages@v4

  android-emulator:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: tiltwing-apk
      - name: Let the emulator use the processor's virtualisation
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          profile: pixel_6
          script: .github/scripts/android-emulator.sh tiltwing.apk results
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: android-emulator
          path: results

  ios-simulator:
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: .github/scripts/install-rust.sh
      - run: .github/scripts/ios-simulator.sh results
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: ios-simulator
          path: results

  desktop:
    if: startsWith(github.ref, 'refs/tags/')
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, name: linux-x86_64 }
          - { runner: macos-26, name: macos-arm64 }
          - { runner: windows-2025, name: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    env:
      ARCHIVE: tiltwing-${{ matrix.name }}
      # Link the C runtime statically, so that players on Windows need not install the Visual C++
      # runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep line endings as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: .github/scripts/install-rust.sh
      - name: Build the game and have it win Classic
        run: cargo xtask play fly classic --pilot ace | grep '"outcome":"won"'
      - name: Pack it
        run: |
          mkdir "$ARCHIVE" packed
          cp README.md LICENSE-* assets/notices.txt "$ARCHIVE"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/tiltwing.exe "$ARCHIVE"
            7z a "packed/$ARCHIVE.zip" "$ARCHIVE"
          else
            cp target/release/tiltwing "$ARCHIVE"
            tar -czf "packed/$ARCHIVE.tar.gz" "$ARCHIVE"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: packed
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, desktop]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - run: .github/scripts/install-rust.sh
      - run: .github/scripts/install-android-sdk.sh
      - name: Build the APKs and the App Bundle with the release key
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          TILTWING_KEYSTORE: ${{ runner.temp }}/release.p12
          TILTWING_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          # There is no fallback to a temporary key, because players could never update an app that
          # was signed with it.
          : "${KEYSTORE_BASE64:?set the secret ANDROID_KEYSTORE_BASE64}"
          base64 --decode <<< "$KEYSTORE_BASE64" > "$TILTWING_KEYSTORE"
          cargo xtask apk
          cargo xtask aab
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
          path: builds
      - name: Attach every build to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" target/tiltwing*.apk target/tiltwing.aab builds/* --clobber
