#!/usr/bin/env bash
# Puzzles as people write them down, and the mistakes that they make.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/sudoku/reading.sh
. "$abs_top_srcdir/tests/sudoku/reading.sh"

for mark in 0 - _ '*' '?' x; do
    reads "$mark for empty, in a grid" < <(rows | tr . "$mark")
    reads "$mark for empty, spaced" < <(spaced ' ' | tr . "$mark")
    reads "$mark for empty, on a line" < <(tr . "$mark" <<<"$puzzle")
done
for separator in ' ' ',' ', ' ';' $'\t' '|' ' | '; do
    reads "cells parted by '$separator'" < <(spaced "$separator")
done
for separator in ',' ';' $'\t'; do
    reads "blank fields parted by '$separator'" 2 < <(fields "$separator" && fields "$separator")
done
for separator in ' ' ',' ', '; do
    reads "-1 for empty, with '$separator'" < <(spaced "$separator" | sed 's/\./-1/g')
done
reads '-1 for empty, on a line' < <(spaced ' ' | sed 's/\./-1/g' | xargs)
expect_equal '-1 in a 4x4' "$(sudoku --layout line <<<$'1 2 -1 -1\n3 -1 -1 -1\n-1 -1 -1 4\n-1 -1 1 -1')" 1243342121344312
expect_equal 'but not among other characters' "$(sudoku --layout line <<<$'12--\n3---\n---4\n--1-')" 1243342121344312
for separator in ' ' ',' "', '" '</td><td>'; do
    reads "puzzles parted by $separator" 3 <<<"$puzzle$separator$puzzle$separator$puzzle"
done
reads 'each with its solution' 2 <<<"$puzzle,$solution;$puzzle,$solution"
reads 'very many on a line' 20000 < <(yes "$puzzle" | head -n 20000 | tr '\n' ' ')
expect_equal 'two 4x4 on a line' "$(sudoku <<<'12..3......4..1. 12..3......4..1.' | xargs)" '1243342121344312 1243342121344312'

# A full 16x16 by a formula, with some cells empty.
letters=$(awk 'BEGIN { for (c = 0; c < 256; c++) printf "%c", 65 + (int(c / 16) % 4 * 4 + int(c / 64) + c) % 16 }')
for mark in . - 0; do
    open=$(sed -E "s/(.{22})./\\1$mark/g" <<<"$letters")
    expect_equal "A to P with $mark, on a line" "$(sudoku <<<"$open" 2>&1)" "$letters"
    expect_equal "A to P with $mark, in a grid" "$(fold -w 16 <<<"${open,,}" | sudoku 2>&1)" "$(fold -w 16 <<<"$letters")"
done
reads 'quoted fields' < <(spaced , | sed 's/[^,]/"&"/g' | tr -d .)
reads 'fields as floating point' < <(fields , | sed 's/[1-9]/&.0/g')
reads 'a comma after each row' < <(spaced , | sed 's/$/,/')
reads 'a padded count' 2 < <(echo 2,,,,,,,, && fields , && fields ,)
reads 'an empty row of a spreadsheet between grids' 2 < <(spaced , && echo ,,,,,,,, && spaced ,)
reads 'a spreadsheet with a margin' < <(fields , | sed 's/^/,,/')
reads 'rows indented by tabs' < <(spaced ' ' | sed 's/^/\t\t/')
reads 'nested arrays' < <(echo 'board = [' && spaced ', ' | tr . 0 | sed 's/.*/  [&],/' && echo ']')
for label in 'grid =' 'int grid[9][9] =' 'Input: board ='; do
    reads "an array behind '$label'" < <(spaced ', ' | sed "s/.*/[&],/; 1s/^/$label [/")
