#!/usr/bin/env bash
# The benchmark's checks accept right answers and refuse wrong ones, and its table says what it saw.
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"

bench=$abs_top_srcdir/tests/bench
tools=$abs_top_builddir/tests/bench/tools
oracles=$abs_top_builddir/tests/oracles

# judges NAME FILE SED-SCRIPT CHECK...: it accepts the file, and refuses it once spoiled.
judges() {
    check "$1: the right answer passes" "${@:4}" <"$2"
    run "${@:4}" < <(sed "$3" "$2")
    expect_status "$1: a wrong one fails" 1
}

for pattern in checkerboard comb spiral; do
    for size in '40 40' '31 45' '12 120'; do
        read -r rows columns <<<"$size"
        expect_equal "the walls of a $pattern of $size are the oracle's" \
            "$("$tools/grid-tool" walls $pattern "$rows" "$columns")" \
            "$("$tools/grid-tool" heights $pattern "$rows" "$columns" | "$oracles/buildings-tool")"
    done
done
expect_equal "a field's hints are the oracle's" "$("$tools/grid-tool" hints mines 20 33)" \
    "$("$tools/grid-tool" fields mines 20 33 1 | "$oracles/minesweeper-tool" --lang en)"

if built_with GDAL; then
    expected=$("$tools/grid-tool" heights city 100 100 | "$oracles/buildings-tool")
    for form in plain deflate; do
        "$tools/tiff-tool" $form city 100 city.tif
        run "$GRIDRUN" --plugin buildings city.tif
        expect_equal "a $form GeoTIFF holds the city" "$(sed 's/\.00$//' "$stdout")" "$expected"
    done
else
    skip 'GeoTIFF' 'built without GDAL'
fi

"$GRIDRUN" --plugin sudoku --generate 3 --seed 1 >puzzles
"$oracles/sudoku-tool" puzzles >solutions
judges 'a digit twice' solutions '2s/1/2/' "$tools/sudoku-tool" solves puzzles
judges 'changed givens' solutions '2y/12/21/' "$tools/sudoku-tool" solves puzzles
judges 'a missing solution' solutions 3d "$tools/sudoku-tool" solves puzzles
judges 'a puzzle with several solutions' puzzles '2s/[12]/./g' "$tools/sudoku-tool" proper 3
"$tools/sudoku-tool" shuffle 3 <puzzles >shuffled
check 'shuffled puzzles still have one solution' "$tools/sudoku-tool" proper 3 <shuffled
expect_equal 'and have their givens elsewhere' "$(cat puzzles shuffled | tr 1-9 x | sort -u | wc -l)" 6

"$tools/minesweeper-tool" positions 3 >games
"$GRIDRUN" --plugin minesweeper games >chances
spoil='0,/ 0\.[1-8]/s// 0.9/'
judges 'chances that do not add up' chances "$spoil" "$tools/minesweeper-tool" fit games
judges 'other chances' chances "$spoil" "$tools/minesweeper-tool" agree chances 1e-9

dealer=("$GRIDRUN" --plugin minesweeper --generate 20 --start '8,15' --rules zero --seed 1)
"${dealer[@]}" --no-guess >boards 2>notes
judges 'a missing mine' boards '0,/\*/s//./' "$tools/minesweeper-tool" no-guess 20 8 15
run "$tools/minesweeper-tool" no-guess 20 8 15 < <("${dealer[@]}" 2>notes)
expect_stderr_has 'ordinary boards need a guess' 'is not an expert board that needs no guess'

# The table, from results that are known.
table() (
    # shellcheck source=SCRIPTDIR/race.sh
    . "$bench/race.sh"
    # shellcheck source=SCRIPTDIR/table.sh
    . "$bench/table.sh"
    work Work cases
    amount_of=([gridrun]=123456 [peer]=10) best=([gridrun]=100000 [peer]=800) peak=([gridrun]=2048)
    "$@"
)
expect_equal 'a ratio is of rates' "$(table faster_than gridrun peer 90)" \
    '| Work | 1,230,000 cases/s | peer | 12,500 cases/s | 98.8 × as fast | ≥ 90 × |'
expect_equal 'a missed target is marked' "$(table no_slower_than gridrun peer 3)" \
    '| Work | 100 ms | peer | 0.800 ms | 125 × the time | ≤ 3 × **missed** |'
expect_equal 'memory is in MiB' "$(table memory_at_most gridrun 64)" \
    '| Work | 2.00 MiB |  |  |  | ≤ 64 MiB |'

cat >careless <<'END'
#!/bin/sh
"$REAL_GRIDRUN" "$@" | tr 1 7
END
chmod +x careless
run env REAL_GRIDRUN="$GRIDRUN" GRIDRUN="$PWD/careless" BENCH_ROUNDS=1 "$bench/run" startup
expect_status 'a wrong answer fails the benchmark' 1
expect_stderr_has 'and is named' 'the sudoku sample: gridrun gave a wrong answer'
run env REAL_GRIDRUN="$GRIDRUN" BENCH_RELEASE="$PWD/careless" BENCH_ROUNDS=1 "$bench/run" startup
expect_status "so does an earlier release's" 1
run env BENCH_RELEASE="$GRIDRUN" BENCH_ROUNDS=1 "$bench/run" startup
expect_status 'right answers pass' 0
expect_stdout_has 'and get their rows' '| Start to exit, the buildings sample |'
expect_stdout_has 'also against the release' '| | | gridrun '
run "$bench/run" start-up
expect_status 'an unknown group is refused' 2

tap_done
