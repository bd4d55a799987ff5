#!/usr/bin/env bash
# The kata as a contest problem.
. "$(dirname "$0")/common.sh"

check 'the sample is valid' mines --validate "$sample.in"

# violates NAME INPUT MESSAGE: and nothing else is reported.
violates() {
    given "$2" --validate
    cat "$stdout" >>"$stderr"
    ends "$1" 1 "$3"
    expect_equal "$1, reported once" "$(grep -c '^input.*error:' "$stderr")" 1
}

violates 'too many columns' "1 101\n$(printf '.%.0s' {0..100})\n0 0\n" 'input:1:3: error: the number of columns'
violates 'no rows' '0 3\n0 0\n' 'the number of rows must be from 1 to 100'
violates 'a leading zero' '01 1\n.\n0 0\n' 'leading zero'
violates 'a comma' '1,1\n.\n0 0\n' 'input:1:2: error:'
violates 'a comma after the space' '1 ,1\n.\n0 0\n' 'input:1:3: error:'
violates 'a third number' '1 1 1\n.\n0 0\n' 'input:1:5: error: nothing may follow'
violates 'a title' 'Sample Input\n1 1\n.\n0 0\n' 'input:1:1: error: expected the size'
violates 'spaces between cells' '1 2\n. *\n0 0\n' 'input:2:2: error:'
violates 'a short row' '2 2\n..\n.\n0 0\n' 'input:3:2: error:'
violates 'a missing row' '2 2\n..\n0 0\n' 'input:3:1: error:'
violates 'extra rows' '1 2\n..\n..\n..\n0 0\n' 'input:3:1: error:'
violates 'no 0 0' '1 1\n.\n' 'must end with the line 0 0'
violates 'text after 0 0' '1 1\n.\n0 0\n1 1\n.\n' 'input:4:1: error:'

mines --generate 40 --judge --seed 3 >tests.in
oracle <tests.in >tests.out
check 'a test file is valid' mines --validate tests.in
expect_equal 'it has its fields' "$(grep -c '#' tests.out)" 40
for size in '100 100' '1 1' '1 100' '100 1'; do
    check "it has a field of $size" grep -qx "$size" tests.in
done
check 'and a cell with eight mines round it' grep -q '^[^B]*8' tests.out
check "the oracle's answer is accepted" mines --check tests.out tests.in
sed '2s/[0-8]/9/' tests.out >wrong.out
run mines --check wrong.out tests.in
expect_status 'a wrong hint is not' 1

# A solver that never shows a 2 fails on nothing smaller than three cells, two of them mines.
printf '#!/bin/sh\n"%s" | sed "/#/!s/2/1/"\n' "$abs_top_builddir/tests/oracles/minesweeper-tool" >solver
chmod +x solver
run mines --stress ./solver --seed 1
expect_status 'stress finds a wrong solver' 1
cells=$(cat "$stdout" "$stderr" | grep -x ' *[.*]*[.][.*]*' | tr -cd '.*')
check "and shrinks the field to $cells" test "${#cells}" -ge 2 -a "${#cells}" -le 6
tap_done
