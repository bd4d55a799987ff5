#!/usr/bin/env bash
# On small random boards, every mode agrees with brute force, and no hint is false.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

have python3 || skip_all 'no python3'
for genre in "${genres[@]}" "${strangers[@]}"; do
    compare random "$genre" 18
done

tap_done
