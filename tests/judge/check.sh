#!/usr/bin/env bash
# --check
. "$(dirname "$0")/lib.sh"

# judged COMMAND...: checks what the command makes of the right answer to the file `in`.
judged() {
    "$(oracle "$plugin")" <in | "$@" >answer
    run "$GRIDRUN" --plugin "$plugin" --check answer in
}

# wrong NAME PLACE MESSAGE COMMAND..., and slip likewise.
wrong() {
    judged "${@:4}"
    expect_verdict "$plugin: $1" 1 "Wrong answer: $2" "$3"
}
slip() {
    judged "${@:4}"
    expect_verdict "$plugin: $1" 1 "White-space slip: $2" "$3"
}

plugin=minesweeper
printf '2 3\n*..\n...\n2 2\n..\n.*\n0 0\n' >in
judged cat
expect_verdict 'the right answer' 0 'Right: 2 cases'
wrong 'a hint' 'case 2, row 2, column 1' "answer:7:1: error: expected '1*', found '2*'" sed 7s/1/2/
wrong 'a heading' 'case 1, heading, column 2' 'answer:1:2:' sed 1s/ã/á/
wrong 'a short row' 'case 1, row 1, column 3' 'answer:2:3:' sed '2s/.$//'
wrong 'a long row' 'case 1, row 1, column 4' 'answer:2:4:' sed '2s/$/0/'
wrong 'a lost row' 'case 1, row 2, column 1' 'answer:4:1:' sed 3d
wrong 'a lost case' 'case 2, heading, column 1' 'found the end' head -n 3
wrong 'no answer' 'case 1, heading, column 1' 'found the end' true
wrong 'too much' 'after the last case' 'answer:8:1:' sed "\$a11"
wrong 'a slip does not hide it' 'case 2, row 1, column 2' 'answer:6:3:' sed 's/^/ /; 6s/1$/0/'
wrong 'controls stay text' 'case 1, row 1, column 1' "found '\\x1b10'" sed $'2s/./\e/'
slip 'a last blank line' 'after the last case' 'answer:8:1: error: a blank line too many' sed "\$G"
slip 'two between' 'case 2, heading, column 1' 'answer:5:1: error: a blank line too many' sed 4G
slip 'none between' 'before case 2' 'answer:4:1: error: a blank line is missing' sed 4d
slip 'a trailing space' 'case 1, row 2, column 4' 'ends with white space' sed '3s/$/ /'
slip 'spaced cells' 'case 1, row 1, column 2' 'a space too many' sed '2s/./& /g'
slip 'a lost space' 'case 1, heading, column 8' 'a space is missing' sed 's/ #/#/'
slip 'CRLF' 'case 1, heading, column 12' 'CR LF' sed $'s/$/\r/'
slip 'no last newline' 'case 2, row 2, column 3' 'does not end with a newline' head -c -1
slip 'UTF-16' 'before case 1' 'UTF-16' iconv -f UTF-8 -t UTF-16

awk 'BEGIN { print 2000, 500; for (i = 0; i < 2000; i++) printf "%*s\n", 500, i % 7 ? "" : "*" }' |
    sed '2,$s/ /./g' >in
wrong 'a field in pieces' 'case 1, row 1999, column 300' "found [...] '9000" sed '2000s/0/9/300'

plugin=buildings
printf '1 1\n3\n' >in
slip 'joined lines' 'case 1, row 1, column 2' 'a line break is missing' paste -s -d ' '
slip 'a broken line' 'case 1, row 3, column 2' 'a line break where none' tr ' ' '\n'
wrong 'a moved space' 'case 1, row 3, column 2' "expected '1 12', found '11 2'" sed '3s/.*/11 2/'
wrong 'a broken number' 'case 1, row 2, column 2' "expected '12', found '1'" sed '2s/1/1\n/'
printf '1 3\n2 0 2\n' >in
slip 'the other block of a tie, with two spaces' 'case 1, row 3, column 3' 'a space too many' sed '3s/1/2 /'
slip 'and on one line' 'case 1, row 1, column 2' 'a line break is missing' echo 2 16 2 8

# The four empty cells can hold 1 and 3 either way round.
plugin=sudoku
printf '%s\n' 1 534678912 672195348 198342567 85976.42. 42685.79. 713924856 961537284 287419635 \
    345286179 | tr . 0 >in
judged cat
expect_verdict 'one solution' 0 'Right: 1 case'
judged sed '4,5y/13/31/'
expect_verdict 'and the other' 0 'Right: 1 case'
slip 'the other, indented' 'case 1, row 1, column 1' 'indented' sed '4,5y/13/31/; s/^/ /'
wrong 'half of each' 'case 1, row 4, column 6' 'answer:4:6:' sed '4y/13/31/'
wrong 'a changed given' 'case 1, row 1, column 1' 'answer:1:1:' tr 56 65
wrong 'giving up' 'case 1, row 1, column 1' "found 'Could not" echo 'Could not complete this grid.'

# is_judged NAME PUZZLE ANSWER STATUS
is_judged() {
    run "$GRIDRUN" --plugin sudoku --check <(echo "$3") <(printf '%b\n' "$2")
    expect_equal "$1" "$status $(cut -d : -f 1 "$stdout")" "$4"
}
thermo='thermo r1c1 r1c2\n................'
is_judged "another solution of a variant" "$thermo" 3412123421434321 '0 Right'
is_judged 'a grid that breaks only its thermometer' "$thermo" 4312123421433421 '1 Wrong answer'
# Every digit is a candidate everywhere, but for a 9 in the first cell.
marks=12345678.$(printf '123456789%.0s' {1..80})
full=$("$(oracle sudoku)" <in | tr -d '\n')
is_judged 'another solution within the pencil marks' "$marks" "$full" '0 Right'
is_judged 'and one outside them' "$marks" "$(tr 59 95 <<<"$full")" '1 Wrong answer'

run "$GRIDRUN" --plugin sudoku --check - in < <("$(oracle sudoku)" <in)
expect_verdict 'the answer can be piped' 0 'Right: 1 case'
run "$GRIDRUN" --plugin sudoku --check missing in
expect_verdict 'a missing answer gets no verdict' 1 '' 'missing: error:'
head -n 5 in >cut-off
run "$GRIDRUN" --plugin sudoku --check answer cut-off
expect_verdict 'nor does a bad input' 1 '' 'cut-off:'
tap_done
