#!/usr/bin/env bash
# --protocol, --ignore-space, and verdicts as JSON. The statuses are those of the Kattis problem
# package format, and of testlib.h without any of its macros.
. "$(dirname "$0")/lib.sh"

printf '2 2\n1 0\n0 12\n' >in
printf '2 2\n1 x\n' >bad.in
printf '2\n52\n2 48\n' >right
printf '2\n52\n2 48' >slip
printf '2\n52\n2 47\n' >wrong
printf '\x7fELF\0\0\0\1\2\3' >binary
: >empty

while read -r plain kattis testlib arguments; do
    statuses=
    for protocol in '' --protocol={kattis,testlib}; do
        # shellcheck disable=SC2086 # several words
        run "$GRIDRUN" --plugin buildings $arguments $protocol </dev/null
        statuses+=" $status"
    done
    expect_equal "the statuses of $arguments" "$statuses" " $plain $kattis $testlib"
done <<'END'
0 42 0 --check right in
1 43 1 --check wrong in
1 43 1 --check empty in
1 43 2 --check slip in
0 42 0 --check slip in --ignore-space
1 43 2 --check binary in
1 1 2 --check missing in
1 1 3 --check right bad.in
1 1 3 --check binary bad.in
1 1 3 --check right missing
2 2 3 --check right in in
2 2 3 --no-such-flag --check right in
0 42 0 --validate in
1 43 3 --validate bad.in
1 43 3 --validate in bad.in
1 43 3 --validate binary
1 1 3 --validate bad.in missing
END
run "$GRIDRUN" --protocol testlib --check right binary
expect_status 'an input that no plugin recognises is a fault of the jury' 3
"$GRIDRUN" --protocol testlib --plugin buildings --check right in >/dev/full 2>/dev/null
expect_equal 'so is a verdict that cannot be written' $? 3
for arguments in '--protocol kattis in' '--ignore-space --validate in' '--files a,b --check right in'; do
    # shellcheck disable=SC2086 # several words
    run "$GRIDRUN" --plugin buildings $arguments
    expect_verdict "$arguments is refused" 2 '' "${arguments%% *} goes with"
done

# The wrappers of the docs, as they stand there.
mkdir bin
ln -s "$GRIDRUN" bin/gridrun
awk '/^```/ { file = $0 == "```sh" ? "wrapper" ++count : ""; next } file { print >file }' \
    "$abs_top_srcdir/docs/contests.md"
wrapper() { run env PATH="$PWD/bin:$PATH" sh "wrapper$1" "${@:2}"; }
wrapper 1 "$(sample sudoku)".{in,out} . <"$(sample sudoku).out"
expect_equal "the docs' checker for Kattis" "$status $(cut -c -5 judgemessage.txt)" '42 Right'
wrapper 2 "$(sample sudoku).in" wrong "$(sample sudoku).out"
expect_verdict "the docs' checker for testlib" 1 '' 'Wrong answer'
wrapper 3 <"$(sample sudoku).in"
expect_status "the docs' validator" 42

# tokens ANSWER [INPUT]
tokens() {
    printf '%b' "$1" >answer
    run "$GRIDRUN" --plugin "$plugin" --ignore-space --check answer "${2:-in}"
}
plugin=buildings
tokens '\r\n 2 52\t2\n\n48 '
expect_verdict 'tokens may be laid out in any way' 0 'Right: 1 case'
tokens '2\n52\n248\n'
expect_verdict 'but not be joined' 1 'Wrong answer: case 1, row 3, column 2' "expected '2', found '248'"
tokens '2 5 2 2 48'
expect_verdict 'or split' 1 'Wrong answer: case 1, row 2, column 2' 'answer:1:4:'
tokens '2 52 2'
expect_verdict 'or be missing' 1 'Wrong answer: case 1, row 3, column 3' 'found the end'
tokens '2 52 2 48 0'
expect_verdict 'or be too many' 1 'Wrong answer: after the last case' 'answer:1:11:'

compile -shared -fPIC -I"$abs_top_srcdir/include" "$fixtures/split.c" -o split.so
plugin=./split.so
printf '5\n9\n' >sums
tokens '2\n3  8 1' sums
expect_verdict 'another right answer may be laid out in any way too' 0 'Right: 2 cases'
tokens '2\n3  8 2' sums
expect_verdict 'and the plugin says which token is wrong' 1 'Wrong answer: case 2, row 1, column 3' \
    "answer:2:6: error: '2' does not fit the other tokens"

json() { run "$GRIDRUN" --plugin buildings --format json "$@"; }
start='{"plugin":"buildings","verdict":'
json --check right in
expect_verdict 'a right answer as JSON' 0 "$start"'"right","cases":1}'
json --check wrong in --protocol kattis
expect_verdict 'a wrong one' 43 \
    "$start"'"wrong-answer","case":1,"row":3,"column":4,"line":3,"cause":"expected '"'2 48', found '2 47'"'"}'
json --check right bad.in
expect_verdict "the jury's fault is no verdict" 1 '' 'bad.in:2:3: error'
printf '1 1 \n5\n' >'a "b".in'
json --validate in 'a "b".in'
expect_verdict 'each test file has a line' 1 "$start"'"valid","file":"in","violations":0,"errors":[]}
'"$start"'"invalid","file":"a \"b\".in","violations":1,"errors":[{"line":1,"column":4,"cause":"the line ends with white space"}]}'
json --seed 1 --stress 'printf "\"\033"; echo oh >&2; exit 5'
expect_verdict 'a failure under stress' 1 "$start"'"crash","seed":"1","tests":1,"cause":"exit status 5","input":"1 1\n0\n","expected":"0\n0\n0 0\n","actual":"\"\u001b","errors":"oh\n"}'
json --seed 1 --generate 2 --stress "$(oracle buildings)"
expect_verdict 'and none' 0 "$start"'"right","seed":"1","tests":2}'
run "$GRIDRUN" --plugin buildings --format csv --check right in
expect_verdict 'a verdict has no other format' 2 '' 'text or json'
tap_done