done
reads 'a label on the first row' < <(rows | sed '1s/^/Input: /')
reads 'a comment after each row' < <(rows | sed 's,$, // 1 row,')
reads 'numbered rows' < <(rows | nl)
reads 'lettered rows under numbered columns' 2 < <(for _ in 1 2; do
    echo '  1 2 3 4 5 6 7 8 9' && spaced ' ' | awk '{ printf "%c %s\n", 64 + NR, $0 }'
done)
reads 'and with a rule under the numbers' 2 < <(for _ in 1 2; do
    echo '  1 2 3 4 5 6 7 8 9' && echo ' +-----' && spaced ' ' | nl
done)
reads 'a data frame with its index' < <(echo ,0,1,2,3,4,5,6,7,8 && fields , | nl -v 0 -w 1 -s ,)
reads 'a spreadsheet with rules' < <(fields , | with_rules -----------------)
reads 'a table with blank cells' < <(spaced ' | ' | tr . ' ' | sed 's/.*/| & |/')
reads 'rules of nine dashes' < <(echo --------- && rows | with_rules --------- && echo ---------)
dashed() { rows | tr . - | with_rules ---------; }
reads '- for empty, with rules of nine dashes' < <(dashed)
reads 'and as many of them as would fill eleven grids' 9 < <(for _ in {1..9}; do dashed; done)
reads 'and with such rules around them' 2 < <(for _ in 1 2; do echo --------- && dashed && echo ---------; done)
reads 'and with bars' 2 < <(dashed | sed 's/.../&|/g; s/|$//' && echo && dashed)
run sudoku --count --limit 1 --format csv < <(for _ in 1 2; do rows "$solution" | sed '1s/./-/; 4s/./-/g; 8s/./-/g'; done)
expect_equal 'empty rows where rules would be are rows' "$status $(grep -c ',classic,62,' "$stdout")" '0 2'
boxed() { spaced ' ' | sed -E 's/(.{5}) (.{5}) (.{5})/| \1 | \2 | \3 |/' | with_rules +-------+-------+-------+; }
reads 'spaces for empty, in a frame' 2 < <({ boxed && echo && boxed; } | tr . ' ')
reads 'spaces for empty, with inner bars only' < <(boxed | tr . ' ' | sed 's/^| //; s/ *|$//')
reads 'spaces for empty, in a tight frame' < <(rows | tr . ' ' | sed 's/.../&|/g; s/^/|/')
reads 'a frame with spacers' < <(boxed | sed 'a |       |       |       |')
reads 'a frame' < <(rows | sed 's/.../&|/g; s/^/|/' | with_rules '|---+---+---|' | sed '1i *-----------*')
reads 'a frame of box-drawing characters' \
    < <(rows | sed 's/.../&│/g; s/^/│/' | with_rules ├───┼───┼───┤ | sed '1i ┌───┬───┬───┐')
reads 'blank lines between bands' 2 < <(rows | sed '3~3G' && rows | sed '3~3G')
reads 'a stray blank line' 2 < <(rows | sed 4G && rows)
reads 'a comment between rows' < <(rows | sed '3a // band 2')
reads 'a stray blank line, with just nine rows at hand after it' 2 \
    < <(rows | sed 4G && rows | head -n 4 && sleep 0.2 && rows | tail -n 5)
reads 'moves saved by Simple Sudoku' < <(rows && printf '\nI001\nE450023\nE20008\n')
reads "a player's progress in an .sdk file" 2 \
    < <(echo '[Puzzle]' && rows && echo '[State]' && rows "${solution:0:40}${puzzle:40}" && rows)
for title in 'Sudoku 3x3#12' 'ID 123456' 'ED=7.2/1.2/1.2' '2024-01-15 12:30' '[1]' 1/50 \
    'Puzzle 17' 'Grid 01' 'SUDOKU 2024' '2024-01-15' '# 123456789' '[Puzzle]' '1.' \
    'Challenging' 'Bài 3' '=== Level 4 (9x9) ===' 9x9 '9x9: easy' '% 1 2 3 4 5 6 7 8 9' 'No. 123456'; do
    reads "digits in a title are not cells: $title" 2 < <(echo "$title" && rows && echo "$title" && rows)
done
reads 'a labelled count' 2 < <(echo 'Input: 2' && rows && rows)
reads 'two files joined' 2 < <(echo 1 && rows && echo 1 && rows)
reads 'a count of four digits' 1000 < <(echo 1000 && yes "$puzzle" | head -n 1000)
reads 'grids across many blocks of input' 4000 < <(yes "$(spaced ' ')" | head -n 36000)

