#!/usr/bin/env bash
# Probabilities, moves and play, as a user meets them.
. "$(dirname "$0")/common.sh"

third=0.333333333
answers 'probabilities, with a blank line between positions' \
    '2 3 1\n1??\n???\n1 2 1\n1?\n1 2 0\n1?\n1 3 1\nF1?\n' \
    "- $third 0.000000000\n$third $third 0.000000000\n\n- 1.000000000\n\nThis position is impossible.\n\n1.000000000 - 0.000000000"
answers 'two thirds round up' '1 3 2\n???\n' '0.666666667 0.666666667 0.666666667'
answers 'spaces between cells' '2 3 1\n1 1 0\n? 1 0\n' '- - -\n1.000000000 - -'

answers 'the four kinds of move' '2 3 1\n1??\n???\n1 3 1\n?1?\n1 2 1\n1?\n1 2 0\n1?\n' \
    'safe 1,3 2,3\nguess 1,1 0.500000000\ndone\nThis position is impossible.' --moves
refuses 'a field has no moves' '1 1\n*\n' '--moves needs a position' --moves

head='{"plugin":"minesweeper","case":1,"line":1,"status"'
answers 'probabilities as JSON' '1 3 1\n?1?\n' \
    "$head"':"solved","rows":1,"columns":3,"mines":1,"probabilities":[[0.500000000,null,0.500000000]]}' \
    --format json
answers 'an impossible position as JSON' '1 2 0\n1?\n' \
    "$head"':"unsolvable","rows":1,"columns":2,"mines":0}' --format json
given '1 3 1\nF1?\n' --moves --format json
expect_stdout_has 'a move as JSON' '"move":"safe","move_cells":[{"row":1,"column":3}],"probability":0'
given '1 5 2\nF1?1?\n' --moves --format json
expect_stdout_has 'with the certain mines that have no flag' '"mine_cells":[{"row":1,"column":5}]}'
given '1 3 1\n?1?\n' --moves --format csv
expect_stdout_has 'a move as CSV' ',1,3,1,guess,"[{""row"":1,""column"":1}]",0.5'
given '1 3 1\n?1?\n' --format pretty
expect_stdout_has 'pretty names the best guess' 'Best guess: 1,1, at a risk of 50%.'

coproc player { mines --moves; }
replies=
for position in '2 3 1\n1??\n???\n' '1 2 1\n1?\n'; do
    printf '%b' "$position" >&"${player[1]}"
    read -r -t 30 reply <&"${player[0]}"
    replies+="$reply;"
done
printf '0 0\n' >&"${player[1]}"
wait
expect_equal 'moves come while the pipe stays open' "$replies" 'safe 1,3 2,3;done;'

# Wilson's interval for 20 of 20 is 83.89% to 100%.
run mines --play 20 --board 2x2/3 --seed 1
expect_stdout 'a board that the first click wins' \
    '20 wins in 20 games: 100.00% (95% interval 83.89% to 100.00%)'
run mines --play 3 --board 2x2/3 --seed 1 --format csv
expect_stdout_has 'a few games as CSV' ',2,2,3,classic,2,3,3,0,1.000000,0.438503,1.000000'
read -r wins _ < <(mines --play 3000 --board 2x2/1 --seed 1)
check "2x2/1 is won a third of the time: $wins of 3000" test "$wins" -gt 880 -a "$wins" -lt 1120

play=(--play 203 --board beginner --rules zero --seed 7)
whole=$(mines "${play[@]}" --jobs 1)
expect_equal 'play does not depend on the threads' "$(mines "${play[@]}" --jobs 3)" "$whole"
expect_equal 'the wins and games of shards add up' \
    "$(for k in 1 2 3; do mines "${play[@]}" --shard $k/3; done |
        awk '{ wins += $1; games += $4 } END { print wins, "wins in", games, "games" }')" \
    "${whole%%:*}"

# No game of the fit ends on a mine, yet its results must average to the rate of wins: 44.7% where
# one game in four has zero rules. The standard error is 1.7%.
run "$abs_top_builddir/plugins/minesweeper/play/fit" 300 1
# shellcheck disable=SC2016 # awk expands it
check "the fit's games have the player's rate of wins" \
    awk 'NR == 1 { exit !($NF > 0.39 && $NF < 0.50) }' "$stdout"
expect_equal 'and it gives 13 weights' "$(grep -cE '^[a-z_]+( +-?[0-9]+\.[0-9]+){3}$' "$stdout")" 13

# within_a_billionth FILE FILE
within_a_billionth() {
    (($(wc -l <"$1") == $(wc -l <"$2"))) && paste -d ' ' "$1" "$2" | awk '{
        for (i = 1; i <= NF / 2; i++) {
            other = $(i + NF / 2)
            if (NF % 2 || ($i == "-") != (other == "-") || ($i - other) ^ 2 > 1.1e-18) exit 1
        }
    }'
}

[[ -d $data ]] || {
    skip 'the shared positions' 'no shared data'
    tap_done
}
for name in beginner intermediate expert large wide; do
    run mines "$data/$name.txt"
    check "the probabilities of $name.txt" within_a_billionth "$stdout" "$data/$name.expected"
done
run mines "$data/impossible.txt"
expect_equal 'impossible.txt' "$(grep -cx 'This position is impossible.' "$stdout")" 11
tap_done
