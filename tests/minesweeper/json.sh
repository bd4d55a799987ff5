#!/usr/bin/env bash
# Fields and positions in JSON give the answers of their plain forms.
. "$(dirname "$0")/common.sh"

built_with JSON || skip_all 'built without json-c'

# same_as PLAIN: each line of standard input is answered as that is, also without --plugin.
same_as() {
    local json expected
    expected=$(printf '%b' "$1" | mines)
    while IFS= read -r json; do
        printf '%s\n' "$json" >input
        run mines input
        expect_equal "$json" "$status $(<"$stdout") $(<"$stderr")" "0 $expected "
        [[ $json != *[*?m]* ]] || expect_equal 'it is recognised' "$("$GRIDRUN" input)" "$expected"
    done
}

same_as '2 3\n*..\n...\n' <<'END'
["*..", "..."]
["*  ", "   "]
["* . .", ". . ."]
["*10", "110"]
[["*", ".", "."], [".", ".", "."]]
[["*", 1, 0], [1, 1, 0]]
[["*", "", null], ["", "", ""]]
[[1, 0, 0], [0, 0, 0]]
{"grid": [[true, false, false], [false, false, false]]}
{"rows": 2, "columns": 3, "mines": 1, "field": ["*..", "..."]}
{"tests": [{"name": "one", "board": "*..\n..."}]}
{"input": "2 3\n*..\n...\n0 0\n"}
{"minefield": ["*  ", "   "], "solution": ["*1 ", "11 "]}
{"id": "3x2:2,1,u80"}
{"board": ["3x2:2,1,u80"]}
END

same_as '2 3 2\n2F?\n???\n' <<'END'
{"mines": 2, "position": ["2F?", "???"]}
{"mines": 2, "board": [[2, "F", null], [null, null, null]]}
{"width": 3, "height": 2, "mine_count": 2, "cells": "2 F ?\n? ? ?"}
{"mines": 2, "positions": [["2FH", "HHH"]]}
{"mines": 2.0, "board": [[2.0, "F", null], [null, null, null]]}
{"text": "2 3 2\n2F?\n???"}
END

same_as '1 2\n*.\n1 2 1\n1?\n' <<<'[["*."], {"mines": 1, "position": ["1?"]}]'
same_as '2 3 1\n110\n?10\n' <<<'{"mines": 1, "position": "1 1 0\n? 1 0"}'

while IFS='|' read -r json message; do
    refuses "$json" "$json\n" "$message"
done <<'END'
["*..", ".x."]|the cell at 2,2 is 'x'
["*..", ".."]|error:
[{"mines": 1, "position": ["1#", "##"]}, ["*."]]|the cell at 1,2 is '#'
["1?", "??"]|needs its number of mines
{"mines": 1, "board": [[1, -1]]}|is '-1'
{"mines": 1, "board": ["1.", ".."]}|write its covered cells as '?'
{"mines": 1, "board": ["..", ".."]}|shows 0 mines where 1 are given
{"mines": 1, "board": ["*?"]}|a position has only
{"rows": 3, "field": ["*.", ".."]}|unlike the size beside it
{"width": 9, "height": 9, "mines": [[0, 1], [1, 1]]}|coordinates
["2 2\\n*.\\n"]|must hold one board
["2000000000 0\\n*.\\n"]|at least one row and one column
END

given '["*x", ".."]\n["*."]\n1 1\n.\n' --keep-going --lang en
expect_stdout 'a faulty board spoils only itself' $'Invalid input.\n\nField #2:\n*1\n\nField #3:\n0'

exec 2>notes
request=(--generate 3 --board beginner --no-guess --start '2,3' --seed 1)
mines "${request[@]}" >fields.in
mines "${request[@]}" --output fields.json
mines fields.in --output hints.json
check 'generated records are read back' cmp <("$GRIDRUN" fields.json) <(oracle <fields.in)
check 'so are those of hints' cmp <("$GRIDRUN" hints.json) <(oracle <fields.in)
expect_equal 'with their start' "$(mines --no-guess fields.json | grep -c '^yes.* 2,3 ')" 3
printf '1 2 1\n1?\n' | mines --output chances.json
run mines chances.json
ends 'a record of chances does not hold its position' 1 record

coproc player { mines --moves; }
echo '{"mines": 1, "position": ["1??", "???"]}' >&"${player[1]}"
read -r -t 30 reply <&"${player[0]}"
echo '0 0' >&"${player[1]}"
wait
expect_equal 'a bot gets its move while the pipe stays open' "$reply" 'safe 1,3 2,3'
tap_done
