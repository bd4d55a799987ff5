#!/usr/bin/env bash
# --package, against the `legacy` version of the Kattis problem package format.
. "$(dirname "$0")/lib.sh"

package() { run "$GRIDRUN" --plugin "$1" --seed 1 --package "${@:2}"; }

has_required_files() {
    test -s problem.yaml -a -s problem_statement/problem.en.tex -a -s data/sample/1.ans &&
        test -x submissions/accepted/solution.py -a -x input_validators/validator.py &&
        ! find . -mindepth 1 | grep -vE '/[a-zA-Z0-9][a-zA-Z0-9_.-]*[a-zA-Z0-9]$' &&
        ! grep -vE '^(#|(name|uuid|validation|validator_flags): )' problem.yaml
}

has_oracle_answers() {
    local input
    for input in data/*/*.in; do
        "$(oracle "$1")" <"$input" | cmp - "${input%.in}.ans" || return
    done
}

# CSV has a row for each block.
has_no_tie() {
    local input most
    for input in data/*/*.in; do
        most=$(awk 'END { print $2 }' "${input%.in}.ans")
        "$GRIDRUN" --plugin buildings --format csv "$input" | tr -d '\r' | awk -F , -v most="$most" '
            NR == 1 { for (i = 1; i <= NF; i++) if ($i == "wall_area") column = i; next }
            $column == most { ties++ }
            END { exit !column || ties > 1 }' || return
    done
}

while read -r plugin largest; do
    package "$plugin" "$plugin"
    expect_equal "$plugin: a package is written, with no warning" \
        "$status $(grep -c warning "$stderr")" '0 0'
    cd "$plugin" || exit 1
    check "$plugin: it has what the format requires" has_required_files
    check "$plugin: the sample is the statement's" cmp data/sample/1.in "$(sample "$plugin").in"
    secret=(data/secret/*.in)
    check "$plugin: at least ten different secret tests" \
        test "$(cksum "${secret[@]}" | cut -d ' ' -f 1 | sort -u | wc -l)" = ${#secret[@]} -a ${#secret[@]} -ge 10
    check "$plugin: from tiny" test "$(wc -c <"${secret[0]}")" -lt 100
    check "$plugin: to the full bounds" grep -qx "$largest" "${secret[-1]}"
    check "$plugin: all are valid" "$GRIDRUN" --plugin "$plugin" --validate data/*/*.in
    check "$plugin: with the oracle's answers" has_oracle_answers "$plugin"
    check "$plugin: under the default comparison" grep -x 'validation: default' problem.yaml
    [[ $plugin != buildings ]] || check 'no two blocks tie for the most wall' has_no_tie
    cd .. || exit 1
done <<'END'
minesweeper 100 100
sudoku 100
buildings 100 100
END

mkdir again
package buildings again
check 'a seed gives the same package, also in a folder that was empty' diff -r buildings again
echo mine >again/problem.yaml
package buildings again
expect_equal 'a package is never overwritten' "$status $(<again/problem.yaml)" '2 mine'
run bash -c 'ulimit -f 4 && exec "$@"' - "$GRIDRUN" --plugin buildings --package cut
expect_equal 'a failed write leaves nothing' "$status $(echo cut*)" '4 cut*'
package minesweeper My-Mines --lang en
expect_stderr_has 'a name that Kattis refuses draws a warning' 'lower-case letters and digits'

compile -shared -fPIC -I"$abs_top_srcdir/include" "$fixtures/split.c" -DHARMLESS -o split.so
package ./split.so split
expect_stderr_has 'a plugin that may have several answers needs a checker' 'calls gridrun as its checker'
check 'and says so in its metadata' grep -x 'validation: custom' split/problem.yaml

if have python3; then
    run My-Mines/submissions/accepted/solution.py <My-Mines/data/secret/05.in
    expect_stdout_file 'the solution gives the answers' My-Mines/data/secret/05.ans
    expect_stdout_has "with the plugin's options" 'Field #1:'
    run sudoku/input_validators/validator.py <sudoku/data/secret/05.in
    expect_status 'the validator accepts a test' 42
    run sudoku/input_validators/validator.py <buildings/data/secret/05.in
    expect_status 'and refuses another' 43
    echo 5 >in
    run split/output_validators/checker.py in /dev/null . <<<'3 2'
    expect_status 'the checker accepts another right answer' 42
    run split/output_validators/checker.py in /dev/null . <<<'3 3'
    expect_equal 'and explains a wrong one' "$status $(grep -c '^Wrong answer' judgemessage.txt)" '43 1'
else
    skip "the package's programs" 'no python3'
fi
tap_done
