#!/usr/bin/env bash
# The formats that declare themselves: JSON, Solo's, and OpenSudoku's XML.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/sudoku/reading.sh
. "$abs_top_srcdir/tests/sudoku/reading.sh"

recognised() {
    cat >saved
    expect_equal "$1 is recognised" "$("$GRIDRUN" saved 2>&1 | head -n 1 | cut -c 1-9)" "${solution:0:9}"
}

# ---- Solo ----

id=3x3:j6d1_3_5d7_1_2a4b4c7a2_9_2b1_4a6c3b2b9a4_2_1_3c8b5_8a7_4c9a4e
link=https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html
for form in "$id" "3:${id#*:}" "3dbr2:${id#*:}" "Game ID: $id" "ID:$id" "$link#$id"; do
    reads "${form:0:12}" <<<"$form"
done
reads 'several IDs on a line' 3 <<<"$id $id,$id"
reads 'a time is no ID' < <(echo 'Monday 3:30pm' && rows)
refuses 'an ID of 81x81' 'the size of this game ID' <<<"9:${id#*:}"
for seed in '3x3#946790529988173' '3#12345' '3x3de#hello' '3x3#hello' 'Seed: 3x3#123'; do
    refuses "the seed $seed" 'random seed' <<<"$seed"$'\n'"$puzzle"
done
reads 'titles that are no seeds' < <(printf '%s\n' '9x9#easy' 'Sudoku 3x3#12' '4x4:easy' "$puzzle")
expect_equal 'IDs with no givens' "$(printf '%s\n' 2x2:p 2:p 2x2x:p | sudoku --count 2>&1 | xargs)" '288 288 48'
refuses 'a link to another game' 'a game of mines' <<<"${link/solo/mines}#3x3:u100"

