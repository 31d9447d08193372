name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: tiltwing-apk
          path: target/tiltwing.apk
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: rig
          path: |
            target/rig/*/*.png
            target/rig/*/*.log

  ios:
    # This image has Xcode 26. Later SDKs demand scenes, which the engine does not support.
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask ios --ipa
      - uses: actions/upload-artifact@v4
        with:
          name: tiltwing-ipa
          path: target/tiltwing.ipa

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Build the APK with the release key
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          TILTWING_KEYSTORE: ${{ runner.temp }}/release.p12
          TILTWING_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          # A throwaway key would stop players from ever updating, so there is no fallback.
          : "${KEYSTORE_BASE64:?set the secret ANDROID_KEYSTORE_BASE64}"
          base64 --decode <<< "$KEYSTORE_BASE64" > "$TILTWING_KEYSTORE"
          cargo xtask apk
      - name: Attach it to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" target/tiltwing.apk --clobber
