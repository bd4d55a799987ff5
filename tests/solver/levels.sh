#!/usr/bin/env bash
# The levels against Simon Tatham's, and the generator against the levels. PAIRS sets how many of
# his easiest and hardest puzzles are compared.
# shellcheck source=SCRIPTDIR/../lib/plugin.sh
. "$(dirname "$0")/../lib/plugin.sh"

PATH+=:/usr/games
pairs=${PAIRS:-5}

# ranks GENRE GAME PARAMETERS: the level of each puzzle, as a number.
ranks() {
    "sgt-$2" --generate "$pairs" "$3#1" | "$GRIDRUN" --plugin "$1" --rate |
        sed -n 's/easy/1/p; s/medium/2/p; s/hard/3/p; s/expert/4/p'
}

while read -r genre game easiest hardest; do
    if ! have "sgt-$game"; then
        skip "$game" 'no sgt-puzzles'
        continue
    fi
    ranks "$genre" "$game" "$easiest" >low
    ranks "$genre" "$game" "$hardest" >high
    read -r above below all < <(awk 'NR == FNR { easiest[NR] = $1; next }
        { for (i in easiest) { above += $1 > easiest[i]; below += $1 < easiest[i]; all++ } }
        END { print above + 0, below + 0, all + 0 }' low high)
    check "$game: the hardest rates higher in $above of $all pairs, and lower in $below" \
        test $((all == pairs * pairs && 2 * above > all)) = 1
done <<'END'
slitherlink loopy   10x10t0de    10x10t0dh
akari       lightup 14x14b20s4d0 14x14b20s4d2
masyu       pearl   10x10de      10x10dt
hitori      singles 12x12de      12x12dk
skyscrapers towers  6de          6du
END

while read -r genre board levels; do
    expect_equal "$genre: $levels are made as asked" \
        "$("$GRIDRUN" --plugin "$genre" --generate 1 --board "$board" --difficulty "$levels" --seed 1 |
            "$GRIDRUN" --plugin "$genre" --rate | xargs)" "${levels//,/ }"
done <<'END'
akari       8x8 easy,medium,hard
heyawake    7x7 easy,medium,hard,expert
hitori      8x8 easy,medium
kakuro      6x6 easy,medium
masyu       8x8 easy,medium,hard,expert
nonogram  10x10 easy,medium,hard
nurikabe    7x7 easy,medium,hard
skyscrapers 5x5 easy,medium
slitherlink 7x7 easy,medium,hard,expert
starbattle  7x7 easy,medium
END

# Sequence A140517 of the OEIS counts the cycles in a square grid of points.
printf '4 4\n- - - -\n- - - -\n- - - -\n- - - -\n' >empty
expect_equal 'an empty 4 x 4 slitherlink has every cycle' \
    "$("$GRIDRUN" --plugin slitherlink --count --limit 100000 empty)" 9349

tap_done
