#!/usr/bin/env bash
# --generate: brute force proves each puzzle unique, and the options do what they say.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

for genre in "${genres[@]}"; do
    if have python3; then compare generated "$genre" 2; else skip "$genre" 'no python3'; fi
done

make() { "$GRIDRUN" --plugin "${plugin:?}" --seed 5 "$@"; }

plugin=slitherlink
make --generate 4 --board 5x7 --jobs 1 >made
expect_equal 'the board is as asked' "$(grep -c '^5 7$' made)" 4
check 'threads change nothing' cmp made <(make --generate 4 --board 5x7 --jobs 3)
check 'nor do shards' cmp made <(for k in 1 2; do make --generate 4 --board 5x7 --shard $k/2; done)
check 'addresses are the same puzzles' cmp made \
    <(make --generate 4 --board 5x7 --layout link | "$GRIDRUN" --layout plain)

make --generate 2 --board 7x7 --difficulty easy,medium >graded
expect_equal 'a list of levels makes N of each' "$("$GRIDRUN" --plugin $plugin --rate graded | xargs)" \
    'easy easy medium medium'
expect_equal 'with unrelated solutions' \
    "$("$GRIDRUN" --plugin $plugin graded | awk -v RS= '!seen[$0]++ { count++ } END { print count }')" 4

pattern=$(make --generate 1 --board 6x6 --symmetry rotate | tail -n +2 | tr -d ' \n' | tr 0-4 '#')
expect_equal 'a half turn keeps the pattern' "$pattern" "$(rev <<<"$pattern")"

plugin=starbattle
expect_equal '--stars is the third number' "$(make --generate 1 --board 6x6 --stars 1 | head -n 1)" '6 6 1'
run make --generate 1 --board 4x4 --stars 3
ends 'a request that cannot be met' 1 'found no starbattle of 4 x 4'
run make --generate 1 --board 5x6
ends 'a board that the genre cannot have' 2 'must be square'
run make --generate 1 --board 201x201
ends 'a board past the limit' 2 'the limit is 200'
run make --generate 1 --board big
ends 'a board that is no size' 2 "not 'big'"
given '1 1 1\n1\n' --board 5x5
ends '--board is for generating' 2 '--board needs --generate'
plugin=tents
run make --generate 1
ends 'a genre that derives no clues' 2 'cannot generate'

tap_done
