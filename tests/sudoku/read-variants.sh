#!/usr/bin/env bash
# The forms in which a variant's rules are read. variants.sh tests what the rules mean.
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=SCRIPTDIR/common.sh
. "$abs_top_srcdir/tests/sudoku/common.sh"

four=$(dots 16)
row='[{},{},{},{}]'

# fpuzzles MEMBERS [FIRST-ROW]
fpuzzles() { echo "{\"size\": 4, \"grid\": [${2-$row}, $row, $row, $row], $1}"; }

# The rules that the input gives, as they are typed.
rules() { sudoku --count --format json 2>&1 | sed 's/.*"rules":\["//; s/"\],.*//; s/","/; /g'; }

# reads MEMBERS RULES
reads() { expect_equal "f-puzzles: $2" "$(fpuzzles "$1" | rules)" "$2"; }

# refuses NAME TEXT, with the input on stdin
refuses() {
    run sudoku --count
    expect_equal "refused: $1" "$status $(<"$stdout")$(grep -c -F -- "$2" "$stderr")" '1 1'
}

# warns NAME COUNTS TEXT
warns() {
    run sudoku --count
    expect_equal "a warning: $1" "$(xargs <"$stdout") $(grep -c "warning.*$3" "$stderr")" "$2 1"
}

# counts NAME COUNTS
counts() { expect_equal "$1" "$(sudoku --count 2>&1 | xargs)" "$2"; }

# ---- Typed ----

counts 'a rule holds for the puzzle below it' '24 288' < <(printf '%s\n' antiknight "$four" '' "$four")
counts 'above a grid, after a count, among titles and comments' 12 < <(
    printf '%s\n' 1 'My puzzle' '  thermo r1c1, r1c2 r1c3 r1c4 # the top' '' .... .... .... ....
)
counts 'above many lines' "0 $(yes 1 | head -n 100 | xargs)" < <(
    printf '%s\n' antiking "$puzzle" '' && yes "$puzzle" | head -n 100
)
counts 'between lines' '1 0' < <(printf '%s\n' "$puzzle" antiknight "$puzzle")
counts 'regions give a 5x5 its size' 1 < <(
    printf 'region r%sc1 r%sc2 r%sc3 r%sc4 r%sc5\n' {1..5}{,,,,} && echo .2345234513451245123512.4
)
counts 'a title that only starts like a rule' 288 < <(printf '%s\n' 'Even harder' "$four")
for title in Killer 'Thermo 1' 'Anti-Knight Sudoku' 'thermo r1c1' 'themro r1c1 r1c2' 'Cage 3 R1C1 R1C2' \
    'Rules: antiknight' '1. thermo r1c1 r1c2' 'region sum line r1c1 r1c2' 'r1c1 < r1c2' 'r1c1 is odd' 'Sudoku X' \
    'Daily Killer' 'xv r1c1 r1c2'; do
    warns "$title" 288 'skipped as a title' < <(printf '%s\n' "$title" "$four")
done
warns 'a second puzzle' '24 288' 'one puzzle only' < <(printf '%s\n' antiknight "$four" "$four")
warns 'a rule below its puzzle' 288 'not used' < <(printf '%s\n' "$four" antiknight)
for line in "antiknight $puzzle" "$puzzle,antiknight" "thermo r1c1 r1c2 $puzzle" "$puzzle odd r1c1" \
    "{puzzle: '$puzzle', antiking: true}" "antiking,$solution"; do
    warns "a rule beside its puzzle: ${line/"$puzzle"/}" 1 'line of its own' <<<"$line"
done
counts 'other words beside it' 1 <<<"r1 $puzzle even harder, minimum givens"
warns 'a line with a gap' 144 jumps < <(printf '%s\n' 'thermo r1c1 r1c3' "$four")
while IFS='|' read -r rule text; do
    refuses "$rule" "$text" < <(printf '%s\n' "$rule" "$four")
done <<'END'
lockout r1c1 r1c2|'lockout' is not implemented
thermo r4c4 r5c4|r5c4, which is not in a 4x4
cage 3 r1c1 r1c1|r1c1 twice
ratio r1c1 r2c2|share a side
quadruple 5 r1c1 r1c2 r2c1 r2c2|no digit from 1 to 4
quadruple 1 r1c1 r1c2 r1c3 r1c4|around a corner
sandwich 5 r2c2 r2c3|from the grid's edge
region r1c1 r1c2 r1c3 r1c4|4 are needed
END
run sudoku --count --keep-going < <(printf '%s\n' 'odd r9c9' "$four" "$four")
expect_stdout 'a bad rule spoils its own puzzle only' $'Invalid input.\n288'

