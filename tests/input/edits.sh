#!/usr/bin/env bash
# Nothing that may hold a case is dropped in silence. Each line of a valid file of each format is
# deleted, duplicated, and inserted elsewhere. The result must get the same answers or a message,
# unless it is a valid file too.
#
# The samples say which edits leave a valid file, by a sign in front of a line:
#
#     =   a whole case: without it its answer is missing, and with it twice its answer is there twice
#     ?   a line that the format does not require, and whose absence may change the answers
#     +   a line that is a case by itself where it stands outside its document
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"

# Writes the file `0` and its edits: dN lacks line N, and iN-M has a copy of line N above line M.
write_edits() {
    awk '{ line[NR] = $0; sub(/^[=?+]+/, "", line[NR]) }
        function write(name, without, copy, above,   i) {
            for (i = 1; i <= NR + 1; i++) {
                if (i == above) print line[copy] >name
                if (i <= NR && i != without) print line[i] >name
            }
            close(name)
        }
        END {
            write("0")
            for (n = 1; n <= NR; n++) {
                write("d" n, n)
                split(n " 1 " NR + 1 " " (n + 2) % NR + 1 " " n * 7 % NR + 1, places, " ")
                for (p in places) write("i" n "-" places[p], 0, n, places[p])
            }
        }' ../sample
}

# Prints the edits that got other answers than they should, and no message. Answers are compared as
# multisets of records.
silent_changes() {
    awk -v edits="$1" '
        FILENAME == "../sample" { sign[FNR] = match($0, /^[=?+]+/) ? substr($0, 1, RLENGTH) : ""; next }
        FILENAME == "../messages" { split($0, place, ":"); has_message[place[1]] = 1; next }
        {
            match($0, /"file":"[^"]*"/); file = substr($0, RSTART + 8, RLENGTH - 9)
            match($0, /"line":[0-9]*/); line = substr($0, RSTART + 7, RLENGTH - 7)
            sub(/.*"status"/, ""); gsub(/,"(id|file)":"[^"]*"/, "")
            count[file, $0]++; known[$0] = 1
            if (file == "0") { answer[line] = $0; cases++ }
        }
        END {
            if (!cases || has_message["0"]) print "the sample itself"
            for (e = split(edits, names, " "); e > 0; e--) {
                name = names[e]; n = substr(name, 2) + 0; step = name ~ /^d/ ? -1 : 1
                if (has_message[name] || index(sign[n], step < 0 ? "?" : "+")) continue
                for (record in known)
                    if (count[name, record] != count["0", record] + (sign[n] == "=" && record == answer[n]) * step) {
                        print name
                        break
                    }
            }
        }' ../sample ../messages ../records | xargs
}

# survives NAME PLUGIN [OPTION...]: standard input is the sample.
survives() {
    cat >sample
    rm -rf edits && mkdir edits && cd edits || exit 1
    write_edits
    local edits=([di]*)
    "$GRIDRUN" --plugin "${@:2}" --keep-going --format json 0 "${edits[@]}" >../records 2>../messages
    expect_equal "$2: $1" "$(silent_changes "${edits[*]}")" ''
    cd ..
}

survives_as_json() {
    if built_with JSON; then survives "$@"; else skip "$2: $1" 'built without json-c'; fi
}

