# Minesweeper's probabilities, play and no-guess boards.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

section 'Minesweeper probabilities and play'

player=("$gridrun" --plugin minesweeper --jobs 1)

positions_in() { grep -c '^[0-9][0-9]* ' "$1"; }

# expert_positions NAME FILE [EXPECTED]: without that, the answers only have to add up.
expert_positions() {
    work "Minesweeper, probabilities of $1" positions
    { cat "$2" && echo; } >"$scratch/set"
    lengthen "$scratch/set" "$scratch/positions" "${player[@]}" {}
    given_copies "$copies" 1e-9 "${@:3}"
    enter_with_release gridrun "${player[@]}" {}
    # Enough to outlast the start of a JavaScript engine. Its chances are cut off at eight decimals.
    given_copies 20 1.1e-8 "${@:3}"
    enter_peer JSMinesweeper BENCH_JSMINESWEEPER
    race
    rate_at_least gridrun 50000
    faster_than gridrun JSMinesweeper 20
    against_release gridrun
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
    enter_with_release gridrun "${player[@]}" {}
    race
    time_at_most gridrun 200
    against_release gridrun
}

# adds_up POSITION: the chances add up to the total of mines, and those around a number to it.
adds_up() {
    awk 'NR == 1 { total = $3 }
        NR == FNR { text[FNR - 1] = $0; next }
        { for (column = 1; column <= NF; column++) total -= chance[FNR, column] = $column + 0 }
        END {
            for (row = 1; row in text; row++)
                for (column = 1; column <= length(text[row]); column++) {
                    left = substr(text[row], column, 1)
                    if (left == "?") continue
                    for (near = 0; near < 9; near++)
                        left -= chance[row - 1 + int(near / 3), column - 1 + near % 3]
                    if (left ^ 2 > 1e-12) exit 1
                }
            exit total ^ 2 > 1e-6
        }' "$1" -
}

# many_regions STEM: the second board has ten times the cells of the first, and of the regions.
many_regions() {
    work 'Scaling, minesweeper probabilities of islands-600' files
    given "$1-190.txt" 1 adds_up "$1-190.txt"
    enter islands-190 "${player[@]}" {}
    given "$1-600.txt" 1 adds_up "$1-600.txt"
    enter_with_release gridrun "${player[@]}" {}
    race
    no_slower_than gridrun islands-190 15
    against_release gridrun
}

# wins_enough GAMES: at a win rate of 40%, 35% of 1,000 games is three standard deviations short.
wins_enough() {
    awk -v games="$1" '{ print } $4 == games && $1 >= 0.35 * games { won = 1 } END { exit !won }'
}

playing() {
    work 'Minesweeper, playing expert' games
    given /dev/null 1000 wins_enough 1000
    enter_with_release gridrun "${player[@]}" --play 1000 --seed 1
    race
    rate_at_least gridrun 200
    against_release gridrun
}

# has_lines COUNT
has_lines() { [[ $(wc -l) == "$1" ]]; }

generating() {
    work 'Minesweeper, generating expert with no guess' boards
    given /dev/null 2000 "$tools/minesweeper-tool" no-guess 2000 8 15
    enter_with_release gridrun "${player[@]}" --generate 2000 --no-guess --start 8,15 --seed 1
    given /dev/null 100 has_lines 100
    enter sgt-mines sgt-mines --generate 100 30x16n99
    race 3
    rate_against gridrun sgt-mines 5
    against_release gridrun
}

if [[ -d $data/minesweeper ]]; then
    expert_positions expert "$data"/minesweeper/expert.{txt,expected}
    hard_positions large
    hard_positions wide
    many_regions "$shared/inputs/slow/islands"
else
    "$tools/minesweeper-tool" positions 200 >"$scratch/generated"
    expert_positions 'generated expert games' "$scratch/generated"
fi
playing
generating
