#!/usr/bin/env bash
# --stress
. "$(dirname "$0")/lib.sh"

stress() { run "$GRIDRUN" --plugin "$plugin" --seed 1 --timeout 60 --stress "$@"; }

# finds NAME HEADLINE: the last run failed so, and its report holds a valid input and its answer.
finds() {
    section input >in
    expect_equal "$1" "$status $(head -n 1 "$stdout" | cut -c "-${#2}")" "1 $2"
    expect_equal "$1: the expected output is right" "$(section 'expected output')" \
        "$("$GRIDRUN" --plugin "$plugin" --validate in >/dev/null && "$(oracle "$plugin")" <in)"
}

for plugin in minesweeper sudoku buildings; do
    stress "$(oracle $plugin)" --generate 12
    expect_verdict "$plugin: a right solver passes" 0 'No failure in 12 tests'
done

plugin=sudoku
stress "awk -f '$fixtures/no-conflicts.awk'"
finds 'conflicting givens are ignored' 'Wrong answer: case 1, row 1, column 1'
expect_equal 'in a single grid' "$(head -n 1 in) $(section 'expected output')" \
    '1 Could not complete this grid.'
expect_equal 'the actual output is what the solver prints' "$(section 'actual output')" \
    "$(awk -f "$fixtures/no-conflicts.awk" in)"

plugin=buildings
stress "awk -f '$fixtures/no-courtyards.awk'"
finds 'courtyards are forgotten' 'Wrong answer: case 1, row 2'
expect_equal 'in the smallest city that has one' "$(xargs <in)" '3 3 0 1 0 1 0 1 0 1 0'

plugin=minesweeper
printf '#!/bin/sh\n"%s"\necho\n' "$(oracle minesweeper)" >'my solver'
stress 'my solver'
expect_verdict 'a file must be executable' 2 '' 'not executable'
chmod +x 'my solver'
stress 'my solver'
finds 'a blank line too many' 'White-space slip: after the last case: a blank line too many'
expect_equal 'in one empty cell' "$(<in)" $'1 1\n.\n0 0'

stress 'my solver' --ignore-space --generate 3
expect_verdict 'which --ignore-space forgives' 0 'No failure in 3 tests'

stress "awk '\$1 + 0 > 70 { exit 7 } { print }' | '$(oracle minesweeper)' 2>&1"
expect_equal 'the tests reach the bounds, and shrink to the first size that fails' \
    "$(section input | head -n 1)" '71 1'

stress 'echo lost >&2; exit 5'
finds 'an exit status' 'Crash: exit status 5'
expect_equal 'with standard error' "$(section 'standard error')" lost
stress 'kill -SEGV $$'
finds 'a crash' 'Crash: signal 11'
stress 'kill -PIPE $$'
finds 'SIGPIPE is not ignored' 'Crash: signal 13'
stress 'printf "\033[2J"'
expect_equal 'output stays text' "$(section 'actual output')" '\x1b[2J'
stress "'$(oracle minesweeper)' | sed '2s/$/@/' | tr @ '\\000'"
finds 'a NUL is shown' "Wrong answer: case 1, row 1, column 2: expected '0', found '0\\x00'"
stress no-such-solver
expect_verdict 'a missing program is bad usage' 2 '' "cannot run 'no-such-solver'"

plugin=sudoku
stress yes
finds 'a flood' 'Too much output'
check 'of which little is shown' test "$(wc -l <"$stdout")" -lt 100
stress "yes | head -c 1000000 >&2; exec '$(oracle sudoku)'" --generate 2
expect_verdict 'a flood of standard error does no harm' 0 'No failure in 2 tests'

plugin=buildings
mkdir -p temporary work/here
export TMPDIR=$scratch/temporary
cd work/here || exit 1
printf '#!/bin/sh\ntest ! -e A.out && "%s" <A.inp >A.out && echo chatter\n' "$(oracle buildings)" >solver
chmod +x solver
cp solver ../other
echo mine | tee A.inp >A.out
for program in solver 'sh ../other' 'sh<../other;true' "'$(oracle buildings)' < A.inp > A.out"; do
    stress "$program" --files A.inp,A.out --generate 3
    expect_verdict "--files runs ${program##*/}" 0 'No failure in 3 tests'
done
ln -s work/here "$scratch/link"
cd "$scratch/link" || exit 1
stress ../other --files 'A.inp, A.out' --generate 1
expect_verdict 'also from a folder that was reached through a link' 0 'No failure in 1 test'
stress "'$(oracle buildings)' <A.inp" --files A.inp,A.out
finds 'a program that prints its answer' 'No output: the program did not write A.out, but printed'
stress 'echo 7 >A.out' --files A.inp,A.out
finds 'a wrong answer in the file' 'Wrong answer'
stress 'yes >A.out' --files A.inp,A.out --generate 1 --timeout 20
finds 'a file without end' 'Too much output'
# shellcheck disable=SC2016 # the program's shell expands this
stress 'kill $PPID; sleep 100' --files A.inp,A.out
expect_equal "the user's files stay, and no temporary one, even when gridrun is ended" \
    "$(cat A.inp A.out | xargs) $(ls -A "$TMPDIR")" 'mine mine '
for files in A.inp A.inp,A.inp ../A.inp,A.out 'A.inp,' a,b,c; do
    stress solver --files "$files"
    expect_verdict "--files $files is refused" 2 '' 'two different names'
done
cd "$scratch" || exit 1

plugin=sudoku
# Whatever the program starts inherits descriptor 9 by way of this pipe, whose reader therefore ends
# only when all of them have.
mkfifo alive
outlives() {
    timeout 30 cat alive >/dev/null &
    local reader=$!
    "${@:2}"
    check "$1" wait $reader
}
outlives 'a time-out kills all that the program started' \
    stress 'exec 9>alive; sleep 100 & sleep 100' --timeout 0.5
finds 'a time-out' 'Time-out'
outlives 'so does a clean exit' \
    stress "exec 9>alive; sleep 100 & exec '$(oracle sudoku)'" --generate 1
expect_verdict 'which does not wait for them' 0 'No failure in 1 test'
# shellcheck disable=SC2016 # the program's shell expands this
outlives 'and so does ending gridrun' stress 'exec 9>alive; kill $PPID; sleep 100'
tap_done
