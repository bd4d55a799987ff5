# Solving 9x9 sudoku.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

section 'Sudoku, solving'

solver=("$gridrun" --plugin sudoku --jobs 1)
declare -A times_tdoku=([portable]=1 [avx2]=3 [avx512]=5)

given_puzzles() { given "$1" "$(lines_in "$1")" "$tools/sudoku-tool" solves "$1"; }

# given_enough_of FILE OPTION...
given_enough_of() {
    lengthen "$1" "$scratch/puzzles" "${solver[@]}" "${@:2}" {}
    given_puzzles "$scratch/puzzles"
}

# shuffled_set NAME TIMES-THE-RELEASE: the puzzles of the last race, each in a disguise of its own.
shuffled_set() {
    local count
    count=$(lines_in "$scratch/puzzles")
    work "Sudoku, $1, shuffled" puzzles
    "$tools/sudoku-tool" shuffle "$count" <"$scratch/puzzles" >"$scratch/shuffled"
    given_puzzles "$scratch/shuffled"
    enter_with_release gridrun "${solver[@]}" {}
    enter_peer tdoku BENCH_TDOKU
    race
    against_release gridrun "$2"
    rate_against gridrun tdoku "${times_tdoku[$vector_path]}"
}

# unique_set NAME FILE SAMPLE-SIZE [TIMES-THE-RELEASE]: the slow solvers get only a sample.
unique_set() {
    local path lower_paths=()
    for path in portable avx2; do
        [[ $path != "$vector_path" ]] || break
        lower_paths+=("$path")
    done

    work "Sudoku, $1" puzzles
    given_enough_of "$2"
    enter_with_release gridrun "${solver[@]}" {}
    for path in "${lower_paths[@]}"; do
        enter_with_release "$path path" env GRIDRUN_SIMD="$path" "${solver[@]}" {}
    done
    enter_peer 'the experiment' BENCH_EXPERIMENT
    enter_peer tdoku BENCH_TDOKU
    enter_peer Schoku BENCH_SCHOKU
    enter_peer fsss2 BENCH_FSSS2
    sample "$3" "$2" >"$scratch/sample"
    given_puzzles "$scratch/sample"
    enter qqwing qqwing --solve --count-solutions --one-line
    enter backtracking "$oracles/sudoku-tool"
    race

    against_release gridrun "${4-}"
    faster_than gridrun 'the experiment' 1.25
    faster_than gridrun tdoku "${times_tdoku[$vector_path]}"
    faster_than gridrun Schoku 1
    faster_than gridrun fsss2 1
    faster_than gridrun qqwing
    faster_than gridrun backtracking
    for path in "${lower_paths[@]}"; do
        rate_against "$path path" tdoku "${times_tdoku[$path]}"
        against_release "$path path"
    done
    shuffled_set "$1" "${4-}"
}

# solves_and_warns FILE
solves_and_warns() {
    "$tools/sudoku-tool" solves "$1" && grep "warning: $(lines_in "$1") in all" "$scratch/errors"
}

# several_set NAME FILE
several_set() {
    work "Sudoku, $1 (several solutions)" puzzles
    given_enough_of "$2"
    enter_peer tdoku BENCH_TDOKU
    given "$scratch/puzzles" "$(lines_in "$scratch/puzzles")" solves_and_warns "$scratch/puzzles"
    enter_with_release gridrun "${solver[@]}" {}
    race
    rate_against gridrun tdoku 1
    against_release gridrun
}

# without_proof NAME FILE
without_proof() {
    work "Sudoku, $1, \`--first\`" puzzles
    given_enough_of "$2" --first
    enter_with_release gridrun "${solver[@]}" --first {}
    enter_peer tdoku BENCH_TDOKU_FIRST
    race
    rate_against gridrun tdoku 1
    against_release gridrun
}

# on_two_threads NAME FILE
on_two_threads() {
    work "Sudoku, $1" puzzles
    given_enough_of "$2"
    race_threads 1.8 "$gridrun" --plugin sudoku {}
}

# short_on_two_threads NAME FILE: 2,500 puzzles, which come in one block of input.
short_on_two_threads() {
    work "Sudoku, 2,500 of $1" puzzles
    sample 2500 "$2" >"$scratch/puzzles"
    given_puzzles "$scratch/puzzles"
    race_threads 1.5 "$gridrun" --plugin sudoku {}
}

# sparse_grids FILE: prints the puzzles' solutions, each with 0 to 17 cells kept at random.
sparse_grids() {
    "${solver[@]}" "$1" | awk 'BEGIN { srand(1) } {
        wanted = NR % 18
        for (left = 81; left > 0; left--)
            printf "%s", (rand() * left < wanted && wanted-- ? substr($0, 82 - left, 1) : ".")
        print ""
    }'
}

if [[ -d $data/sudoku ]]; then
    unique_set kaggle10k "$data/sudoku/kaggle10k.txt" 1000
    unique_set 17clue "$data/sudoku/17clue.txt" 30
    unique_set top1465 "$data/sudoku/top1465.txt" 30 1.25
    unique_set hardest11plus "$data/sudoku/hardest11plus.txt" 30 1.25
    several_set serg_multi "$data/sudoku/serg_multi.txt"
    sparse_grids "$data/sudoku/kaggle10k.txt" >"$scratch/sparse"
    several_set 'up to 17 givens' "$scratch/sparse"
    without_proof top1465 "$data/sudoku/top1465.txt"
    on_two_threads hardest11plus "$data/sudoku/hardest11plus.txt"
    short_on_two_threads hardest11plus "$data/sudoku/hardest11plus.txt"
else
    "$gridrun" --plugin sudoku --generate 2000 --seed 1 --difficulty easy >"$scratch/easy"
    "$gridrun" --plugin sudoku --generate 500 --seed 1 --rating 7.0-9.9 >"$scratch/hard"
    # Each given of a minimal puzzle is needed.
    "$gridrun" --plugin sudoku --minimize "$scratch/easy" | sed 's/[1-9]/./' >"$scratch/several"
    unique_set 'generated, easy' "$scratch/easy" 500
    unique_set 'generated, hard' "$scratch/hard" 100
    several_set generated "$scratch/several"
    sparse_grids "$scratch/easy" >"$scratch/sparse"
    several_set 'up to 17 givens' "$scratch/sparse"
    without_proof 'generated, hard' "$scratch/hard"
    on_two_threads 'generated, hard' "$scratch/hard"
fi
