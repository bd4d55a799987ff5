#!/usr/bin/env bash
# Lines of words that may be data are never skipped in silence.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

for address in 'https://puzz.link/p?slither/5/5/cbcbcddad' 'pzv.jp/p.html?mashu/4/4/i90#x' 'puzz.link/p?akari/4/4/g' \
    "Try https://f-puzzles.com/?load=$(printf 'N4Ig%.0s' {1..20})"; do
    reads "data: ${address:0:40}" $'Puzzle 1\n'"$address" "line $address"
done
for address in https://example.org/problems/MINES/ 'Source: https://example.org/?page=show&problem=7'; do
    says "a title, with a warning: $address" "$address"$'\n7' 0 'line 7' 'input:1:1: warning:' 'may be data'
done
reads 'a fence that names a language' $'```txt\n7\n```' 'line 7'
recognised 'an address reaches recognise' $'Puzzle 1\nhttps://example.org/p?echo/3/3/a'

for heading in Output: 'Sample Output 1' '**Expected output:**' 'Output for Sample Input'; do
    says "'$heading' is named as a cause" $'Input:\n7\n'"$heading"$'\n8' 0 $'line 7\nline 8' \
        'input:3:1: warning:' "sample's answer"
done

tap_done