for line in "7 $puzzle" "$puzzle 7.2" "00015097c6c3 $puzzle  7.2" "$puzzle,$solution" \
    "$solution,$puzzle" "$puzzle;easy;2024" "\"$puzzle\"" "$puzzle:1:$solution" "$puzzle#note" \
    "123e4567-e89b-12d3-a456-426614174000,$puzzle" "https://example.org/?p=$puzzle" \
    "https://example.org/?p=$puzzle&q=1" "\`$puzzle\`" "9x9#12 $puzzle" "$puzzle 9x9:easy1" \
    "3:${puzzle//./_}" "12#${puzzle//./0}" \
    "123456789012345678901234567890,$puzzle" \
    "p1 $(rows | xargs) easy" "$(spaced ' ' | xargs) 7.2" "1024,$(spaced , | paste -s -d ,),very hard" \
    "$(rows | xargs)" "$(spaced , | paste -s -d ,)" "$(fields , | paste -s -d ,)"; do
    reads "one line: ${line/$puzzle/PUZZLE}" <<<"$line"
done

# A colon at the end of a line keeps it from the quick reader.
for before in '' '7 ' 'a1f,' '"x y";' $'\t' '% ' '// ' "$solution," "$(dots 28) "; do
    for after in '' ' 7.2' ",$solution,24" "|$puzzle" ' 1.2/1.2/1.2' ". 1"; do
        echo "$before$puzzle$after"
    done
done >dressed
expect_equal 'the quick reader agrees with the thorough one' \
    "$(sudoku --keep-going --format csv <dressed 2>/dev/null)" \
    "$(sed 's/$/ :/' dressed | sudoku --keep-going --format csv 2>/dev/null)"
for cells in 16 36 256; do
    run sudoku --count --limit 5 <<<"p1 $(dots $cells) easy"
    expect_stdout "an empty grid of $cells cells beside an id" 5+
done

warns 'more grids than announced' ':11:1: warning: more grids than the 1 announced' \
    < <(echo 1 && rows && rows)
expect_equal 'all of them are solved' "$(grep -c 481253697 "$stdout")" 2
warns 'more lines than announced' ':102:1: warning: more grids' < <(echo 100 && yes "$puzzle" | head -n 200)
warns 'a title that might be a row' ':1:1: warning: this line is skipped' \
    < <(echo 'row one 481253697' && rows)
warns 'numbered columns with nothing to confirm them' ':1:1: warning: this line is skipped' \
    < <(echo 0,1,2,3,4,5,6,7,8 && spaced , | tr . 0)
expect_stdout_has 'the rows below them are the grid' 481253697
warns 'a grid in signs that are not ours' ':3:1: warning: this line is skipped' \
    < <(echo "$puzzle" && echo && echo ++3+2+6++)
warns 'a line in signs that are not ours' ':2:1: warning: this line is skipped' \
    < <(echo "$puzzle" && echo "${puzzle//./•}")
warns 'two full grids on a line' 'a second grid' <<<"$solution $(rev <<<"$solution")"
for heading in Output: 'Sample Output' "Output: $solution"; do
    warns "a pasted answer: ${heading:0:13}" "warning: what follows is read as input, but may be the sample's" \
        < <(rows && echo "$heading" && rows "$solution")
done
for scrap in . ... 'id17,' "$(dots 16)" "$(dots 64)"; do
    warns "a last line that is cut off: $scrap" 'may be a puzzle that is cut off' < <(printf '%s\n%s' "$puzzle" "$scrap")