# save MOVE...
save() {
    local record value
    for record in "SAVEFILE=Simon Tatham's Portable Puzzle Collection" VERSION=1 GAME=Solo PARAMS=2x2 CPARAMS=3x3 \
        "DESC=${id#*:}" NSTATES=$(($# + 1)) STATEPOS=$(($# + 1)) "${@/#/MOVE=}"; do
        value=${record#*=}
        printf '%-8s:%d:%s\n' "${record%%=*}" ${#value} "$value"
    done
}
reads 'save files among other puzzles' 4 < <(echo "$puzzle" && save R0,0,7 && save && rows)
has_wrong_entry 'a save file' < <(save R0,0,7 R1,0,3 P2,0,5 R1,0,0)
recognised 'a save file' < <(save)

# ---- OpenSudoku ----

game="<game data=\"${puzzle//./0}\"/>"
reads 'two games on a line' 2 <<<"<opensudoku>$game<game data='${puzzle//./0}' /></opensudoku>"
reads 'one long line' 5000 < <(echo "<opensudoku>$(yes "$game" | head -n 5000 | tr -d '\n')</opensudoku>")
reads 'a game after a comment on its line' <<<"<!-- a -->$game"
reads 'a plain puzzle after a comment' <<<"<!-- a -->"$'\n'"$puzzle"
reads 'a game commented out' < <(printf '%s\n' '<opensudoku>' '<!--' "$game" '-->' "$game" '</opensudoku>')
reads 'numbers in a description' \
    < <(printf '%s\n' '<opensudoku><description>' 1000 '3x3#1</description>' "${game/ /$'\n'}" '</opensudoku>')
note='“a” # b'
reads 'quotes and # in the text' <<<"<opensudoku><name>No. # 1</name><game note=\"$note\" ${game#* }</opensudoku>"
reads 'two files joined' 3 <<<"<?xml?><opensudoku>$game</opensudoku> <opensudoku>$game</opensudoku>"$'\n'"$puzzle"

# export VERSION NOTES [ROOT ATTRIBUTE]: the player has entered a 7 in the first cell.
export_game() {
    local cells
    cells=$(fold -w 1 <<<"$puzzle" | sed "s/[1-9]/&|$2|0|/; 1s/\./7|$2|1|/; s/\./0|$2|1|/" | tr -d '\n')
    echo "<${3-opensudoku} version=\"2\"><folder><game ${4-data}=\"version: $1&#10;$cells\" note=\"a > b\"/></folder></${3-opensudoku}>"
}
for form in '1 -' '1 1,2,' '2 6|' '3 511' '4 6|0' '5 0|6|0' '4 0|0 opensudoku2 cells_data'; do
    read -r -a arguments <<<"$form"
    reads "an export: $form" < <(export_game "${arguments[@]}")
done
has_wrong_entry 'an export' < <(export_game 4 '0|0')
recognised 'an export' < <(export_game 4 '0|0' opensudoku2 cells_data)
warns 'a puzzle in another attribute' 'might be a puzzle' <<<"<opensudoku><a b=\"$solution\"/>$game</opensudoku>"
warns 'or in CDATA' 'might be a puzzle' <<<"<opensudoku><![CDATA[$solution]]>$game</opensudoku>"
refuses 'a later version' 'not one from 1 to 5' < <(export_game 6 0)
refuses 'a damaged saved game' 'this saved game is damaged' < <(export_game 4 0)
refuses 'XML that is cut off' 'cut off' <<<"<opensudoku>$game"
refuses 'XML that is cut off in a tag' 'cut off' <<<"<opensudoku>${game:0:40}"
refuses 'a short game' ':1:13: error: 80 cells where 81' <<<"<opensudoku>${game/0/}</opensudoku>"
refuses 'a lost >' ':2:1: error: this XML is broken' < <(printf '%s\n' '<opensudoku>' "${game%>}" "$game" '</opensudoku>')
refuses 'a lost <' "lost its '<'" < <(printf '%s\n' '<opensudoku>' "${game#<}" "$game" '</opensudoku>')
run sudoku --keep-going <<<"<opensudoku>$game${game/0/}${game/0/}$game</opensudoku>"
expect_stdout '--keep-going goes on after bad games' "$(printf '%s\n' "$solution" 'Invalid input.' 'Invalid input.' "$solution")"

# ---- JSON ----

if ! built_with JSON; then
    skip JSON 'built without json-c'
    tap_done
    exit
fi

list() { echo "[$(paste -s -d ,)]"; }
nested() { rows "$1" | sed 's/./&,/g; s/,$//; s/.*/[&]/' | tr . 0 | list; }
strings=$(rows | sed 's/.*/"&"/' | list)
numbers=$(nested "$puzzle")
for value in "\"$puzzle\"" "${puzzle//./0}" "$strings" "${strings//./ }" "\"${puzzle//./ }\"" \
    "$numbers" "${numbers//0/null}" "${numbers//0/-1}" \
    "$(sed 's/[0-9]/"&"/g; s/0//g' <<<"$numbers")" "[$(tr -d '[]' <<<"$numbers")]" \
    "\"$(rows | sed 's/$/\\n/' | tr -d '\n')\"" "\"${link//\//\\/}#$id\""; do
    reads "a value: ${value:0:24}" <<<"{\"a\": [{\"b\": $value}]}"
    reads 'a list of two' 2 <<<"[$value, $value]"
    reads 'with one token a line' < <(sed -E 's/([],[])/&\n/g' <<<"{\"a\": $value}")
done
reads 'a solution under any name' <<<"{\"x\": $(nested "$solution"), \"y\": \"$puzzle\", \"z\": \"$solution\"}"
reads 'a wrong one under its own' <<<"{\"puzzle\": \"$puzzle\", \"solution\": \"$(rev <<<"$solution")\"}"
reads 'the same puzzle under two names' 2 <<<"{\"a\": \"$puzzle\", \"b\": \"$puzzle\"}"
reads 'and in two spellings' <<<"{\"a\": \"$puzzle\", \"b\": $numbers}"
reads 'an easier puzzle of the same solution' 2 <<<"{\"hard\": \"$puzzle\", \"easy\": \"4${puzzle:1}\"}"
reads "a player's progress" <<<"{\"givens\": \"$puzzle\", \"current\": \"7${puzzle:1}\"}"
has_wrong_entry 'that progress' <<<"{\"givens\": \"$puzzle\", \"current\": \"7${puzzle:1}\", \"x\": \"$solution\"}"
reads 'pairs' 2 <<<"[[\"$puzzle\", \"$solution\"], [\"$solution\", \"$puzzle\"]]"
reads 'a mask and notes beside it' \
    <<<"{\"fixed\": ${numbers//[1-9]/1}, \"v\": $numbers, \"notes\": ${numbers//[1-9]/0}}"
reads 'other values' <<<"{\"id\": \"2021010112301200\", \"hash\": \"$(sha512sum </dev/null | cut -c 1-128)\",
    \"big\": \"123456789012345678901234567890\", \"tags\": [\"easy\", \"hard\", \"nine\", \"good\"], \"puzzle\": \"Daily\",
    \"cells\": [[0, 1], [2, 3], [4, 5], [6, 7]], \"date\": \"2024-01-15T12:30:00Z\", \"data\": {\"grid\": $numbers}}"
reads 'JSON Lines among plain lines' 3002 < <(echo "$puzzle" && yes "{\"p\": \"$puzzle\"}" | head -n 3000 && rows)
reads 'a count above arrays' 2 <<<2$'\n'"$numbers"$'\n'"$numbers"
reads 'a row a line' < <(rows | sed 's/./"&",/g; s/,$//; s/.*/[&],/')
expect_equal 'rows on lines of their own are answered as a grid' "$(sudoku <<<"${numbers//],/],$'\n'}")" "$(rows "$solution")"
expect_equal 'a list of 4x4' "$(yes '"12..3......4..1."' | head -n 16 | list | sudoku | uniq -c | xargs)" '16 1243342121344312'
expect_equal 'an id is kept' "$(sudoku --format json <<<"{\"id\": \"a\\u0062\", \"p\": \"$puzzle\"}" | grep -c '"id":"ab"')" 1
recognised 'JSON' <<<"{\"puzzle\": $numbers}"

refuses 'a short string' ':1:88: error: 80 cells where 81' <<<"{\"p\": \"${puzzle:1}\"}"
refuses 'a short row' '8 cells where 9' <<<"{\"p\": ${numbers/0,/}}"
refuses 'a lost row' '8 rows where 9' <<<"{\"p\": [${numbers#*],}}"
refuses 'a wrong cell' '12 is too large' <<<"{\"p\": ${numbers/0/12}}"
refuses 'no puzzle under that name' ':1:110: error: this is no sudoku' <<<"[{\"puzzle\": \"$puzzle\"}, {\"puzzle\": \"\"}]"
refuses 'a scrap among puzzles' ':1:' <<<"[\"$puzzle\", \"${puzzle:0:20}\"]"
refuses 'nothing where its neighbour has one' 'this is no sudoku' <<<"[{\"q\": \"$puzzle\"}, {\"q\": null}]"
refuses 'or an object' 'this is no sudoku' <<<"[{\"q\": \"$puzzle\"}, {\"q\": {\"r1c1\": 5}}]"
refuses 'a seed among puzzles' 'random seed' <<<"[\"$puzzle\", \"3x3#946790529988173\"]"
refuses 'bare arrays that are cut off' 'cut off' <<<"[$numbers,"$'\n'"$numbers"
refuses 'JSON that is cut off' 'cut off' <<<"{\"board\": $numbers"

for options in '' --count --rate '--diagonal --count'; do
    # shellcheck disable=SC2086 # several words
    expect_equal "its own records: $options" \
        "$(sudoku $options --format json <<<"a $puzzle" | sudoku --count --format json | cut -d , -f 4-)" \
        "$(sudoku ${options//--rate/} --count --format json <<<"a $puzzle" | cut -d , -f 4-)"
done
refuses "a killer's record from 1.0" 'rules of its killer' < <(
    sudoku --format json <<<'2x2k:p,a_a_____a__a_caa,6a9_5_4c3_8a5d' | sed 's/"rules":\[[^]]*\],//'
)

tap_done