# ---- JSON ----

if ! built_with JSON; then
    skip 'JSON and links' 'built without json-c'
    tap_done
    exit
fi

reads '"diagonal+": true, "antiking": true, "antiknight": false, "highlightConflicts": false' 'diagonal+; antiking'
reads '"negative": ["xv", "ratio"], "disjointgroups": true, "future": []' 'negative-xv; negative-ratio; disjoint'
reads '"killercage": [{"cells": ["R1C1", "R1C2"], "value": 5.0}, {"cells": ["R3C1"], "value": ""}]' \
    'cage 5 r1c1 r1c2; cage r3c1'
reads '"arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R1C2"], ["R1C1", "R2C1"]]}]' 'arrow r1c1 r1c2; arrow r1c1 r2c1'
reads '"arrow": [{"cells": ["R1C1", "R1C2"], "lines": [["R1C1", "R2C1", "R3C1"]]}]' 'pill 2 r1c1 r1c2 r2c1 r3c1'
reads '"xv": [{"cells": ["R1C1", "R1C2"], "value": "V"}], "ratio": [{"cells": ["R2C1", "R2C2"], "value": "3"}]' \
    'v r1c1 r1c2; ratio 3 r2c1 r2c2'
reads '"littlekillersum": [{"cell": "R5C2", "cells": [], "direction": "UR", "value": "6"}]' 'littlekiller 6 r5c2 r4c3'
reads '"sandwichsum": [{"cell": "R2C0", "value": "0"}], "odd": [{"cell": "R1C1"}]' 'sandwich 0 r2c0; odd r1c1'
reads '"clone": [{"cells": ["R1C1", "R1C2"], "cloneCells": ["R3C3", "R3C4"]}]' 'clone r1c1 r1c2 r3c3 r3c4'
reads '"whispers": [{"lines": [["R1C1", "R1C2"]], "value": "3"}], "line": [{"lines": [["R1C2", "R1C1"]]}]' \
    'whispers 3 r1c1 r1c2'
counts 'only given digits and given marks count' 24 < <(
    fpuzzles '"title": "t"' '[{"value": 1, "given": true}, {"value": 2}, {"givenPencilMarks": [4], "centerPencilMarks": [3]}, {}]'
)
warns 'a decoration' 288 "decoration 'line'" < <(fpuzzles '"line": [{"lines": [["R1C1", "R1C2"]]}]')
warns 'one that only lies in a cage' 288 "decoration 'line'" < <(
    fpuzzles '"line": [{"lines": [["R1C1", "R1C2"]]}], "killercage": [{"cells": ["R1C1", "R1C2"]}]'
)
warns 'a dot on a line' 48 "decoration 'circle'" < <(
    fpuzzles '"circle": [{"cells": ["R1C1", "R1C2"]}], "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3"]]}]'
)
warns 'a total on a cage that has none' 288 "decoration 'cage'" < <(
    fpuzzles '"cage": [{"cells": ["R1C1", "R1C2"], "value": "3"}], "killercage": [{"cells": ["R1C1", "R1C2"]}]'
)
warns 'a chess rule in words only' 288 "'antiknight' is not set" < <(fpuzzles '"ruleset": "Anti-knight rules apply."')
counts 'and with its key' 24 < <(fpuzzles '"ruleset": "Anti-knight rules apply.", "antiknight": true')
warns 'a blank clue' 288 blank < <(fpuzzles '"sandwichsum": [{"cell": "R0C1"}]')
while IFS='|' read -r members text; do
    refuses "$members" "$text" < <(fpuzzles "$members")
done <<'END'
"lockout": [{"lines": [["R1C1", "R1C2"]]}]|'lockout' is not implemented
"negative": ["foo"]|'foo' is not implemented
"thermometer": [{"lines": [["R1C1", "R1C2"]], "value": "2"}]|field 'value'
"killercage": [{"cells": ["R1C1"], "value": "<3"}]|'killercage' is not implemented
"killercage": [{"cells": ["R1C1"], "unique": false}]|field 'unique'
"cage": [{"cells": ["R1C1"], "value": "DR3"}]|digital root
"antiking": "no"|'antiking' is not implemented
END
refuses 'a cell with no region' "no 'region'" < <(fpuzzles '"title": ""' '[{"region": null},{},{},{}]')
refuses 'an uneven region' '3 cells where 4' < <(fpuzzles '"title": ""' '[{"region": 1},{},{},{}]')

