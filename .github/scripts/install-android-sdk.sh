#!/usr/bin/env bash
# Points ANDROID_HOME at an SDK with one pinned platform and one pinned version of the build tools.
# The runner's own SDK changes from week to week, and its newest platform may be a beta.
set -euo pipefail
sdk=$RUNNER_TEMP/android-sdk
mkdir -p "$sdk"

cp -r "$ANDROID_HOME/licenses" "$sdk"
"$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" --sdk_root="$sdk" \
    'platforms;android-36' 'build-tools;36.0.0' < /dev/null
# Check the files, because sdkmanager skips a package whose licence is not accepted and still
# reports success.
ls "$sdk/platforms/android-36/android.jar" "$sdk/build-tools/36.0.0/aapt2"
echo "ANDROID_HOME=$sdk" >> "$GITHUB_ENV"
