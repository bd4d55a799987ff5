#!/usr/bin/env bash
# Making boards. board-test confirms that no-guess boards need no guess.
. "$(dirname "$0")/common.sh"

# hints_at ROW COLUMN: that cell of every expert field on standard input, without repeats.
hints_at() { oracle | awk -v row="$1" -v column="$2" 'NR % 18 == row + 1 { print substr($0, column, 1) }' | sort -u | paste -sd ''; }

run mines --generate 60 --seed 1
cp "$stdout" plain.in
expect_stderr_has 'the start cell is named' 'the start cell is 8,15'
expect_equal 'once' "$(wc -l <"$stderr")" 1
expect_equal 'the default is expert' "$(grep -cx '16 30' plain.in) $(tr -cd '*' <plain.in | wc -c)" \
    "60 $((60 * 99))"
check 'the output is a valid file of the kata' mines --validate plain.in
check 'the start is safe, but not always an opening' grep -qx '0[1-8]\+' <(hints_at 8 15 <plain.in)
expect_equal 'with --rules zero it is an opening' \
    "$(mines --generate 60 --seed 1 --rules zero --start 16,2 2>/dev/null | hints_at 16 2)" 0

exec 2>notes
request=(--generate 40 --no-guess --start '2,29' --seed 5)
mines "${request[@]}" --jobs 1 >sound.in
expect_equal 'a no-guess board starts with an opening' "$(hints_at 2 29 <sound.in)" 0
check 'threads change nothing' cmp sound.in <(mines "${request[@]}" --jobs 3)
check 'nor do shards' cmp sound.in <(for k in 1 2 3; do mines "${request[@]}" --shard $k/3; done)
check 'another seed gives other boards' test "$(<plain.in)" != "$(mines --generate 60 --seed 2)"
measures='"mines":99,"openings":[0-9]*,"3bv":[0-9]*'
expect_equal 'JSON measures the boards that the text shows' \
    "$(mines "${request[@]}" --format json | grep -o "$measures" | cat -n)" \
    "$(mines --format json sound.in | sed "s/.*\($measures\)}/\1/" | cat -n)"

run mines --generate 1 --board 1x3/2 --start 1,2 --no-guess --seed 1 --format json
expect_stdout_has 'a board as JSON' \
    '"rows":1,"columns":3,"field":["*.*"],"mines":2,"openings":0,"3bv":1,"start_row":1,"start_column":2,"no_guess":true}'

mines --generate 1 --no-guess --board 300x300/27000 --seed 2 >dense.in
expect_equal 'a large board with 30% of mines needs no guess' \
    "$(tr -cd '*' <dense.in | wc -c) $(mines --no-guess dense.in)" \
    '27000 yes: it can be won from 150,150 without a guess'

expect_equal 'generated boards can be won from their start' \
    "$(mines --start 2,29 sound.in | grep -c '^yes')" 40
answers 'fields that can be won, that need a guess, and that start on a mine' \
    '1 3\n..*\n2 3\n..*\n...\n1 2\n*.\n' \
    'yes: it can be won from 1,1 without a guess\nno: logic from 1,1 leaves 1 safe cell covered\nno: the start 1,1 is a mine' \
    --no-guess --start 1,1
# The 1 accounts for the only mine, so the right column is safe, and its numbers tell the rest.
answers 'the count of mines is part of the logic' '3 3\n...\n.*.\n...\n' \
    'yes: it can be won from 1,1 without a guess' --start 1,1
answers "a game ID's first click is its start" '3x1:2,0,u8\n' \
    'yes: it can be won from 1,3 without a guess' --no-guess
given '2 3\n..*\n...\n' --start 1,1 --format json
expect_stdout_has 'the verdict as JSON' '"start_row":1,"start_column":1,"no_guess":false,"safe_cells_left":1}'
refuses 'a start outside the field' '1 2\n*.\n' 'lies outside the board' --start 2,1
refuses "and a game ID's first click there" '3x1:7,0,u8\n' 'the first click 1,8 lies outside' --no-guess
refuses 'no game ID starts on a mine' '1 2\n*.\n' 'the start 1,1 is a mine' --layout id --start 1,1
refuses 'a position has no verdict' '1 2 1\n1?\n' 'need a field' --no-guess

printf '2 3\n..*\n*..\n' >small.in
mines small.in --output small.mbf
expect_equal 'an .mbf has the width, the height, the count, and x and y of each mine' \
    "$(od -An -tu1 small.mbf | xargs)" '3 2 0 2 2 0 0 1'
mines --generate 1 --board 255x40/700 --seed 3 --output board.MBF
check 'a generated .mbf holds the board of its seed' \
    cmp <(mines board.MBF) <(mines --generate 1 --board 255x40/700 --seed 3 | oracle)
for command in '--plugin minesweeper small.in --output x.mine' \
    '--plugin minesweeper small.in --output x.sav' '--plugin sudoku --generate 1 --output x.mbf' \
    '--plugin minesweeper --validate small.in --output x.mbf'; do
    read -ra words <<<"$command"
    run "$GRIDRUN" "${words[@]}"
    ends "no plain text: $command" 2 'cannot write the kind of file'
done
check 'a suffix that no plugin reads gets text' mines small.in --output small.hints
mines "${request[@]}" --layout id >ids
check 'game IDs hold the boards of their seed' cmp <("$GRIDRUN" ids) <(oracle <sound.in)
expect_equal 'and their start, as x and y' "$(cut -d m -f 1 ids | sort -u)" '30x16:28,1,'
PATH+=:/usr/games
if have sgt-mines; then
    sgt-mines --generate 5 9x7n10 >theirs
    check "an ID is written as Tatham's Mines writes it" cmp theirs <(mines --layout id theirs)
else
    skip "an ID is written as Tatham's Mines writes it" 'needs sgt-puzzles'
fi

run mines --generate 3 --board 2x2/1 --no-guess
ends 'a board that always needs a guess' 1 'found no 2x2/1 board'
expect_stdout 'is not handed out' ''
run mines --generate 1 --board 3x3/9
ends 'too many mines' 1 'at most 8 leave room'
run mines --play 1 --board 3x3/6 --rules zero
ends 'too many mines for an opening' 1 'leave room for an opening'

while IFS=: read -r options message; do
    read -ra words <<<"$options"
    run mines "${words[@]}" </dev/null
    ends "bad usage: $options" 2 "$message"
done <<'END'
--generate 1 --board 9x9:ROWSxCOLUMNS/MINES
--generate 1 --board 0x9/0:ROWSxCOLUMNS/MINES
--generate 1 --board 9x9/10x:ROWSxCOLUMNS/MINES
--generate 1 --board 99999999999x99999999999/1:past the limit
--generate 1 --start 17,1:from 1,1 to 16,30
--generate 1 --start 0,1:ROW,COL, from 1,1
--generate 1 --moves:--moves does not go with --generate
--generate 1 --judge --no-guess:take no --no-guess
--generate 2 --layout mbf:holds one field
--generate 1 --layout mbf --board 256x9/1:at most 255 rows
--generate 1 --layout id --output x.mbf:needs --layout mbf
--play 1 --package folder:--package does not go with an option that runs trials
--play 1 --stress cat:--stress does not go with an option that runs trials
--play 1 --start 1,1:--start does not go with --play
--board expert:needs --play
END
tap_done
