#!/usr/bin/env bash
# What each rule of a variant means, against a plain checker; and hints, levels and generating.
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=SCRIPTDIR/common.sh
. "$abs_top_srcdir/tests/sudoku/common.sh"

# oracle GRIDS BOX-ROWS PUZZLES
oracle() { awk -v box_rows="$2" -f "$abs_top_srcdir/tests/sudoku/variant-oracle.awk" "$1" "$3"; }

# random_rules WORD PUZZLE COUNT: so many copies of the puzzle, each below random rules of that kind.
random_rules() {
    awk -v word="$1" -v puzzle="$2" -v count="$3" '
        function pick(from, to) { seed = seed * 16807 % 2147483647; return from + int(seed / 7) % (to - from + 1) }
        function name(row, column) { return " r" row "c" column }
        function walk(cells, straight, may_cross,   row, column, r, c, text) {
            for (row = pick(1, side); cells > 0 && tries++ < 100000; ) {
                if (!column) { r = row; c = pick(1, side) } else { r = row + pick(-1, 1); c = column + pick(-1, 1) }
                if (r < 1 || c < 1 || r > side || c > side || (r == row && c == column)) continue
                if ((straight && column && r != row && c != column) || (!may_cross && index(text, name(r, c)))) {
                    if (pick(0, 40) == 0) break
                    continue
                }
                text = text name(row = r, column = c); cells--
            }
            return cells > 0 ? walk(cells + gsub(/r/, "", text), straight, may_cross) : text
        }
        function rim(   i, far) { i = pick(1, side); far = pick(0, 1) * (side + 1); return pick(0, 1) ? name(far, i) : name(i, far) }
        function rule(word,   i, r, c, text) {
            if (word ~ /^(x|v)$/) return word walk(2, 1)
            if (word ~ /^(ratio|difference)$/) return word (pick(0, 2) ? "" : " " pick(2, 3)) walk(2, 1)
            if (word == "cage") return word (pick(0, 5) ? " " pick(i = pick(1, 4), int(i * side * 0.8)) : "") walk(i ? i : 4)
            if (word == "whispers") return word (pick(0, 1) ? "" : " 2") walk(pick(2, 4))
            if (word == "pill") return word " 2" walk(pick(5, 7), 0, 1)
            if (word == "clone") return word walk(i = pick(1, 2)) walk(i)
            if (word == "sandwich") return word " " pick(0, 2 * side - 3) rim()
            if (word == "xsum") return word " " pick(1, side * (side + 1) / 2) rim()
            if (word == "skyscraper") return word " " pick(1, 4) rim()
            if (word == "littlekiller") {
                c = pick(0, side - 2)
                return word " " pick(2 * (side - c), 3 * (side - c)) (pick(0, 1) ? name(0, c) name(1, c + 1) : name(side + 1 - c, side + 1) name(side - c, side))
            }
            if (word == "quadruple") {
                for (i = pick(1, 4); i; i--) text = text " " pick(1, side)
                return word text name(r = pick(1, side - 1), c = pick(1, side - 1)) name(r, c + 1) name(r + 1, c) name(r + 1, c + 1)
            }
            if (word ~ /^(odd|even|m..imum|.*indexer)$/) return word walk(pick(1, 2), 1)
            if (word ~ /^(anti|disjoint|diagonal|n[eo])/) return word
            return word walk(pick(2, 5), 0, word !~ /renban|nabner|extraregion/)
        }
        BEGIN {
            side = int(sqrt(length(puzzle)) + 0.5); seed = 20 + length(word) * side
            while (count--) {
                for (k = split(word, words, " "); k; k--) print rule(words[k])
                print puzzle "\n"
            }
        }'
}

# agrees WORDS PUZZLE GRIDS BOX-ROWS COUNT: the counts are the checker's, and some rule both allows
# and bars a grid.
agrees() {
    random_rules "$1" "$2" "$5" >random
    oracle "$3" "$4" random >expected
    sudoku --count random 2>/dev/null | diff expected - &&
        grep -q -v -x -e 0 -e "$(wc -l <"$3")" expected
}

four=$(dots 16)
six=1..4.6...1.3.....4.6.....1.6........
nine=9...8.65.6..2.43..3..5.9.72.7..53.......7.......6..5....14...3.....31..6.6.7..1..
for size in four six nine; do
    sudoku --all --limit 400 <<<"${!size}" >"$size.grids" 2>/dev/null
