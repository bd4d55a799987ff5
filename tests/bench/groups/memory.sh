# Peak memory on giant input, from a file and from a pipe, and time in proportion to the input.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

section 'Memory and scaling'

# bounded TITLE OPTION...: for the input `giant`, whose right answer is `giant.answer`.
bounded() {
    work "Memory, $1" files
    given "$scratch/giant" 1 cmp "$scratch/giant.answer"
    enter 'from a file' "$gridrun" "${@:2}" {}
    enter_piped 'from a pipe' "$gridrun" "${@:2}"
    race 1
    memory_at_most 'from a file' 64
    memory_at_most 'from a pipe' 64
}

# linear TITLE OPTION...: against the input `tenth`. The target allows a fifth more for the caches.
linear() {
    work "Scaling, $1" files
    given "$scratch/giant" 1 cmp "$scratch/giant.answer"
    enter_with_release gridrun "$gridrun" --jobs 1 "${@:2}" {}
    given "$scratch/tenth" 1 cmp "$scratch/tenth.answer"
    enter 'a tenth of it' "$gridrun" --jobs 1 "${@:2}" {}
    race 3
    no_slower_than gridrun 'a tenth of it' 12
    against_release gridrun
}

# make_lines NAME THOUSANDS: like the next two, it makes the input NAME and its answer.
make_lines() {
    repeat "$2" "$scratch/puzzles" >"$scratch/$1"
    repeat "$2" "$scratch/solutions" >"$scratch/$1.answer"
}

# make_field NAME PATTERN ROWS
make_field() {
    "$tools/grid-tool" fields "$2" "$3" 30000 1 >"$scratch/$1"
    "$tools/grid-tool" hints "$2" "$3" 30000 >"$scratch/$1.answer"
}

# make_heights NAME PATTERN ROWS
make_heights() {
    "$tools/grid-tool" heights "$2" "$3" 30000 >"$scratch/$1"
    "$tools/grid-tool" walls "$2" "$3" 30000 >"$scratch/$1.answer"
}

"$gridrun" --plugin sudoku --generate 1000 --seed 1 --difficulty easy >"$scratch/puzzles"
"$oracles/sudoku-tool" <"$scratch/puzzles" >"$scratch/solutions"
make_lines giant 10000
make_lines tenth 1000
bounded '10 million sudoku' --plugin sudoku
linear '10 million sudoku' --plugin sudoku

# The comb is last, for its scaling: its rows are alike, so a tenth of them is a tenth of the work.
for pattern in checkerboard spiral comb; do
    rm -f "$scratch"/*
    make_field giant $pattern 30000
    bounded "a $pattern of 30,000 × 30,000 as mines" --plugin minesweeper --lang en
done
make_field tenth comb 3000
linear 'that comb of mines' --plugin minesweeper --lang en

for pattern in checkerboard spiral comb; do
    rm -f "$scratch"/*
    make_heights giant $pattern 30000
    bounded "a $pattern of 30,000 × 30,000 as heights" --plugin buildings
done
make_heights tenth comb 3000
linear 'that comb of heights' --plugin buildings
