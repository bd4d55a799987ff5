#!/usr/bin/env bash
# Help for a player: numbered steps, --next, and what the pictures show.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/sudoku/common.sh
. "$abs_top_srcdir/tests/sudoku/common.sh"

# A hard puzzle, and the position in which its singles run out.
hard=..9.6...25..4.7....8....94.....2.7.......6...83..5...14..87.19............2....3.
stuck=.49.68..252.497....8.2..94...5.2.7..2...86.5.83..5...14.387219...8........2....3.
answer=$(sudoku <<<"$hard")

# put GRID CELL DIGIT, with cells counted from 0.
put() { echo "${1:0:$2}$3${1:$2+1}"; }

sudoku --explain <<<"$hard" >steps
expect_equal '--explain numbers its steps' "$(cut -d . -f 1 steps)" "$(seq "$(wc -l <steps)")"
expect_equal 'and names the techniques that JSON names' "$(sed 's/^[0-9]*\. \[\([^]]*\)\] .*/\1/' steps)" \
    "$(sudoku --explain --format json <<<"$hard" | grep -o '"technique":"[^"]*' | cut -d '"' -f 4)"
# words: a text without its line breaks, which a drawing chooses.
words() { tr -d '[:space:]'; }
check 'pretty shows every sentence' grep -q -F -f <(words <steps) \
    <(sudoku --explain --format pretty <<<"$hard" | words)

sudoku --next <<<"$stuck" >next
expect_equal '--next goes on where --hint only removes candidates' \
    "$(sudoku --hint <<<"$stuck" | grep -c 'So remove') $(grep -c 'So remove' next) $(wc -l <next)" '1 2 3'
expect_equal 'with the steps of --explain' "$(<next)" "$(sudoku --explain <<<"$stuck" | head -n 3)"
grid=$stuck
for _ in {1..81}; do
    [[ $(sudoku --next <<<"$grid") =~ So\ r([1-9])c([1-9])\ is\ ([1-9])\.$ ]] || break
    grid=$(put "$grid" $((9 * BASH_REMATCH[1] + BASH_REMATCH[2] - 10)) "${BASH_REMATCH[3]}")
done
expect_equal 'a player who follows it finishes the puzzle' "$grid" "$answer"

# Of r1c1's candidates 1, 3 and 7, this is one that clashes with nothing and is wrong.
wrong=$(tr -d "${answer:0:1}" <<<137 | head -c 1)
run sudoku --next < <(put "$stuck" 0 "$wrong")
expect_stdout_has 'in a plain grid, it suspects the wrong digit' "r1c1=$wrong"
run sudoku --next --format json < <(put "$answer" 0 "${answer:1:1}")
expect_stdout_has 'and lists it if it is the only suspect' \
    "\"mistakes\":[{\"row\":1,\"column\":1,\"digit\":${answer:1:1}}]"

sudoku --hint --format pretty <<<"$stuck" >picture
expect_equal "a hint's picture strikes out the two 4s that the step removes" "$(grep -o -e '-4' picture | wc -l)" 2
expect_equal 'and marks the two that give the reason' "$(grep -o -F '*4' picture | wc -l)" 2
expect_equal '--next has a picture for each step' \
    "$(sudoku --next --format pretty <<<"$stuck" | grep -c '^Puzzle 1')" 3

tap_done
