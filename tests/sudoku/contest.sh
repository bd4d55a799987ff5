#!/usr/bin/env bash
# The contest tools on sudoku: validating, writing tests, checking and stressing.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/sudoku/common.sh
. "$abs_top_srcdir/tests/sudoku/common.sh"

run sudoku --validate "$sample.in"
expect_status 'the sample is valid' 0

# violates NAME SED-SCRIPT TEXT
violates() {
    run sudoku --validate < <(sed "$2" "$sample.in")
    if [[ $status == 1 ]]; then expect_stderr_has "$1" "$3"; else expect_status "$1" 1; fi
}
violates 'a count of 0' '1s/2/0/' 'from 1 to 100'
violates 'a count of 101' '1s/2/101/' 'from 1 to 100'
violates 'no count' 1d 'the first line must be'
violates 'a dot' '3s/0/./' ':3:8: error: a row must be 9 digits'
violates 'a short row' '2s/.//' '8 digits where 9'
violates 'six empty cells' '2s/4/0/' 'has 6 empty cells'
violates 'a missing row' "\$d" '8 of its 9 rows'
violates 'a missing grid' '1s/2/3/' '2 of the 3 announced'
violates 'a grid too many' '1s/2/1/' ':11:1: error: this comes after'

# The four empty cells in rows 1 and 3 take 2 and 6 either way round.
ambiguous=481053097267948135539071084654389712928714563173562849742136958315897426896425370
{ echo 1 && fold -w 9 <<<"$ambiguous"; } >ambiguous.in
run sudoku --validate ambiguous.in
expect_stderr_has 'several solutions break the promise' 'several solutions'

sudoku --generate 100 --judge --seed 1 >test.in
check 'a written test is valid' sudoku --validate test.in
expect_equal 'a seed gives the same test' "$(sudoku --generate 100 --judge --seed 1)" "$(<test.in)"
"$abs_top_builddir/tests/oracles/sudoku-tool" <test.in >test.out
run sudoku test.in
expect_stdout_file 'its answers are the oracle'\''s' test.out
sudoku --hint test.in | grep 'Could not' >reasons
for unit in row column box; do
    check "some givens conflict only in a $unit" grep -q -E "grid\.( The [^.]* $unit\.)+\$" reasons
done
check 'and some not visibly' grep -q 'No two givens clash' reasons
run sudoku --generate 101 --judge --seed 1
expect_status 'a test holds at most 100 grids' 2

check '--check accepts the answer' sudoku --check "$sample.out" "$sample.in"
sudoku --all --layout line ambiguous.in >both
for which in 1 2; do
    sed -n "${which}p" both | fold -w 9 >answer
    check "and solution $which of two" sudoku --check answer ambiguous.in
done
sed '5s/^9/8/' answer >wrong
run sudoku --check wrong ambiguous.in
expect_status 'but none that changes a given' 1
tr 0 1 <ambiguous.in | sed 1d >wrong
run sudoku --check wrong ambiguous.in
expect_status 'nor one that breaks a rule' 1

cat >careless <<END
#!/bin/sh
"$abs_top_builddir/tests/oracles/sudoku-tool" | sed 's/Could not.*/123456789/'
END
chmod +x careless
run sudoku --stress ./careless --seed 1
expect_status '--stress catches a program that never gives up' 1
expect_equal 'and shrinks the input to one grid' "$(cat "$stdout" "$stderr" | grep -c -E '^ *[0-9]*0[0-9]*$' |
    awk '{ print ($1 >= 1 && $1 <= 5) }')" 1

tap_done
