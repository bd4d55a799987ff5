#!/usr/bin/env bash
# The exercise's answers, against the oracle and against answers worked out from the definitions.
. "$(dirname "$0")/common.sh"

run buildings "$sample.in"
expect_stdout_file 'the sample, from a file' "$sample.out"
run buildings <"$sample.in"
expect_stdout_file 'the sample, from standard input' "$sample.out"

answers 'no block' '2 2\n0 0\n0 0\n' '0\n0\n0 0'
answers 'corners do not join, and a tie goes to the first' '2 2\n0 1\n1 0\n' '2\n8\n1 4'
answers 'a courtyard has walls' '3 3\n1 1 1\n1 0 1\n1 1 1\n' '1\n16\n1 16'
answers 'blocks that meet late share a number' '3 5\n1 0 1 0 0\n1 1 1 0 0\n0 0 0 0 9\n' '2\n48\n2 36'
answers 'grids are answered in turn' '1 1\n1\n1 1\n2\n' '1\n4\n1 4\n\n1\n8\n1 8'

grid 1 400 400 '(r + c + 1) % 2' >checkerboard
prints 'a checkerboard of 400 x 400' '80000 320000 1 4' checkerboard

# The wall is past 2^53, where a double no longer holds every whole number.
{
    echo 1 4600001
    yes '999999999 0' | head -n 2300000
    echo 1
} >cliffs
prints 'sums are exact in 64 bits' '2300001 9199999990800004 1 3999999996' cliffs

{
    for columns in 1 2 15 16 17 31 32 33 63 64 65 127 128 129; do
        grid "$columns" 1 "$columns" 'random(3)'
        grid "$columns" "$columns" 1 'random(3)'
        grid "$columns" 23 "$columns" 'random(100) < 58 ? 1 + random(2000) : 0'
        grid "$columns" 5 "$columns" 'random(2) * random(10 ^ random(10))'
    done
    # These come in several bands.
    grid 2 700 600 'random(100) < 58 ? 1 + random(2000) : 0'
    grid 3 1000 300 'c % 2 == 0 || r == rows - 1'
    grid 4 1000 300 'r % 2 == 0 || c == (r % 4 == 1 ? columns - 1 : 0)'
    grid 5 40 9000 'random(10) < 7'
} >grids
oracle <grids >expected
for level in $(simd_levels); do
    for jobs in 1 4; do
        GRIDRUN_SIMD=$level run buildings --jobs $jobs grids
        expect_stdout_file "random grids, $level, --jobs $jobs" expected
    done
done
run buildings < <(fold -s -w 61 grids)
expect_stdout_file 'the same wrapped anyhow, from a pipe' expected
for shard in 1 2 3; do buildings --shard $shard/3 grids; done >joined
check 'and in shards' cmp joined expected

row='1 6\n1 3 0 5 0 4\n'
answers '--min-height keeps a cell of just that height' "$row" '3\n48\n2 20' --min-height 3
answers '--min-area drops blocks before numbering' '1 6\n9 0 1 1 0 9\n' '1\n6\n1 6' --min-area 2
answers '--min-area is in square metres' "$row" '1\n28.00\n1 28.00' --min-area 4.5 --cell-size 2
answers '--cell-size X,Y' '1 2\n5 5\n' '1\n70.00\n1 70.00' --cell-size 2,3
for size in 0 1,2,3 x '1,' -1; do
    given "$row" --cell-size "$size"
    ends "--cell-size $size is bad usage" 2 '--cell-size takes X or X,Y'
done

printf '1 2\n-3 -3\n' >ground
answers 'a surface and a ground below zero' '1 2\n-3 7\n' '1\n40.00\n1 40.00' --ground ground
answers 'a ground brings a least height of 2' '1 2\n-1.01 -1\n' '1\n8.00\n1 8.00' --ground ground
answers 'which can be lifted' '1 2\n-2 -4\n' '1\n4.00\n1 4.00' --ground ground --min-height 0
refuses 'a ground of another size' '2 1\n5\n5\n' 'the ground is on another grid' --ground ground
refuses 'a ground that is missing' "$row" 'absent: error:' --ground absent
printf '1 2\n0 x\n' >ground
refuses "a fault in the ground names its file" '1 2\n5 5\n' "ground:2:3: error: 'x'" --ground ground
tap_done
