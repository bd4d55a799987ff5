#!/usr/bin/env bash
# The plain form, JSON and .non: what is read, what is refused, and where --keep-going resumes.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

while IFS='@' read -r plugin input message; do
    refuses "$plugin: $message" "${input//|/\\n}\n" "input:$message"
done <<'END'
slitherlink@1 2|- 5@2:3: error: the clue 5 is out of range: it must be from 0 to 4
slitherlink@1 2|- 99999999999@2:3: error: the clue is out of range
slitherlink@1 2|- -1@2:3: error: expected a number, ? or -, not '-1'
slitherlink@1 2|- - -@2:5: error: this line has 3 tokens, but should have 2
slitherlink@1 2|-@2:2: error: this line has 1 token, but should have 2
slitherlink@2 1|-@2:1: error: the input ends after 1 of the 2 rows
slitherlink@0 3@1:1: error: a board needs at least one row
slitherlink@201 1@1:1: error: the board is too large: the limit is 200
slitherlink@1 1 1|-@1:1: error: expected a header with the numbers of rows and columns
akari@1 1|o@2:1: error: expected a number, x or -, not 'o'
masyu@1 1|1@2:1: error: expected w, b or -, not '1'
hitori@1 2|1 0@2:3: error: the clue 0 is out of range
nurikabe@2 2|5 -|- -@2:1: error: the clue 5 is out of range: it must be from 1 to 4
kakuro@1 2|,46 0@2:1: error: the sum 46 is out of range
kakuro@1 2|,4 4@2:4: error: expected 0, - or the sums DOWN,ACROSS, not '4'
heyawake@1 2|1 0|7 7@3:3: error: room 7 has two clues, at r1c1 and r1c2
heyawake@1 2|1 -|7 -@3:3: error: expected a room's number
skyscrapers@2 3@1:1: error: a board of skyscrapers must be square
skyscrapers@64 64@1:1: error: the board is too large: the limit is 63
skyscrapers@2 2|- 3@2:3: error: the clue 3 is out of range: it must be from 1 to 2
skyscrapers@1 1|-|-|-|-|2@6:1: error: the clue 2 is out of range: it must be from 1 to 1
starbattle@1 1|1@1:1: error: expected a header with the numbers of rows, columns and stars
starbattle@1 1 0|1@1:5: error: the number of stars 0 is out of range
nonogram@2 1|3@2:1: error: the clue 3 is out of range
nonogram@2 1|1 1@2:3: error: column 1 has more numbers than its 2 cells have room for
nonogram@2 1|1|1||2 1@5:1: error: the next puzzle starts after 1 of the 2 lines for the rows
nonogram@width 1|height 1|rows|1a@4:1: error: expected the length of a run
nonogram@width 1|height 1|rows|2@4:1: error: this run does not fit
nonogram@width 1|rows@2:1: error: each list must come once, after the width and height
nonogram@width 1|height 1|rows|1|width 2@5:1: error: the width and height must each be one number
nonogram@width 1|height 2|rows|1@4:1: error: the input ends after 1 of the 2 lists
END

plugin=akari
answers 'titles, comments, commas and CRLF' 'Puzzle 1\r\n1,3\r\n# a comment\r\n-,1,x\r\n' 'o x x'
answers 'puzzles need no blank line between them' '1 1\n-\n1 1\nx\n' 'o\n\nx'
answers 'and may have some within' '2 1\n\n-\n\nx\n' 'o\nx'
printf '1 3\n- 1 x\n' >input
run "$GRIDRUN" input
ends 'the plain form names no genre' 2 '--plugin'

given '2 1\n7\n-\n\n1 1\n-\n\n3 1\n-\n\n1 1\nx\n\n1 1 1\n-\n\n1 1\n-\n' --keep-going
expect_equal '--keep-going loses only the bad puzzles' "$status $(grep . "$stdout" | xargs)" \
    '1 Invalid input. o Invalid input. x Invalid input. o'

plugin=nonogram
non='title "A # b"\nwidth 3\nheight 3\n\nrows\n1,1\n\n2\n\ncolumns\n1,1\n1\n1\n\ngoal "101000110"\n'
answers '.non has a blank line for an empty row, and files can be joined' "$non$non" \
    'x - x\n- - -\nx x -\n\nx - x\n- - -\nx x -'
run "$GRIDRUN" --count input
expect_stdout 'and is recognised' $'1\n1'
run "$GRIDRUN" --count < <(tr '\n' '\r' <input)
expect_stdout 'also with CR for line ends' $'1\n1'

if built_with JSON; then
    plugin=akari
    while read -r json; do
        printf '%s\n' "$json" >input
        run "$GRIDRUN" --plugin akari input
        expect_equal "$json" "$(cat "$stdout" "$stderr")" $'o x x\n- x o'
    done <<'END'
[[null, 1, "x"], ["-", "x", ""]]
{"tags": ["very hard"], "grid": ["- 1 x", "- x -"], "solution": ["o x x", "- x o"]}
{"puzzles": [{"text": "2 3\n- 1 x\n- x -"}]}
[["2 3", "- 1 x", "- x -"]]
{"url": "https://puzz.link/p?akari/3/2/g1.g.g"}
END
    refuses 'a bad clue in JSON' '[[null, 7]]\n' 'the clue 7 is out of range'
    plugin=heyawake
    given '1 3\n2 - -\n5 5 5\n\n1 1\n1\n1\n' --format json
    cp "$stdout" records
    run "$GRIDRUN" --layout plain records
    expect_stdout "gridrun's own records are recognised and read" $'1 3\n2 - -\n1 1 1\n\n1 1\n1\n1'
else
    skip 'JSON' 'built without it'
fi

tap_done
