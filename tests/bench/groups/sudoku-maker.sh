# Counting, rating and generating sudoku.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

section 'Sudoku, counting, rating and generating'

maker=("$gridrun" --plugin sudoku --jobs 1)

counting() {
    local counter=("${maker[@]}" --count --limit 100000000 {}) solutions
    echo 3.........249....78..5.............5..7....9......9.1.4...........1.5.64.8......3 \
        >"$scratch/puzzle"
    "$tools/sudoku-tool" count <"$scratch/puzzle" >"$scratch/count"
    solutions=$(<"$scratch/count")

    work 'Sudoku, counting a million solutions' solutions
    lengthen "$scratch/puzzle" "$scratch/puzzles" "${counter[@]}"
    repeat "$copies" "$scratch/count" >"$scratch/counts"
    given "$scratch/puzzles" $((copies * solutions)) cmp "$scratch/counts"
    enter_with_release gridrun "${counter[@]}"
    enter_peer tdoku BENCH_TDOKU_COUNT
    given "$scratch/puzzle" "$solutions" cmp "$scratch/count"
    enter backtracking "$tools/sudoku-tool" count
    race
    faster_than gridrun tdoku 2
    faster_than gridrun backtracking
    against_release gridrun
}

counting_on_two_threads() {
    echo 3.........249....78..5.............5..7....9......9.1.4.............5.64.8......3 \
        >"$scratch/puzzle"
    "$tools/sudoku-tool" count <"$scratch/puzzle" >"$scratch/count"
    work 'Sudoku, counting six million solutions of one grid' solutions
    given "$scratch/puzzle" "$(<"$scratch/count")" cmp "$scratch/count"
    race_threads 1.9 "$gridrun" --plugin sudoku --count --limit 100000000 {}
}

# ratings_agree RATED TOLERANCE PERCENT: each line of RATED ends in the right rating.
ratings_agree() {
    awk -v tolerance="$2" -v percent="$3" '
        NR == FNR { expected[++count] = $NF; next }
        { answers++; good += ($1 - expected[FNR]) ^ 2 < (tolerance + 0.05) ^ 2 }
        END {
            printf "%d of %d ratings agree, in %d lines\n", good, count, answers
            exit answers != count || 100 * good < percent * count
        }' "$1" -
}

# given_rated FILE TOLERANCE PERCENT
given_rated() {
    awk '{ print $(NF - 1) }' "$1" >"$1.puzzles"
    given "$1.puzzles" "$(lines_in "$1")" ratings_agree "$@"
}

# rating NAME FILE SAMPLE-SIZE TOLERANCE PERCENT [LEAST-RATE]: the peer gets only a sample.
rating() {
    work "Sudoku, rating $1" puzzles
    lengthen "$2" "$scratch/rated" "${maker[@]}" --rate {}
    given_rated "$scratch/rated" "$4" "$5"
    enter_with_release gridrun "${maker[@]}" --rate {}
    sample "$3" "$2" >"$scratch/sample"
    given_rated "$scratch/sample" "$4" "$5"
    enter_peer 'Sudoku Explainer' BENCH_EXPLAINER
    race
    rate_at_least gridrun "${@:6}"
    faster_than gridrun 'Sudoku Explainer' 100
    against_release gridrun
}

generating() {
    work 'Sudoku, generating' puzzles
    given /dev/null 5000 "$tools/sudoku-tool" proper 5000
    enter_with_release gridrun "${maker[@]}" --generate 5000 --seed 1
    given /dev/null 100 "$tools/sudoku-tool" proper 100
    enter qqwing qqwing --generate 100 --one-line
    race 3
    rate_against gridrun qqwing 50
    against_release gridrun
}

counting
counting_on_two_threads
if [[ -d $data/sudoku ]]; then
    sample 1000 "$data/sudoku/rated_hard.txt" >"$scratch/hard"
    rating rated_medium "$data/sudoku/rated_medium.txt" 400 0 95 20000
    rating rated_hard "$scratch/hard" 15 0.2 85 650
else
    awk '!/^#/ && $2 < 5' "$source_tree/tests/sudoku/rate-examples.txt" >"$scratch/medium"
    awk '!/^#/ && $2 >= 5' "$source_tree/tests/sudoku/rate-examples.txt" >"$scratch/hard"
    rating 'the examples below 5.0' "$scratch/medium" 50 0 95
    rating 'the examples from 5.0' "$scratch/hard" 15 0.2 85
fi
generating
