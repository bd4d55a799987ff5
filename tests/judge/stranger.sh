#!/usr/bin/env bash
# The contest commands on a plugin that the host has never seen.
. "$(dirname "$0")/lib.sh"

mkdir plain
build() { compile -shared -fPIC -I"$abs_top_srcdir/include" "$fixtures/split.c" "$@"; }
check 'the plugin builds' build -o split.so
check 'and without the extension' build -DPLAIN -o plain/split.so
split() { run "$GRIDRUN" --plugin ./split.so "$@"; }

printf '%s\n' Sums 07 +8 100 two 9 >in
split --validate in
expect_verdict "the host's readers go on after a violation" 1 'in: 5 violations'
expect_equal 'and each has its line' "$(grep -o '^in:[0-9]*' "$stderr" | xargs)" \
    'in:1 in:2 in:3 in:4 in:5'
printf '5\r\n13\n' >in
split --validate in
expect_verdict 'a crash in validate is no verdict' 3 '' "'split' aborted in validate"

printf '5\n9\n' >in
judged() {
    printf '%b' "$1" >answer
    split --check answer in
}
judged '2 3\n8 1\n'
expect_verdict 'any valid answer is right' 0 'Right: 2 cases'
judged '2 3\n8 2\n'
expect_verdict 'the plugin says where one is wrong' 1 'Wrong answer: case 2, row 1, column 3' answer:2:3:
judged '2 3\n\n  8 1\n'
expect_verdict 'a valid answer can have a slip' 1 'White-space slip: case 2, row 1, column 1' \
    'a blank line too many'
judged '2 3\n  8 2\n'
expect_verdict 'indentation moves the caret, not the column' 1 \
    'Wrong answer: case 2, row 1, column 3' answer:2:5:

# shellcheck disable=SC2016 # for awk
split --stress 'awk "{ print \$1 - 1, 1 }"' --generate 12 --seed 1
expect_verdict 'stress accepts other answers too' 0 'No failure in 12 tests'
# shellcheck disable=SC2016
split --stress 'awk "{ print 2, \$1 - 2 }"' --seed 1
expect_stdout_has 'and needs no shrinking' $'--- input\n2\n--- expected output\n1 1\n--- actual output\n2 0\n'

for tool in '--validate in' '--generate 1 --judge --seed 1' '--stress true --seed 1'; do
    # shellcheck disable=SC2086 # several words
    run "$GRIDRUN" --plugin plain/split.so $tool
    expect_verdict "$tool needs the extension" 2 '' 'does not offer'
done
printf '1 4\n1 8\n' >answer
run "$GRIDRUN" --plugin plain/split.so --check answer in
expect_verdict '--check does not' 0 'Right: 2 cases'
tap_done
