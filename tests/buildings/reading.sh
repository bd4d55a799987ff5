#!/usr/bin/env bash
# Plain grids as people save them, and as they break them.
. "$(dirname "$0")/common.sh"

# The sample's rows and header, with SEPARATOR between numbers, and START and END around each line.
sample_with() { sed "s/ /$1/g; s/^/${2-}/; s/\$/${3-}/" "$sample.in"; }

same() {
    cat >saved
    run buildings saved
    expect_equal "$1" "$status $(<"$stdout")" "0 $(<"$sample.out")"
}

same 'tabs and CRLF' < <(sample_with '\t' '' '\r')
same 'quoted CSV' < <(sample_with '","' '"' '"')
same 'a spreadsheet that pads its header' < <(sample_with ';' | sed '1s/$/;;;;/; $a;;;;;')
same 'commas and spaces' < <(sample_with ', ' '  ' ',')
same 'rows that end in a semicolon' < <(sample_with ' ' '' ';')
same 'a table with bars' < <(sample_with ' | ' '| ' ' |')
same 'a table with rules' < <(sample_with ' | ' '| ' ' |' | sed 'a+---+---+')
same 'a Markdown table' < <(sample_with ' | ' '| ' ' |' | sed '1a|---|:-:|')
same 'one line' < <(xargs <"$sample.in")
expect_equal 'which is recognised' "$("$GRIDRUN" saved)" "$(<"$sample.out")"
same 'a number a line' < <(xargs -n 1 <"$sample.in")
same 'a label before the size' < <(sed '1s/^/Input: /' "$sample.in")
same 'an end-of-file mark' < <(cat "$sample.in" && printf '\x1a')
same 'a closing 0 0' < <(cat "$sample.in" && echo 0 0)
same 'a code fence' < <(echo '```' && cat "$sample.in" && echo '```')
same 'dots for no building' < <(sed '2,$s/0/./g' "$sample.in")
same 'dashes for no building' < <(sed '2,$s/0/-/g' "$sample.in")
same 'a title, comments, odd spaces and UTF-16 at once' < <(
    { echo 'Sample Input' && sample_with '\xc2\xa0' '\t' ' # a row\r\n'; } | iconv -f UTF-8 -t UTF-16
)
answers 'titles between grids' 'Case 1\n1 1\n1\nCase 2\n1 1\n2\n' '1\n4\n1 4\n\n1\n8\n1 8'
answers 'two grids on a line' '1 1 1 1 1 2\n' '1\n4\n1 4\n\n1\n8\n1 8'

answers 'decimal points' '1 2\n2.5,1\n' '1\n12.00\n1 12.00'
answers 'decimal commas between semicolons' '1;2\n2,5;1\n' '1\n12.00\n1 12.00'
answers 'exponents and long decimals' '1 2\n2.5e0 1.000000000000000000000000e+00\n' '1\n12.00\n1 12.00'
refuses 'decimal commas between spaces' '1 2\n2,5 1\n' 'a comma is a decimal mark only where semicolons'
refuses 'an empty cell of a spreadsheet' '2,3\n1,,3\n1,2,3\n' 'heights are missing'

refuses 'a spreadsheet of empty rows' ',,,\n,,,\n' 'is empty but for'
refuses 'a word' '2 2\n1 2\n3 four\n' "input:3:3: error: 'four' is not a height"
refuses 'a negative height' '1 2\n1 -2\n' 'input:2:3: error: a negative height'
refuses 'a height past the limit' '1 1\n1000000001\n' 'beyond the limit of 1000000000'
refuses 'an infinite height' '1 1\ninf\n' 'beyond the limit'
refuses 'too many columns' '1 5000001\n1\n' 'input:1:3: error: the number of columns'
refuses 'a size with no heights' '2000000000 5000000\n' 'heights are missing'
refuses 'a long row is pointed at' '3 2\n1 2\n1 2 3\n1 2\n' 'input:3:5: error: more heights than 3 x 2'
refuses 'and a short one' '3 3\n1 2 3\n1 2\n1 2 3\n' 'input:3:4: error: heights are missing'
refuses 'also before another grid' '2 4\n1 2 3\n1 2 3 4\n1 1\n5\n' 'input:2:1: error: heights are missing'
refuses 'a grid after 0 0' '1 1\n1\n0 0\n1 1\n1\n' 'input:3:1: error: a size of 0 0 ends'
refuses 'a row too many' '1 3\n1 2 3\n1 2 3\n' 'input:3:1: error: more heights than 1 x 3'
given '2 3\n1 2\n3 4\n5 6\n'
ends 'a header that may be the wrong way round' 0 'input:2:1: warning:'
given '2 3\n1 2 3\n1\n1 1\n'
ends 'a count that is right by chance' 0 'input:3:1: warning: this line does not hold one row'
grid 1 900 400 'r == 800 && c == 2 ? "?" : 1' >large
run buildings large
ends 'a fault in a late band has its line' 1 'large:802:5: error:'

# goes_on NAME BAD_GRID: it stands between two good ones.
goes_on() {
    given "1 3\n1 1 1\n${2}2 3\n2 2 2\n2 2 2\n" --keep-going
    expect_equal "--keep-going after $1" "$status $(xargs <"$stdout")" '1 1 8 1 8 Invalid input. 1 20 1 20'
}

goes_on 'a word' '2 2\n1 x\n1 1\n'
goes_on 'a bad size' '0 3\n1 1 1\n'
goes_on 'a long row' '2 2\n1 1 1\n1 1\n'
goes_on 'a short row' '2 4\n1 1 1\n1 1 1 1\n'
goes_on 'a short last row that looks like a size' '2 3\n1 1 1\n1 2\n'
goes_on 'a missing row' '3 4\n1 1 1 1\n1 1 1 1\n'
goes_on 'a fault in a late band' "$(<large)\n"
tap_done