# save GAME PARAMETERS DESCRIPTION MOVE
save() {
    local record value
    for record in "SAVEFILE=Simon Tatham's Portable Puzzle Collection" VERSION=1 "GAME=$1" "PARAMS=$2" \
        "CPARAMS=$2" "DESC=$3" NSTATES=2 STATEPOS=2 "MOVE=$4"; do
        value=${record#*=}
        printf '%-8s:%d:%s\n' "${record%%=*}" ${#value} "$value"
    done
}

# ---- Sudoku ----

a=..........6....135....712.4..4...7.292..14.6...3..2..9.4213...8..58.74...9.4.....
b=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
solution=481253697267948135539671284654389712928714563173562849742136958315897426896425371
rows() { fold -w 9 <<<"$1"; }
parted() { rows "$1" | sed "s/./&$2/g; s/$2\$//"; }
framed() { rows "$1" | sed 's/.../&|/g; s/^/|/; 3a|---+---+---|' | sed '7a|---+---+---|' | sed '1i*-----------*' && echo '*-----------*'; }
arrays() { parted "$1" , | tr . 0 | sed 's/.*/  [&],/; $s/,$//'; }
lists() { parted "$1" ' ' | sed 's/\./123456789/g'; }
places() { fold -w 1 <<<"$1" | while read -r cell; do tr -c "${cell/./1-9}" . < <(printf 123456789); done; echo; }

survives 'a count and grids' sudoku < <(echo 2 && rows $a && rows $b)
survives 'grids with titles' sudoku < <(echo Grid 01 && rows $a && echo Grid 02 && rows $b)
survives 'grids with gaps' sudoku < <(parted $a ' ' && echo && parted $b ' ')
survives 'frames and moves' sudoku < <(framed $a && printf '\nI004\nE450023\n')
survives 'a spreadsheet' sudoku < <(parted $b , | tr -d .)
survives '-1 for empty' sudoku < <(echo 'grid = [' && arrays $a | sed 's/0/-1/g' && echo ']')
survives 'labelled rows' sudoku < <(echo '  1 2 3 4 5 6 7 8 9' && parted $b ' ' | nl -w 1 -s ' ')
survives 'a player'"'"'s state' sudoku < <(echo '[Puzzle]' && rows $a && echo '?[State]' && rows "4${a:1}")
survives 'lines' sudoku < <(printf '%s\n' id,puzzle,solution "=1,$a,$solution" "=2,$b" =12..3......4..1.)
survives 'counted lines' sudoku < <(printf '%s\n' 2 "=$a" "=$b")
survives 'A to P' sudoku < <(awk 'BEGIN { for (c = 0; c < 256; c++)
    printf "%c%s", c % 7 ? 65 + (int(c / 16) % 4 * 4 + int(c / 64) + c) % 16 : 45, c % 16 == 15 ? "\n" : "" }')
survives 'candidate grids' sudoku < <(echo .----. && lists $a && echo "'----'" && lists $b)
survives 'pencil marks on lines' sudoku < <(printf '=%s\n' "$(lists $a | xargs)" "$(places $b)" ":0003:2:+$b:113:::")
survives_as_json 'links' sudoku < <(printf '=%s\n' "$a" \
    fpuzzlesN4IgzglgXgpiBcAWANCALhNAbO8QHEAnAN4H2YACQRCILBeDcAA9kVAc0IgBMEBtL4AX2T9BA/gF1kvEADcAhlgCuuAMwsIUmADsEaQopH7h43iOlzFCAIyr1W+Dr3DDEoS9MLcAJmubtumPtFxdAALGEIAWwB7cJg0MO5QLAgNGDBuLhAAJQsAYQsmLNyPAuycpRLcxBBAvlE+IA===)
survives 'game IDs' sudoku < <(printf '=%s\n' 2x2:1c3b2_2b3c1 'ID: 2x2k:p,a_a_____a__a_caa,6a9_5_4c3_8a5d')
survives 'a save file' sudoku < <(save Solo 2x2 1c3b2_2b3c1 R1,0,2)
survives 'XML' sudoku < <(printf '%s\n' '<?xml version="1.0"?>' '<opensudoku>' '<name>Two</name>' \
    "=<game data=\"${a//./0}\"/>" '<game' "+data=\"${b//./0}\"" '/>' '</opensudoku>')
survives_as_json 'JSON Lines' sudoku < <(printf '={"puzzle": "%s"}\n' $a $b)
survives_as_json 'JSON' sudoku < <(printf '%s\n' '{"set": [' "=\"$b\"," '{' "?+\"puzzle\": \"$a\"," \
    "+\"solution\": \"$solution\"" '},' '{"board": [' "$(arrays $b)" ']}' ']}')
survives_as_json 'bare arrays' sudoku < <(echo '[' && arrays $a && echo ']')

# ---- Minesweeper ----

survives 'fields' minesweeper < <(printf '%s\n' 'Sample Input' '3 4' '*...' .... '.*..' '2 5' '**...' ..... '0 0')
survives 'positions' minesweeper < <(printf '%s\n' '3 4 3' '12??' '1F??' ' ????' '' '1 2 1' '1?')
survives '.mine' minesweeper < <(printf '%s\n' 3x2x1 1HH HHH)
survives 'game IDs' minesweeper < <(printf '=%s\n' 4x4:0,0,u0102 'https://example.org/mines.html#4x4:1,1,m9e25')
survives 'a save file' minesweeper < <(save Mines 4x4n2 0,0,u0102 O0,0)
survives_as_json 'JSON Lines' minesweeper < <(printf '=%s\n' '["*..", "..."]' '{"board": ["1?", "??"], "mines": 1}')
survives_as_json 'JSON' minesweeper < <(printf '%s\n' '{' '"rows": 2,' '"field": [' '"*..",' '"..*"' ']' '}')

# ---- Buildings ----

survives 'plain grids' buildings < <(printf '%s\n' '3 4' '1 0 0 2' '0 0 3 3' '5 0 0 0' '1 3' '7 0 7')
survives 'an ASCII grid' buildings < <(printf '%s\n' 'ncols 4' 'nrows 3' 'xllcorner 0' 'yllcorner 0' 'cellsize 2' \
    '?NODATA_value 9' '1 0 9 2' '0 0 3 3' '5 0 0 0')

tap_done
