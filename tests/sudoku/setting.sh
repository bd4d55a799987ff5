#!/usr/bin/env bash
# For those who set and publish puzzles: --forced, --givens, levels and books.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/sudoku/common.sh
. "$abs_top_srcdir/tests/sudoku/common.sh"

# What the lines of standard input share.
shared_digits() {
    awk '{ for (i = 1; i <= length($0); i++)
            seen[i] = NR == 1 || seen[i] == substr($0, i, 1) ? substr($0, i, 1) : "?" }
        END { for (i = 1; i in seen; i++) printf "%s", seen[i]; print "" }'
}
for box in 3x3 2x3; do
    sudoku --generate 8 --seed 2 --box $box | sed 's/[1-9]/./' >loose
    expect_equal "--forced is what --all's solutions share, with boxes of $box" "$(sudoku --forced loose 2>&1)" \
        "$(while read -r line; do sudoku --all <<<"$line" | shared_digits; done <loose)"
done
run sudoku --forced < <(printf '%s\n' "$puzzle" "11$(dots 79)")
expect_stdout 'a unique puzzle is forced whole' "$solution"$'\n'"$no_solution"

# has_givens N OPTION...
has_givens() {
    sudoku --generate 4 --seed 1 --givens "$@" >made
    expect_equal "--givens $*" "$(tr -d . <made | awk '{ print length }' | xargs) $(sudoku --count made | xargs)" \
        "$1 $1 $1 $1 1 1 1 1"
}
has_givens 22
has_givens 4 --box 2x2
has_givens 20 --box 2x3 --symmetry rotate
has_givens 31 --symmetry rotate
expect_equal 'the symmetry is kept' "$(tr 1-9 x <made | rev)" "$(tr 1-9 x <made)"
has_givens 40 --difficulty hard
expect_equal 'and so is the level' "$(sudoku --rate made | awk '$1 >= 2.5 && $1 < 5' | wc -l)" 4
expect_equal 'shards add up' \
    "$(for k in 1 2; do sudoku --generate 4 --seed 1 --givens 40 --difficulty hard --shard $k/2; done)" "$(<made)"
for request in 16 82 '21 --box 2x3 --symmetry rotate' '3 --box 2x2'; do
    # shellcheck disable=SC2086
    run sudoku --generate 1 --seed 1 --givens $request
    expect_equal "--givens $request ends with a message" "$status $(<"$stdout")$(grep -c 'no puzzle' "$stderr")" '1 1'
done
is_usage_error '--givens needs --generate' 'needs --generate' --givens 30

sudoku --generate 70 --seed 1 --difficulty hard,easy,Medium >levels
expect_equal 'a list of levels makes N of each, in its order' \
    "$(sudoku --rate levels | awk '{ print $1 < 1.5 ? "easy" : $1 < 2.5 ? "medium" : $1 < 5 ? "hard" : "expert" }' | uniq -c | xargs)" \
    '70 hard 70 easy 70 medium'
expect_equal 'no two share a solution' "$(sudoku levels | sort -u | wc -l)" 210
expect_equal 'the first level is as it would be alone' "$(head -n 70 levels)" \
    "$(sudoku --generate 70 --seed 1 --difficulty hard)"
expect_equal 'shards divide the whole list' \
    "$(for k in 1 2; do sudoku --generate 70 --seed 1 --difficulty hard,easy,medium --shard $k/2; done)" "$(<levels)"
is_usage_error 'a level comes once' 'lists easy twice' --generate 1 --difficulty easy,hard,easy
for list in '' 'easy,' easy,tough; do
    is_usage_error "--difficulty '$list' is refused" 'must be one of' --generate 1 --difficulty "$list"
done

jigsaw=4j:1_2_3a2k,b__b__bc___c_
killer=2x2k:p,aa_____aaaaaa_a_,6a6a5a5_4a9d5a
for id in "$jigsaw" "$killer"; do
    run sudoku --minimize --layout grid <<<"$id"
    expect_equal "--minimize --layout grid keeps the rules of ${id%%:*}" "$(sudoku --all "$stdout")" "$(sudoku <<<"$id")"
done

if built_with CAIRO && command -v pdftotext >/dev/null; then
    for level in easy medium hard expert; do
        sudoku --generate 1 --seed 1 --difficulty $level
    done >graded
    # levels_in PDF: the levels of its first four puzzles.
    levels_in() { pdftotext "$1" - | tr '[:upper:]' '[:lower:]' | grep -o -w -E 'easy|medium|hard|expert' | head -n 4 | xargs; }
    sudoku --book graded --output graded.pdf 2>/dev/null
    expect_equal 'a book gives each puzzle its level' "$(levels_in graded.pdf)" 'easy medium hard expert'

    run sudoku --book --output mixed.pdf < <(printf '%s\n' "$puzzle" "$puzzle" "$killer" "$six_solutions")
    pdftotext mixed.pdf
    expect_equal 'it states the rules of each kind once' \
        "$(grep -c 'Fill the grid' mixed.txt) $(grep -c 'dashed' mixed.txt)" '2 1'
    expect_stderr_has 'it warns of two puzzles with one solution' 'puzzle 2 of the book has the same solution'
    expect_stderr_has 'and of one that is not unique' 'puzzle 4 of the book is not unique'
    is_usage_error 'a book takes no other mode' '--book and --count' --book --output none.pdf --count
else
    skip 'books' 'no Cairo or no pdftotext'
fi

tap_done
