# Solving published variants of sudoku, with proof of uniqueness.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

# Both sides read gridrun's records, which hold the givens and the typed rules but no solution.
if [[ -d $data/sudoku ]]; then
    tail -n +2 "$data/sudoku/variants/fpuzzles.tsv" >"$scratch/table"
    cut -f 2 "$scratch/table" >"$scratch/solutions"
    cut -f 1 "$scratch/table" | "$gridrun" --plugin sudoku --count --format json >"$scratch/records"

    work 'Sudoku, published variants' puzzles
    given "$scratch/records" "$(lines_in "$scratch/solutions")" cmp "$scratch/solutions"
    enter gridrun "$gridrun" --plugin sudoku --jobs 1 {}
    enter_peer 'Interactive Sudoku Solver' BENCH_ISS
    race
    faster_than gridrun 'Interactive Sudoku Solver'
fi