done
expect_equal 'the classic search lists the 288 grids of 4x4' "$(wc -l <four.grids)" 288
check 'and all grids of the two larger puzzles' test "$(cat six.grids nine.grids | wc -l)" -lt 400

for word in odd even minimum maximum rowindexer columnindexer cage extraregion clone quadruple \
    difference ratio v thermo slowthermo palindrome between doublearrow renban nabner whispers \
    regionsum entropic modular zipper arrow pill littlekiller sandwich xsum skyscraper; do
    check "$word on a 4x4" agrees $word "$four" four.grids 2 16
    check "$word on a 6x6" agrees $word $six six.grids 2 30
done
for word in x 'cage cage cage' whispers entropic modular renban sandwich arrow regionsum; do
    check "$word on a 9x9" agrees "$word" $nine nine.grids 3 60
done
for word in antiknight disjoint diagonal diagonal+ diagonal- 'diagonal+ diagonal-'; do
    check "$word" agrees "$word" "$four" four.grids 2 1
done
printf '%s\n' 'regionsum r1c2 r1c3 r2c3 r2c2 r1c2' "$four" >loop
expect_equal 'a region-sum loop is as the same line, opened at a border' "$(sudoku --count loop) $(oracle four.grids 2 loop)" \
    "$(printf '%s\n' 'regionsum r1c3 r2c3 r2c2 r1c2' "$four" | sudoku --count | sed 's/.*/& &/')"
check 'cages, an X and a V, whose totals add up' agrees 'cage v cage' "$four" four.grids 2 30

# The rules that hardly any grid obeys are tried the other way round: the checker accepts all that the
# plugin lists, and the lists are as long as brute force found them to be.
# lists RULES SIDE COUNT
lists() {
    printf '%b\n%s\n' "$1" "$(dots $(($2 * $2)))" >rules
    sudoku --all rules >listed
    expect_equal "${1%%\\*} on a $2x$2" "$(sort -u listed | wc -l) $(oracle listed 2 rules)" "$3 $3"
}
lists nonconsecutive 6 48
lists 'antiking\nthermo r1c1 r1c2 r1c3 r1c4 r1c5 r1c6' 6 103

