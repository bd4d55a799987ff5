# What the sudoku plugin's shell tests share. Source it after lib/tap.sh.
# shellcheck shell=bash disable=SC2034,SC2154

sample=$abs_top_srcdir/plugins/sudoku/sample
data=$SHARED/data/sudoku
no_solution='Could not complete this grid.'

# A puzzle whose first row is empty, and whose last row ends in empty cells.
puzzle=..........6....135....712.4..4...7.292..14.6...3..2..9.4213...8..58.74...9.4.....
solution=481253697267948135539671284654389712928714563173562849742136958315897426896425371
six_solutions=92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..

sudoku() { "$GRIDRUN" --plugin sudoku "$@"; }

# dots N
dots() { printf '%*s' "$1" '' | tr ' ' .; }

# all_solve PUZZLES SOLUTIONS [diagonal]: an independent check of two files of lines in 1-9A-P.
all_solve() {
    paste -d ' ' "$1" "$2" | awk -v diagonal="${3-}" '
        function claim(unit) { if (seen[NR, unit, symbol]++) wrong = NR }
        {
            side = int(sqrt(length($1)) + 0.5)
            for (i = 1; i * i <= side; i++) if (side % i == 0) height = i
            if (length($2) != side * side) wrong = NR
            for (cell = 0; cell < side * side; cell++) {
                row = int(cell / side); column = cell % side
                symbol = substr($2, cell + 1, 1); given = substr($1, cell + 1, 1)
                if (!index(substr("123456789ABCDEFGHIJKLMNOP", 1, side), symbol)) wrong = NR
                if (given != "." && given != symbol) wrong = NR
                claim("r" row); claim("c" column)
                claim("b" int(row / height) "," int(column * height / side))
                if (diagonal && row == column) claim("d")
                if (diagonal && row + column == side - 1) claim("a")
            }
        }
        END { if (wrong) print "line " wrong " is wrong"; exit wrong || NR == 0 }'
}

# is_usage_error NAME TEXT OPTION...
is_usage_error() {
    run sudoku "${@:3}" </dev/null
    expect_equal "$1" "$status $(grep -c -F -- "$2" "$stderr")" '2 1'
}
