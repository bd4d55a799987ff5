#!/usr/bin/env bash
# Esri ASCII grids.
. "$(dirname "$0")/common.sh"

place='xllcorner 500000\nyllcorner 6000000\n'
head="ncols 2\nnrows 2\n${place}cellsize 2\n"
twelve='1\n24.00\n1 24.00'

answers 'cells that are not square' "ncols 2\nnrows 1\n${place}dx 2\ndy 3\n5 5\n" '1\n70.00\n1 70.00'
answers 'keys in any case and order' 'CELLSIZE\t2\nYllCenter 1\nNROWS 2\nxllcenter 1\nNcols 2\n2.5 1\n0 0\n' "$twelve"
answers 'rows wrapped anyhow' "${head}2.5\n1 0\n\n0" "$twelve"
answers 'exponents' "${head}25E-1 +1.0e+000\n0 -0\n" "$twelve"
answers 'decimal commas' "ncols 2\nnrows 2\n${place}cellsize 2,0\n2,5 1,0\n0,0 0\n" "$twelve"
answers 'decimal commas, a value a line' 'ncols 1\nnrows 2\ncellsize 2\n2,5\n1,0\n' "$twelve"
answers 'commas that separate' "${head}2.5,1\n0,0\n" "$twelve"
answers 'a first value of nan' "${head}nan NaN\n2.5 1\n" "$twelve"
answers 'cells below zero are ground' "${head}2.5 1\n-7 -0.5\n" "$twelve"
for value in 99 99.5 -9999 nan -inf -3.4028234663852886e+38 3.4028235e38; do
    answers "no data as $value" "${head}NODATA_value $value\n2.5 1\n$value 0\n" "$twelve"
done
for value in null NA '*' -1.#IND 1.#QNAN0 -1.#IND00e+000 '-nan(ind)' -1.#INF; do
    printf '%b' "NODATA_value $value\n$head${value^^} 0\n2.5 1\n" >gaps.asc
    run buildings --format json gaps.asc
    expect_equal "no data as $value" "$(fields wall_area no_data_cells <"$stdout")" '24.0000 1'
done
answers "Windows' NaN needs no declaring" "${head}2.5 1\n-1.#IND 1.#QNAN\n" "$twelve"
refuses 'but a word does' "${head}NODATA_value NA\n2.5 1\nnull 0\n" "'null' is not a height"
answers 'a cell size of ,5' 'ncols 1\nnrows 1\ncellsize ,5\n10\n' '1\n20.00\n1 20.00'
answers 'a first height of ,5' 'ncols 2\nnrows 1\ncellsize 1\n,5 ,5\n' '1\n3.00\n1 3.00'
answers 'alone on its line' 'ncols 1\nnrows 1\ncellsize 1\n,5\n' '1\n2.00\n1 2.00'
answers "a spreadsheet's commas are no such marks" 'ncols ,1\nnrows,1\ncellsize ,5\n,5\n' '1\n100.00\n1 100.00'

wide='ncols 4\nnrows 3\ncellsize 1\n'
given "${wide}1 1 1\n1 1 1\n1 1 1\n1 1 1\n"
ends 'ncols and nrows that seem swapped' 0 'input:4:1: warning: this line has'
given "${wide}1 1 1 1\n1 1 1\n1 1 1 1 1\n"
ends 'a short row and a long one' 0 "input:6:3: warning: by 'ncols', a row ends within this line"
given "${wide}1 1 1 1 1 1\n1 1 1 1 1 1\n"
ends 'lines that are longer than ncols' 0 'input:4:9: warning:'
for count in 1 2 4 12; do
    { printf '%b' "$wide" && yes 1 | head -n 12 | xargs -n $count; } >wrapped.asc
    prints "no warning for $count heights a line" '1 14.00 1 14.00' wrapped.asc
done
answers 'no data among whole numbers' "${head}NODATA_value 99\n3 99\n99 0\n" "$twelve"
answers 'a byte-order mark, a title and CRLF' "\xef\xbb\xbfRoofs\r\n${head//\\n/\\r\\n}2.5 1\r\n0 0\r\n" "$twelve"
prints 'a title that comes down a pipe by itself' '1 24.00 1 24.00' \
    < <(echo Roofs && sleep 0.2 && printf '%b' "${head}2.5 1\n0 0\n")
answers '--cell-size where the header has none' 'ncols 2\nnrows 1\n2.5 1\n' "$twelve" --cell-size 2
given 'ncols 2\nnrows 1\n2.5 1\n'
ends 'without it, a warning' 0 '1 m is assumed'
given "${head}2.5 1\n0 0\n" --cell-size 5
ends 'and one where it is ignored' 0 '--cell-size is ignored'

printf '%b' "${head}10 10\n-9999 10\n" >ground.asc
answers 'a gap in the ground is ground' "${head}12.5 11\n50 10\n" "$twelve" --ground ground.asc --min-height 0
ends 'with a warning' 0 'no data under 1 of the surface'

grid 7 500 300 'random(3) ? random(9000) : 0' >plain
for form in '%.2f' '%.12f' '%.5e'; do
    awk -v form=$form 'NR > 1 { for (i = 1; i <= NF; i++) $i = sprintf(form, $i / 4) } 1' plain |
        as_esri 'cellsize 8' >quarters.asc
    prints "a grid of several bands, written with $form" "$(in_square_metres 2 <plain)" quarters.asc
done

refuses 'no nrows' 'ncols 2\ncellsize 1\n1 1\n' "the header has no 'nrows'"
refuses 'an unknown key' 'ncols 1\nnrows 1\nsize 1\n1\n' "input:3:1: error: 'size'"
refuses 'dx alone' 'ncols 1\nnrows 1\ndx 1\n1\n' "'dx' and 'dy'"
refuses 'cells of no size' 'ncols 1\nnrows 1\ncellsize 0\n1\n' 'input:3:10: error:'
refuses 'a cut-off grid' "${head}1 1\n1" 'after 3 heights where 4 are expected'
refuses 'a height too many' "${head}1 1\n1 1\n1\n" 'input:8:1: error: more heights'
refuses 'cells as fine as degrees' 'ncols 1\nnrows 1\nxllcorner 12\nyllcorner 57\ncellsize 0.0001\n9\n' \
    'seem to be in degrees'
tap_done
