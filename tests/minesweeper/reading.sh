#!/usr/bin/env bash
# Files as people save them, other programs' formats, and faulty files.
. "$(dirname "$0")/common.sh"

answer='Bãi mìn #1:\n*10\n110'
answers 'indented, with blank lines' '\n  2 3\n\n  *..  \n\n  ...\n' "$answer"
answers 'a title' 'Sample Input\n2 3\n*..\n...\n' "$answer"
answers 'a label before the size' 'Input: 2 3\n*..\n...\n' "$answer"
answers 'a size on two lines' '2\n3\n*..\n...\n' "$answer"
answers 'spaces between cells' '2 3\n* . .\n. . .\n' "$answer"
answers 'a spreadsheet' '2,3,\n*,.,.\n,,\n".",".","."\n0,0,\n' "$answer"
answers 'a ruled table' '2 3\n+-+-+-+\n|*|.|.|\n+-+-+-+\n|.|.|.|\n+-+-+-+\n0 0\n' "$answer"
for mark in - _ 0; do
    answers "$mark for a safe cell" "2 3\n*$mark$mark\n$mark$mark$mark\n0 0\n" "$answer"
    answers "$mark with spaces" "2 3\n$mark $mark $mark\n* $mark $mark\n0 0\n" 'Bãi mìn #1:\n110\n*10'
    refuses "but not among dots: $mark" "2 3\n*..\n.$mark.\n" 'input:3:2: error:'
done
answers 'empty cells' '2;3;\n*;;\n;;\n;;\n0;0;\n' "$answer"
answers 'a first row of empty cells' '2,2\n,\n,*\n' 'Bãi mìn #1:\n11\n1*'
answers 'a first row of dashes' '2 2\n--\n-*\n' 'Bãi mìn #1:\n11\n1*'
answers 'a rule as long as a row' '2 3\n---\n*..\n---\n...\n---\n' "$answer"
refuses 'a dot among empty cells' '2 3\n*,,\n,.,\n' 'input:3:2: error:'
refuses 'too few empty cells' '2 3\n*,,\n*,\n' '2 cells where 3 are expected'
refuses '0 0 is no row of zeros' '2 2\n**\n0 0\n' 'field 1 has 1 row where 2'
refuses 'nor under a row without spaces' '2 2\n*0\n0 0\n' 'field 1 has 1 row where 2'
answers 'a blank line as long as a row' '2 3\n*..\n   \n...\n' "$answer"
answers 'nothing after 0 0 is read' '2 3\n*..\n...\n0 0\n1 1\nq\n' "$answer"
expect_stderr_has 'but a field there gets a warning' 'input:5:1: warning: 0 0 has ended the input'

for rest in 'More\n\nTests\n1 1\n*' 'Input: 1 1\n*' 'Next\n3x2:80' 'Next\n["*."]'; do
    given "1 1\n.\n0 0\n$rest\n"
    ends "so does one below a title: $rest" 0 '0 0 has ended the input'
done
given '1 2\n*.\n0 0\nSample Output\nField #1:\n*1\n'
expect_stderr 'a pasted answer does not' ''

refuses 'a short row' '2 4\n*...\n...\n' '3 cells where 4 are expected'
refuses 'a long row' '2 4\n*....\n....\n' '5 cells where 4 are expected'
refuses 'a stray letter' '2 4\n*...\n..q.\n' 'input:3:3: error:'
refuses 'a missing row' '3 4\n*...\n....\n0 0\n' 'input:4:1: error: field 1 has 2 rows where 3 are'
refuses 'a row too many' '1 2\n*.\n..\n0 0\n' 'input:3:1: error: the field above has more rows'
refuses 'no size' '*.\n..\n' 'input:1:1: error: this row has no size'
refuses 'a swapped size' '4 2\n*...\n....\n' 'rows come first, then columns'
refuses 'a negative size' '-1 4\n....\n' 'the size'
refuses 'no columns' '3 0\n' 'at least one row and one column'
refuses 'four numbers' '1 1 1 1\n?\n' 'ROWS COLUMNS MINES, and nothing more'
refuses 'a huge size' '99999999999999999999 4\n....\n' 'past the limit'
refuses 'a large size, with no rows' '1000000000 10000000\n' 'the input ends inside field 1'
refuses 'a huge position' '5000 5000 1\n' "past a position's limit"
refuses 'a field under three numbers' '1 2 1\n*.\n' 'three numbers starts a position'
refuses 'a position under two numbers' '1 2\n1?\n' 'a position needs the size ROWS COLUMNS MINES'
refuses 'a header where a row is due' '2 3 1\n???\n2 3 1\n???\n???\n' 'position 1 has 1 row where'
refuses 'a cut-off field' '1 2\n*.\n3 3\n...\n' 'the input ends inside field 2'
expect_stdout 'the field before it is answered' $'Bãi mìn #1:\n*1'