done
silent=
for line in "$puzzle" "7,${puzzle//./0}" "$(spaced ' ' | xargs)"; do
    for ((length = 1; length < ${#line}; length++)); do
        run sudoku --first < <(printf '%s\n%s' "$line" "${line:0:length}")
        [[ -s $stderr ]] || silent+=" ${line:0:length}"
    done
done
expect_equal 'wherever it is cut' "$silent" ''
warns 'a link that is not read' ':2:1: warning: this line is skipped' < <(echo "$puzzle" && echo 'https://puzz.link/p?sudoku/4/4/g1k2h3')
warns 'trimmed tabs' 'this row is short' < <(fields $'\t' | sed '$s/\t*$//')

refuses 'a short row' ':3:9: error: 8 cells where 9 are expected' < <(rows | sed '3s/.//')
refuses 'a long row' ':3:10: error: 10 cells where 9 are expected' < <(rows | sed '3s/$/1/')
refuses 'lost leading zeros' ':2:9: error: 8 cells where 9' < <(echo 1 && rows "$solution" | sed '1,3s/.//')
refuses 'a lost field' ':3:' < <(spaced , | sed 's/$/,/; 3s/..//')
refuses 'a letter in a row' ":2:4: error: 'O' is not a cell" < <(rows | sed '2s/./O/4')
refuses 'a letter in the first row' ":1:4: error: 'é' is not a cell" < <(rows "$solution" | sed '1s/2/é/')
refuses 'a sign of its own for empty' ":2:1: error: '□' is not a cell" < <(rows | sed 's/\./□/g')
refuses 'a letter on a line' ":1:81: error: 'z' is not a cell" <<<"${puzzle:0:80}z"
refuses 'a short line' ':2:81: error: 80 cells where 81' < <(echo "$puzzle" && echo "${puzzle:1}")
expect_stdout 'the answers before a mistake are printed' "$solution"
refuses 'a short line with a rating' '80 cells where 81' <<<"${puzzle:1} 7"
refuses 'a short line with its solution' '80 cells where 81' <<<"${puzzle:1},$solution"
refuses 'a slip among separated cells' '82 cells where 81' < <(spaced ' ' | xargs | sed 's/ 1 3 \./ 1 3 z./')
refuses 'a scrap that is no size' ':2:' < <(printf '%s\n' "$puzzle" 12x45 "$puzzle")
refuses 'a cut-off grid' '8 rows where 9 are expected' < <(rows | head -n 8)
refuses 'a lost row before a gap' ':8:10: error: 8 rows' < <(rows | sed 3d && echo && rows)
refuses 'a lost row before a title' ':8:10: error: 8 rows' < <(rows | sed 3d && echo Grid 2 && rows)
refuses 'a row too many before a gap' ':10:1: error: 10 rows where 9' < <(rows | sed 3p && echo && rows)
expect_equal 'gets no answer' "$(<"$stdout")" ''
refuses 'a row too many before a title' ':10:1: error: 10 rows' < <(spaced ' ' | sed 3p && echo Grid 2 && rows)
refuses 'a row too many in the only grid' ':11:1: error: 10 rows' < <(echo 1 && rows | sed 3p)
refuses 'a grid cut off after one row' ':11:10: error: 1 row where 9' < <(echo 2 && rows && rows | head -n 1)
expect_stdout_has 'leaves the one above it answered' 481253697
refuses 'a digit between the columns of a frame' ':2:' < <(boxed | tr . ' ' | sed '2s/6 / 6/')
refuses 'fewer grids than announced' ':10:10: error: 1 grid where 2 were announced' < <(echo 2 && rows)
refuses 'a size that is taken for a count' "if that number is the grid's size" < <(echo 9 && rows)
refuses 'a huge count' 'where 999999999999 were announced' < <(echo 999999999999 && echo "$puzzle")
refuses 'another kind of puzzle' 'this is no sudoku' <<<$'4 4\n*...\n....\n.*..\n....\n0 0'
refuses 'only words' 'this is no sudoku' <<<'nothing but a title'

run sudoku --keep-going --layout line < <(echo 4 && rows && rows | sed '2s/.//' && echo "${puzzle:1}" && rows)
expect_equal '--keep-going keeps answers in line with their puzzles' "$status $(<"$stdout")" \
    "1 $(printf '%s\n' "$solution" 'Invalid input.' 'Invalid input.' "$solution")"
run sudoku --keep-going --layout line < <(rows | sed '5s/.*/oops/' && rows)
expect_stdout 'also after words in place of a row' "Invalid input."$'\n'"$solution"
expect_stderr_has 'which the message points at' ':5:'
run sudoku --keep-going --layout line < <(rows && echo && rows | sed 3p && echo && rows)
expect_stdout 'and after a row too many' "$(printf '%s\n' "$solution" 'Invalid input.' "$solution")"
for scrap in 4 12345; do
    run sudoku --keep-going < <(printf '%s\n' "$puzzle" $scrap "$puzzle")
    expect_stdout "and after a line cut down to $scrap" "$solution"$'\nInvalid input.\n'"$solution"
done

tap_done