counts 'keys beside a plain grid hold for it alone' '1 0 1' < <(
    printf '{"puzzle": "%s", "antiknight": %s, "minimum": 17}\n' "$puzzle" false "$puzzle" true "$puzzle" false
)
counts 'keys around a list hold for all of it' '0 0' <<<"{\"rules\": {\"Anti-Knight\": true}, \"set\": [\"$puzzle\", \"$puzzle\"]}"
counts 'a list of cells is no puzzle' 12 <<<"{\"puzzle\": \"$four\", \"thermometer\": [{\"lines\": [[\"R1C1\", \"R1C2\", \"R1C3\", \"R1C4\"]]}]}"
counts 'regions that are rows leave the 576 Latin squares' 576 <<<"{\"puzzle\": \"$four\", \"regions\": [\"aaaa\", \"bbbb\", \"cccc\", \"dddd\"]}"
counts 'keys around the JSON of f-puzzles hold too' 24 <<<"{\"antiknight\": true, \"a\": $(fpuzzles '"title": ""')}"
for member in '"variant": "antiknight"' '"options": {"antiknight": true, "timer": true}' \
    '"constraints": [{"type": "antiknight"}]'; do
    counts "$member" 24 <<<"{\"puzzle\": \"$four\", $member}"
done
for member in '"cages": [{"sum": 3}]' '"cages": {"a": 3}' '"type": "killer"' '"antiknight": "yes"' '"thermo": "r1c1 r1c2"' \
    '"regions": "aabb"' '"constraints": {"new": true}' '"constraints": [{"kind": 7}]'; do
    warns "$member" 288 'is ignored' <<<"{\"puzzle\": \"$four\", $member}"
done
counts 'members that are no rules' 288 \
    <<<"{\"puzzle\": \"$four\", \"type\": \"classic\", \"region\": \"EU\", \"rules\": \"The usual.\"}"

# ---- Links, which lz-string itself packed ----

packed=N4IgzglgXgpiBcAWANCALhNAbO8QHEAnAN4H2YACQRCILBeDcAA9kVAc0IgBMEBtL4AX2T9BA/gF1kvEADcAhlgCuuAMwsIUmADsEaQopH7h43iOlzFCAIyr1W+Dr3DDEoS9MLcAJmubtumPtFxdAALGEIAWwB7cJg0MO5QLAgNGDBuLhAAJQsAYQsmLNyPAuycpRLcxBBAvlE+IA===
escaped=${packed//+/%2B}
for link in "$packed" "https://www.f-puzzles.com/?load=$packed" "https://f-puzzles.com/?load=${packed//+/ }" \
    "https://sudokupad.app/fpuzzles${escaped//\//%2F}?setting-nogrid=1" "{\"link\": \"fpuzzles$packed\"}"; do
    expect_equal "a link: ${link:0:32}" "$(sudoku <<<"$link" 2>&1)" 1234341221434321
done
expect_equal 'as an argument, with no plugin named' "$("$GRIDRUN" "https://f-puzzles.com/?load=$packed" 2>&1)" 1234341221434321
run sudoku --format json <<<"$packed"
expect_stdout_has 'its title becomes the id' '"id":"Größe ∑ 😀"'
refuses 'half of a link' 'cut off' <<<"${packed:0:100}"
refuses 'a link with a slip' 'damaged' <<<"https://f-puzzles.com/?load=${packed:0:60}!${packed:61}"
refuses 'a short link' 'only a long one' <<<https://sudokupad.app/abc123
# After `{"`, each code is the newest entry of the dictionary, so the phrases grow by one each time.
refuses 'a link that unpacks without end' 'more than a million' < <(awk '
    function put(number, width) { for (; width--; number = int(number / 2)) bits = bits number % 2 }
    BEGIN {
        put(0, 2); put(123, 8); put(0, 3); put(34, 8)
        for (code = 6; code < 2000; code++) { for (width = 3; 2 ^ width <= code; width++) continue; put(code, width) }
        for (i = 1; i <= length(bits); i += 6) {
            for (k = sextet = 0; k < 6; k++) sextet = 2 * sextet + substr(bits, i + k, 1)
            printf "%s", substr("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", sextet + 1, 1)
        }
        print ""
    }')

tap_done