given '2 2\n*.\n1 1\n*\n1 1\nq\n-1 2\n..\n3x3:zz\n1 1\n.\n' --keep-going --lang en
expect_equal 'keeping going gives each case its place' "$status $(grep . "$stdout" | paste -sd '|')" \
    '1 Invalid input.|Field #2:|*|Invalid input.|Invalid input.|Invalid input.|Field #6:|0'
given '1 2\n*.\n..\n1 1\n*\n' --keep-going --lang en
expect_stdout 'a field with a row too many is one bad case' $'Invalid input.\n\nField #2:\n*'
given '3 3 1\n? ? q\n1 1 1\n0 0 0\n1 2 1\n1?\n' --keep-going --moves
expect_stdout "a bad position's rows are not taken for sizes" $'Invalid input.\ndone'

answers 'a .mine file' '3x2x2\n2?H\nHH1\n' \
    '- 1.000000000 0.000000000\n1.000000000 0.000000000 -'
answers 'M is a mine there' '3x1x1\n1MH\n' '- 1.000000000 0.000000000'
answers 'a game ID behind a label' 'Game ID: 3x2:2,1,u80\n' "$answer"
answers 'in a link' 'https://example.org/puzzles/js/mines.html#3x2:2,1,u80\n' "$answer"
answers 'in a save file' \
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :5:Mines\nPARAMS  :5:3x2n1\nCPARAMS :5:3x2n1\nDESC    :7:2,1,u80\nNSTATES :1:1\nSTATEPOS:1:1\n" \
    "$answer"
answers 'several on a line, and a square one' '3x2:2,1,u80 2:1,1,u8\n' "$answer\n\nBãi mìn #2:\n*1\n11"
answers 'a plain game ID' '3x2:2,1,u80\n' "$answer"
answers 'a game ID with more parameters and no click' '3x2n1a:80\n' "$answer"
refuses 'a short game ID' '3x2:2,1,u8\n' 'input:1:11: error: the game ID is too short'
refuses 'a long game ID' '3x2:2,1,u800\n' 'too long'
refuses 'a game ID before the first click' '9x9:r10,u,1234\n' 'no mines yet'
refuses 'a random seed' '9x9n10#12345\n' 'random seed'

answers 'an .mbf file, known by its content' '\x03\x02\x00\x01\x00\x00' "$answer"
run mines < <(cat input)
expect_stdout 'the same from a pipe' "$(printf '%b' "$answer")"
for fault in '\x03\x02\x00\x02\x00\x00:6 bytes where 2 mines need 8' \
    '\x03\x02\x00\x01\x00\x02:mine 1 is at 3,1, outside' '\x03\x02:ends inside its header' \
    '\x03\x02\x00\x02\x01\x01\x01\x01:an earlier one' '\x00\x02\x00\x00:a height of 0'; do
    printf '%b' "${fault%%:*}" >faulty.mbf
    run mines faulty.mbf
    ends ".mbf: ${fault#*:}" 1 "${fault#*:}"
done

for text in 'Sample Input\n1 2\n*.\n' '|1|2|\n|-|-|\n|*|.|\n' '1 2\n*0\n' '1 2 1\n1?\n' \
    '2x1x1\n1H\n' '3x2:2,1,u80\n' 'mines.html#3x2:80\n' '3x2:m80\n' \
    '\x03\x02\x00\x01\x00\x00'; do
    given "$text"
    cp "$stdout" expected
    run "$GRIDRUN" input
    expect_equal "the content picks the plugin: $text" "$status $(<"$stdout")" "0 $(<expected)"
done

[[ -d $data ]] || {
    skip 'the shared files' 'no shared data'
    tap_done
}
run mines --lang en "$data/tatham_ids.txt"
expect_stdout_file 'masked game IDs' "$data/tatham_ids.out"
check 'they are masked again as they were' \
    cmp <(mines --layout id "$data/tatham_ids.txt" | cut -d : -f 2) <(grep -v '^#' "$data/tatham_ids.txt" | cut -d : -f 2)
for file in "$SHARED"/inputs/minesweeper/same/*; do
    run mines "$file"
    expect_equal "same/${file##*/}" "$status $(<"$stdout")" "0 $(<"$sample.out")"
done
while IFS=$'\t' read -r file line _; do
    run mines "$SHARED/inputs/$file"
    [[ $line == any ]] && line= || line=$line:
    ends "$file" 1 "$file:$line"
done < <(grep ^minesweeper/ "$SHARED/inputs/broken.tsv")
tap_done
