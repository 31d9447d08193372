#!/usr/bin/env bash
# Starts the app in an iPhone simulator, and keeps its log and a screenshot of the title.
set -euo pipefail
results=$1
mkdir -p "$results"

cargo xtask ios
sleep 30
xcrun simctl io booted screenshot "$results/ios.png"
xcrun simctl spawn booted log show --last 5m --predicate 'process == "tiltwing"' > "$results/ios.log"
grep 'screen title' "$results/ios.log"
# A simulator's apps are processes of the Mac.
pgrep -x tiltwing
