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

# marks GRID [CELL:DIGIT...]: 81 lists of the candidates that the filled cells allow, less those named.
marks() {
    awk -v grid="$1" -v gone=" ${*:2} " 'BEGIN { for (cell = 0; cell < 81; cell++) {
        list = substr(grid, cell + 1, 1)
        if (list == ".") { list = ""
            for (digit = 1; digit <= 9; digit++) {
                open = !index(gone, " " cell ":" digit " ")
                for (other = 0; other < 81; other++)
                    if (substr(grid, other + 1, 1) == digit && (int(other / 9) == int(cell / 9) || other % 9 == cell % 9 ||
                        (int(other / 27) == int(cell / 27) && int(other % 9 / 3) == int(cell % 9 / 3)))) open = 0
                if (open) list = list digit
            } }
        printf "%s%s", list, cell < 80 ? " " : "\n" } }'
}
sentence() { sed -n "$1s/^[^]]*] //p" next; }
expect_equal 'full pencil marks change no step' "$(marks "$stuck" | sudoku --explain)" "$(sudoku --explain <<<"$stuck")"
expect_equal 'a hint moves on once its removals are made' "$(marks "$stuck" 68:4 77:4 | sudoku --hint)" "$(sentence 2)"
expect_equal 'a solution beside the marks is not what is rated' \
    "$(sudoku --rate <<<"$(marks "$stuck") $answer")" "$(sudoku --rate <<<"$stuck")"
spare=()
for cell in {0..80}; do
    for digit in {1..9}; do
        ((digit == ${answer:cell:1} || digit == ${answer:cell:1} % 9 + 1)) || spare+=("$cell:$digit")
    done
done
expect_equal 'fewer marks make a hard puzzle easier' \
    "$({ echo "$stuck" && marks "$stuck" "${spare[@]}"; } | sudoku --rate | awk '{ print ($1 >= 7) }' | xargs)" '1 0'
marks "$stuck" "0:${answer:0:1}" >spoilt
expect_equal 'marks that lack a true digit have no solution' "$(sudoku --count spoilt)" 0
expect_equal 'and a hint says which' "$(sudoku --hint spoilt)" \
    "$no_solution The pencil marks must still allow r1c1=${answer:0:1}."
for mode in --minimize --canonical; do
    run sudoku $mode spoilt
    expect_equal "$mode refuses to drop pencil marks" "$status $(grep -c 'pencil marks' "$stderr")" '1 1'
done

# saved PROGRESS: the hard puzzle as an .sdk file.
saved() { echo '[Puzzle]' && fold -w 9 <<<"$hard" && echo '[State]' && fold -w 9 <<<"$1"; }
expect_equal "--next starts from a saved game's progress" "$(saved "$stuck" | sudoku --next)" "$(<next)"
expect_equal 'which --hint leaves aside' "$(saved "$stuck" | sudoku --hint)" "$(sudoku --hint <<<"$hard")"
expect_equal 'a wrong entry is named, though it clashes with nothing' \
    "$(saved "$(put "$stuck" 0 "$wrong")" | sudoku --next)" "This entry is wrong: r1c1=$wrong."
expect_equal 'a finished game needs no step' "$(saved "$answer" | sudoku --next)" 'This grid is already complete.'

tap_done
