#!/usr/bin/env bash
# Starts the app in an iPhone simulator, and saves its log and a screenshot of the title screen.
set -euo pipefail
results=$1
mkdir -p "$results"

read_log() {
    xcrun simctl spawn booted log show --last 15m --predicate 'process == "tiltwing"' > "$results/ios.log"
}

cargo xtask ios
# A simulator that has just booted is slow, so wait up to three minutes for the title.
for _ in {1..18}; do
    sleep 10
    read_log
    if grep -q 'screen title' "$results/ios.log"; then
        break
    fi
done
sleep 10
read_log
xcrun simctl io booted screenshot "$results/ios.png"
grep 'screen title' "$results/ios.log"
# Check that the app is still running. A simulator's apps are ordinary processes on the Mac.
pgrep -x tiltwing
