#!/usr/bin/env bash
# The table, the totals and the plan, against figures worked out from the definitions.
. "$(dirname "$0")/common.sh"

# Cells of 2 x 3 m. An L of 4, 6 and 4 m that touches no edge, and one cell of 10 m in a corner.
cat >city.asc <<'END'
ncols 5
nrows 4
xllcorner 100
yllcorner 200
dx 2
dy 3
0 0 0 0 0
0 4 6 0 0
0 4 0 0 0
0 0 0 0 10
END

run buildings --format csv city.asc
expect_equal 'the table' "$(tr -d '\r' <"$stdout" | cut -d, -f5-9,11- | sed 's/\.0000//g')" \
    'block,cells,footprint,perimeter,wall_area,facade_area,step_area,volume,mean_height,max_height,centroid_x,centroid_y,min_x,min_y,max_x,max_y,touches_edge
1,3,18,20,100,94,6,84,4.6667,6,103.6667,206.5000,102,203,106,209,false
2,1,6,10,100,100,0,60,10,10,109,201.5000,108,200,110,203,true'

run buildings --format json city.asc
totals() { fields "$@" <"$stdout" | sed 's/\.0000\b//g'; }
expect_equal 'the grid' "$(totals rows columns cell_width cell_height area)" '4 5 2 3 120'
expect_equal 'the blocks' "$(totals blocks largest_block largest_wall_area cells footprint perimeter)" \
    '2 1 100 4 24 30'
expect_equal 'the walls' "$(totals wall_area facade_area step_area volume)" '200 194 6 144'
expect_equal 'the heights' "$(totals mean_height max_height std_height)" '6 10 2.4495'
expect_equal 'the indices' \
    "$(totals {plan,wall}_area_index frontal_area_index_{north_south,east_west})" \
    '0.20000000 1.66666667 0.33333333 0.50000000'
given '1 1\n0\n' --format json
expect_equal 'no block' "$(totals blocks largest_block mean_height std_height plan_area_index)" \
    '0 0 0 0 0.00000000'

documented() { tr ',' '\n' | tr -d '\r' | while read -r name; do
    grep -q "\`$name\`" "$abs_top_srcdir"/docs/{buildings,formats}.md || echo "$name"
done; }
expect_equal 'the manual defines every field' "$({
    buildings --format csv city.asc | head -n 1
    buildings --format json city.asc | sed 's/:[^,]*//g; s/[{"]//g'
} | documented)" ''

# A square of 40 x 40 m and 10 m high, turned by 45 degrees, has 1600 square metres of wall.
grid 1 70 70 '(r + c - 69.4) ^ 2 < 800 && (r - c + 0.3) ^ 2 < 800 ? 10 : 0' >diamond
read -r raster corrected < <(buildings --format json diamond | fields wall_area corrected_wall_area)
check "a diagonal wall of $raster is corrected to $corrected" \
    test "$raster" -gt 2200 -a "${corrected%.*}" -gt 1520 -a "${corrected%.*}" -lt 1680

grid 2 700 500 'random(100) < 60 ? random(100000) / 997 : 0' >noise
for format in json csv; do
    buildings --format $format --cell-size 0.7,1.3 --jobs 1 noise >expected
    for level in $(simd_levels); do
        GRIDRUN_SIMD=$level run buildings --format $format --cell-size 0.7,1.3 --jobs 4 noise
        expect_stdout_file "the same $format on four threads, $level" expected
    done
done

run buildings --format pretty "$sample.in"
expect_stdout_has 'the plan has a title' '3 blocks, wall area 50'
expect_stdout_has 'and a legend' 'block 1 has the most wall: 30'
expect_equal 'and each number once' "$(grep '^│' "$stdout" | tr -cd 0-9)" 123
given '1 2\n0 0\n' --format pretty
expect_stdout_has 'a plan of no block' '0 blocks'
grid 1 3 3000 'r == 1 && c == 1' >speck
run buildings --format pretty speck
expect_stdout_has 'a plan whose scale loses its only block' 'block 1 has the most wall: 4'
tap_done
