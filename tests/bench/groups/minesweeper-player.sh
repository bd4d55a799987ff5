# Minesweeper's probabilities, play and no-guess boards.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

player=("$gridrun" --plugin minesweeper --jobs 1)

positions_in() { grep -c '^[0-9][0-9]* ' "$1"; }

# expert_positions NAME FILE [EXPECTED]: without that, the answers only have to add up.
expert_positions() {
    work "Minesweeper, probabilities of $1" positions
    { cat "$2" && echo; } >"$scratch/set"
    lengthen "$scratch/set" "$scratch/positions" "${player[@]}" {}
    given_copies "$copies" 1e-9 "${@:3}"
    enter gridrun "${player[@]}" {}
    # Enough to outlast the start of a JavaScript engine. Its chances are cut off at eight decimals.
    given_copies 20 1.1e-8 "${@:3}"
    enter_peer JSMinesweeper BENCH_JSMINESWEEPER
    race
    rate_at_least gridrun 50000
    faster_than gridrun JSMinesweeper 20
}

# given_copies COPIES TOLERANCE [EXPECTED]
given_copies() {
    local positions=$scratch/positions-$1 check=(fit "$scratch/positions-$1")
    repeat "$1" "$scratch/set" >"$positions"
    if (($# > 2)); then
        repeat "$1" "$3" >"$positions.expected"
        check=(agree "$positions.expected" "$2")
    fi
    given "$positions" "$(positions_in "$positions")" "$tools/minesweeper-tool" "${check[@]}"
}

# hard_positions NAME
hard_positions() {
    local stem=$data/minesweeper/$1
    work "Minesweeper, probabilities of all $(positions_in "$stem.txt") in $1" files
    given "$stem.txt" 1 "$tools/minesweeper-tool" agree "$stem.expected" 1e-9
    enter gridrun "${player[@]}" {}
    race
    time_at_most gridrun 200
}

# islands NAME SIDE: pairs of numbers that share no cell, each a region of its own.
islands() {
    awk -v side="$2" 'BEGIN {
        print side, side, side * side / 5
        for (row = 0; row < side; row++) {
            for (column = 0; column < side; column++)
                printf "%s", row % 5 == 1 && (column % 5 == 1 || column % 5 == 2) ? 2 : "?"
            print ""
        }
    }' >"$scratch/$1"
    given "$scratch/$1" 1 has_lines "$2"
    enter "$1" "${player[@]}" {}
}

many_regions() {
    work 'Scaling, minesweeper probabilities of 14,400 regions' files
    islands gridrun 600
    islands 'a tenth of it' 190
    race 5
    no_slower_than gridrun 'a tenth of it' 15
}

# wins_enough GAMES: at a win rate of 40%, 35% of 1,000 games is three standard deviations short.
wins_enough() {
    awk -v games="$1" '{ print } $4 == games && $1 >= 0.35 * games { won = 1 } END { exit !won }'
}

playing() {
    work 'Minesweeper, playing expert' games
    given /dev/null 1000 wins_enough 1000
    enter gridrun "${player[@]}" --play 1000 --seed 1
    race
    rate_at_least gridrun 200
}

# has_lines COUNT
has_lines() { [[ $(wc -l) == "$1" ]]; }

generating() {
    work 'Minesweeper, generating expert with no guess' boards
    given /dev/null 2000 "$tools/minesweeper-tool" no-guess 2000 8 15
    enter gridrun "${player[@]}" --generate 2000 --no-guess --start 8,15 --seed 1
    given /dev/null 100 has_lines 100
    enter sgt-mines sgt-mines --generate 100 30x16n99
    race 3
    rate_against gridrun sgt-mines 5
}

if [[ -d $data/minesweeper ]]; then
    expert_positions expert "$data"/minesweeper/expert.{txt,expected}
    hard_positions large
    hard_positions wide
else
    "$tools/minesweeper-tool" positions 200 >"$scratch/generated"
    expert_positions 'generated expert games' "$scratch/generated"
fi
many_regions
playing
generating
