#!/usr/bin/env bash
# --format pretty, through a pipe and on a terminal.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
export TERM=xterm COLORTERM=
sudoku=("$GRIDRUN" --plugin sudoku --format pretty "$plugins/sudoku/sample.in")

"${sudoku[@]}" >plain
holds 'a piped board holds the published answer, and no escape' "
digits = [re.sub(r'\D', '', line) for line in text('plain').splitlines() if line[:1] == '│']
same(digits[:9], text('$plugins/sudoku/sample.out').split()[:9]); assert '\x1b' not in text('plain')"
holds 'its lines meet' '
board = text("plain").splitlines()[1:14]; same(len(set(map(len, board))), 1)
same("".join(line[10] for line in board), "┬│││┼│││┼│││┴")'
holds 'conflicting givens are marked without colour' 'same(re.findall(r"\((.)\)", text("plain")), ["2"] * 3)'

run on_terminal 80 "${sudoku[@]}"
expect_stdout_has 'a terminal gets 256 colours' ';38;5;'
holds 'with the same text, and its own style back at each line end' '
same(screen(out), re.sub("[()]", " ", text("plain")).splitlines())
assert all(re.search(r"\x1b\[0m\r$", line) for line in text(out).split("\n") if "\x1b" in line)'
COLORTERM=truecolor run on_terminal 80 "${sudoku[@]}"
expect_stdout_has 'or true colours, if it has them' ';38;2;'
for setting in NO_COLOR=1 TERM=dumb; do
    run on_terminal 80 env $setting "${sudoku[@]}"
    check "$setting makes it plain" cmp plain <(tr -d '\r' <"$stdout")
done
NO_COLOR='' run on_terminal 80 "${sudoku[@]}"
expect_stdout_has 'an empty NO_COLOR does not' $'\e['

python3 -c 'print(2, 90); print("*.." * 30); print("." * 90)' >wide.in
run on_terminal 50 "$GRIDRUN" --plugin minesweeper --format pretty wide.in
holds 'a wide board comes in panels that fit, and loses no cell' '
assert max(map(len, screen(out))) <= 50; same(text(out).count("*"), 30)'

run on_terminal 40 "$GRIDRUN" --plugin ./mock.so --format pretty <<<'pieces 3'
holds 'a giant board is scaled down to fit, and says so' '
assert max(map(len, screen(out))) <= 40; assert screen(out)[-1].startswith("3000000 × 375000 cells, at 1:")'

run on_terminal 80 "$GRIDRUN" --plugin ./mock.so --format pretty <<<"text $(hex 'a\e]0;b\a\xff')"
holds 'a terminal shows text, and does not obey it' 'same(screen(out)[0], r"a\x1b]0;b\x07\xff")'

run mock --format pretty --keep-going <<<$'bad\nnothing'
expect_stdout 'a case with no board keeps its place' \
    $'Case 1\nInvalid input.\n\nCase 2\nThere is nothing to draw.'

run "$GRIDRUN" --plugin sudoku --generate 2 --seed 1 --format pretty
expect_equal 'an appendix comes last' "$(grep -Eo '^(Puzzle|Solution) [0-9]+' "$stdout" | xargs)" \
    'Puzzle 1 Puzzle 2 Solution 1 Solution 2'

while read -r verb cause; do
    run mock --format pretty <<<"$verb"
    expect_status "$verb: a wrong call fails the run" 3
    expect_stderr_has "$verb: it is named" "$cause"
    expect_stdout "$verb: nothing is drawn" ''
done <<'END'
sizeless-board .size = sizeof(gr_board)
sizeless-cell .size = sizeof(gr_cell)
sizeless-key .size = sizeof(gr_cell)
outside outside its board
early before it began a board
END

build_mock bare -DBARE
run "$GRIDRUN" --plugin bare/mock.so --format pretty <<<text
expect_status 'a plugin that cannot draw is bad usage' 2
expect_stderr_has 'and its formats are named' 'text, json and csv'

tap_done