# marks GRID LETTERS: the marks of a 4x4 grid: d for white dots, r and 3 for black ones, v for Vs.
marks() {
    awk -v grid="$1" -v wanted="$2" 'BEGIN {
        for (a = 0; a < 16; a++) for (b = a + 1; b < 16; b++) {
            if (b != a + 4 && (b != a + 1 || b % 4 == 0)) continue
            x = substr(grid, a + 1, 1); y = substr(grid, b + 1, 1)
            word = x + y == 5 && wanted ~ /v/ ? "v" : (x - y) ^ 2 == 1 && wanted ~ /d/ ? "difference" : \
                (x == 2 * y || y == 2 * x) && wanted ~ /r/ ? "ratio" : (x == 3 * y || y == 3 * x) && wanted ~ /3/ ? "ratio 3" : ""
            if (word) printf "%s r%dc%d r%dc%d\n", word, a / 4 + 1, a % 4 + 1, b / 4 + 1, b % 4 + 1
        } }'
}
for set in nonconsecutive:d nonconsecutive:dr negative-ratio:r negative-ratio:dr negative-ratio:3 negative-xv:v; do
    awk 'NR % 96 == 5' four.grids | while read -r grid; do
        printf '%s\n' "${set%:*}" "$(marks "$grid" "${set#*:}")" "$four" ''
        printf '%s\n' "${set%:*}" "$(marks "$grid" "${set#*:}" | sed 1d)" "$four" ''
    done >negative
    oracle four.grids 2 negative >expected
    run sudoku --count negative
    expect_stdout_file "$set, with all marks and with one missing" expected
    check 'and some of those have a solution' grep -q -v -x 0 expected
done

# ---- Modes ----

printf '%s\n' 'thermo r1c1 r1c2 r1c3 r1c4' 'cage 7 r2c1 r3c1' "$four" >loose
sudoku --all loose >listed
expect_equal '--forced has the digits that the listed solutions share' "$(sudoku --forced loose)" \
    "$(awk '{ for (i = 1; i <= 16; i++) { c = substr($0, i, 1); s[i] = NR == 1 || s[i] == c ? c : "?" } }
        END { for (i = 1; i <= 16; i++) printf "%s", s[i] }' listed)"
printf '%s\n' 'thermo r1c1 r1c2 r1c3 r1c4' '....3....1....2.' >proper
run sudoku --explain proper
expect_stdout_has 'a step cites its clue' 'because of the thermometer at r1c1.'
expect_equal 'the steps place the digits of the solution' "$(
    sudoku --explain proper | sed 's/.*\] r\(.\)c\(.\) must be \(.\).*/\1 \2 \3/' |
        awk -v grid="$(tail -n 1 proper)" '{ i = 4 * $1 + $2 - 4; grid = substr(grid, 1, i - 1) $3 substr(grid, i + 1) }
            END { print grid }'
)" "$(sudoku proper)"
run sudoku --hint < <(printf '%s\n' 'thermo r1c1 r1c2 r1c3' 'odd r4c4' "3${four:1}")
expect_stdout 'a clash names the clues in it, and no other' \
    "$no_solution These cannot all hold: the 3 at r1c1 and the thermometer at r1c1."
expect_equal '--minimize keeps the rules' \
    "$(printf '%s\n' 'thermo r1c1 r1c2 r1c3 r1c4' "$(sudoku proper)" | sudoku --minimize | sudoku)" "$(sudoku proper)"

# ---- Generating ----

for variant in killer jigsaw diagonal; do
    for box in 2x2 3x2 3x3; do
        sudoku --generate 3 --seed 1 --variant $variant --box $box >made
        expect_equal "a $variant with boxes of $box has one solution" "$(sudoku --count made 2>&1 | xargs)" '1 1 1'
    done
    built_with JSON && expect_equal 'also through JSON' \
        "$(sudoku --generate 3 --seed 1 --variant $variant --format json | sudoku)" "$(sudoku made)"
    expect_equal 'and at each level' \
        "$(sudoku --generate 1 --seed 1 --variant $variant --difficulty easy,hard | sudoku --rate | xargs)" \
        'easy hard'
done
expect_equal "an expert's killer" "$(sudoku --generate 1 --seed 7 --variant killer --difficulty expert | sudoku --rate)" expert
sudoku --generate 20 --seed 2 --variant killer --box 2x2 >made
expect_equal "the checker too finds one solution of each killer" "$(oracle four.grids 2 made | sort -u)" 1
expect_equal 'and a killer has no givens' "$(grep -c -x -F "$four" made)" 20
sudoku --generate 5 --seed 1 --box 2x3 --difficulty easy >made
expect_equal "a child's 6x6 has half of its digits" "$(tr -d . <made | awk '{ print length }' | sort -u)" 18
expect_equal 'and is easy' "$(sudoku --rate made | sort -u)" easy
expect_equal '--givens holds with a level and a variant' \
    "$(sudoku --generate 2 --seed 1 --box 2x3 --variant jigsaw --difficulty easy --givens 14 |
        grep -v region | tr -d '.\n' | wc -c)" 28
run sudoku --generate 1 --seed 1 --box 2x2 --difficulty expert
expect_stderr_has 'a level that a size cannot have is named' 'no puzzle of the level expert'
run sudoku --generate 2 --seed 1 --box 2x3 --difficulty easy,hard
expect_equal 'before any puzzle is made' "$status $(<"$stdout")$(grep -c 'at most medium' "$stderr")" '1 1'
expect_equal 'CSV has the rules too' \
    "$(sudoku --generate 1 --seed 1 --variant killer --box 2x2 --format csv | grep -o 'cage [^"]*')" \
    "$(sudoku --generate 1 --seed 1 --variant killer --box 2x2 | grep cage)"
built_with JSON && expect_equal 'a record holds the shape of tall boxes' \
    "$(sudoku --generate 3 --seed 1 --box 3x2 --format json | sudoku --count 2>&1 | xargs)" '1 1 1'
is_usage_error '--variant needs --generate' 'needs --generate' --variant killer

if [[ -d $data ]] && built_with JSON; then
    tail -n +2 "$data/variants/fpuzzles.tsv" >links
    run sudoku < <(cut -f 1 links)
    expect_stdout 'published variants get their solutions' "$(cut -f 2 links)"
    expect_stderr 'and have no other, and no decoration that is not a rule' ''
    expect_equal 'also from their own records' "$(cut -f 1 links | sudoku --format json | sudoku 2>&1)" "$(cut -f 2 links)"
    killer=$SHARED/inputs/slow/killer-16x16.txt
    sudoku --first --format json "$killer" >record
    grep -o '"cage [^"]*' record | tr -d '"' >cages
    expect_equal 'a hard 16x16 killer is solved' \
        "$(sed 's/.*"solution":"\([^"]*\).*/\1/' record | cat cages - | sudoku --count)" 1
else
    skip 'published variants' 'no shared data'
fi

tap_done
