# Solving variants of sudoku.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

# Both sides read gridrun's records, which hold the givens and the typed rules but no solution.
published_variants() {
    tail -n +2 "$data/sudoku/variants/fpuzzles.tsv" >"$scratch/table"
    cut -f 2 "$scratch/table" >"$scratch/solutions"
    cut -f 1 "$scratch/table" | "$gridrun" --plugin sudoku --count --format json >"$scratch/records"

    work 'Sudoku, published variants' puzzles
    given "$scratch/records" "$(lines_in "$scratch/solutions")" cmp "$scratch/solutions"
    enter gridrun "$gridrun" --plugin sudoku --jobs 1 {}
    enter_peer 'Interactive Sudoku Solver' BENCH_ISS
    race
    rate_against gridrun 'Interactive Sudoku Solver' 1
}

# fills_cages CAGES: the answer is a full grid that obeys these typed rules.
fills_cages() {
    grep -xE '[1-9A-G]{256}' | cat "$1" - | "$gridrun" --plugin sudoku --count | grep -x 1
}

# large_killer FILE
large_killer() {
    "$gridrun" --plugin sudoku --first --format json "$1" | grep -o '"cage [^"]*' | tr -d '"' \
        >"$scratch/cages"
    work "Sudoku, a hard killer of 16 × 16, \`--first\`" files
    given "$1" 1 fills_cages "$scratch/cages"
    enter gridrun "$gridrun" --plugin sudoku --jobs 1 --first {}
    race
    time_at_most gridrun 10000
}

if [[ -d $data/sudoku ]]; then
    section 'Sudoku variants'
    published_variants
    large_killer "$shared/inputs/slow/killer-16x16.txt"
fi
