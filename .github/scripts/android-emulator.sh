#!/usr/bin/env bash
# Starts the APK on the running emulator, and saves its log and a screenshot of the title screen.
set -euo pipefail
apk=$1 results=$2
mkdir -p "$results"

keep_results() {
    adb exec-out screencap -p > "$results/android.png"
    adb logcat -d > "$results/android.log"
}
trap keep_results EXIT

# Without this setting, Android covers the game with a hint about how to leave full screen.
adb shell settings put secure immersive_mode_confirmations confirmed
adb install "$apk"
adb shell am start -W -n org.tiltwing.game/.GameActivity
timeout 120 adb logcat -s Tiltwing -e 'screen title' -m 1
sleep 10
adb shell pidof org.tiltwing.game
