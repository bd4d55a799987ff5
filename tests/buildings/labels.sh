#!/usr/bin/env bash
# The raster of block numbers, and the outlines.
. "$(dirname "$0")/common.sh"

# The numbers of an ASCII grid, one a line.
cells() { awk '/^ *[0-9]/ { for (i = 1; i <= NF; i++) print $i }' "$1"; }

run buildings --labels sample.asc "$sample.in"
expect_stdout_file 'the answer is printed as ever' "$sample.out"
expect_equal "the sample's labels" "$(xargs <sample.asc)" \
    'ncols 6 nrows 4 xllcorner 0 yllcorner 0 cellsize 1 NODATA_value 0 1 1 1 0 2 2 1 0 1 0 0 2 1 1 1 0 0 2 0 0 0 3 3 0'
given '1 6\n9 0 1 1 0 9\n' --min-area 2 --labels small.asc
expect_equal 'a block that is too small is ground' "$(cells small.asc | xargs)" '0 0 1 1 0 0'
given '1 2\n0 0\n' --labels empty.asc
expect_equal 'no block at all' "$(cells empty.asc | xargs)" '0 0'

# These three properties leave just one labelling with the oracle's number of blocks.
grid 3 900 320 'random(100) < 57' >plain
as_esri 'xllcenter 400001\nyllcenter 5000001.5\ndx 2\ndy 3' <plain >city.asc
buildings --jobs 3 --labels city-labels.asc --format csv < <(cat city.asc) >table.csv
paste <(tail -n +2 plain | tr ' ' '\n') <(cells city-labels.asc) >pairs
expect_equal 'built cells are numbered in order, and alike where they touch' "$(awk '
    { column = (NR - 1) % 320 }
    ($1 > 0) != ($2 > 0) || $2 > blocks + 1 { faults++ }
    $2 && ((above[column] && above[column] != $2) || (column && left && left != $2)) { faults++ }
    { if ($2 > blocks) blocks = $2; left = above[column] = $2 }
    END { print blocks, faults + 0 }' pairs)" "$(oracle <plain | head -n 1) 0"
expect_equal "the numbers are the table's" "$(tail -n +2 table.csv | cut -d, -f5,6)" \
    "$(awk '$2 { cells[$2]++ } END { for (i = 1; i in cells; i++) print i "," cells[i] }' pairs)"

given '1 1\n1\n' --labels labels.png
ends 'an unknown suffix' 2 '.tif or .asc'
given '1 1\n1\n' --labels no/folder.asc
ends 'a folder that does not exist' 4 'no/folder.asc'
echo before >kept.asc
refuses 'a second grid' '1 1\n1\n1 1\n1\n' 'one grid' --labels kept.asc
run buildings --labels kept.asc "$sample.in" "$sample.in"
ends 'a second file' 2 'kept.asc would be written twice'
expect_equal 'a failed run leaves the old file, and nothing else' "$(cat kept.asc*)" before

if ! have_gdal; then
    skip 'GDAL finds the labels in place' 'GDAL is absent'
    tap_done
fi

corners() { gdalinfo "$1" | grep -E '^(Size|Upper|Lower)' | cut -d ')' -f 1; }
# With the corners' longitudes and latitudes, which depend on the coordinate system.
place() { gdalinfo "$1" | grep -E '^(Size|Upper|Lower)'; }

expect_equal 'an ASCII grid lies where its input does' "$(corners city-labels.asc)" "$(corners city.asc)"
gdal_translate -q -a_srs EPSG:3007 city.asc area.tif
gdal_translate -q -mo AREA_OR_POINT=Point area.tif point.tif
gdal_translate -q -a_srs '+proj=tmerc +lon_0=13.1 +ellps=GRS80' area.tif custom.tif
gdal_translate -q -a_ullr 400000 5000000 400640 5002700 area.tif south-up.tif
gdal_translate -q -of AAIGrid area.tif projected.asc 2>/dev/null
for input in area.tif point.tif custom.tif south-up.tif projected.asc; do
    buildings --labels labels.tif $input >/dev/null
    expect_equal "a GeoTIFF lies where $input does" "$(place labels.tif 2>&1)" "$(place $input)"
done
check 'its cells have 32 bits' grep -q Type=Int32 <(gdalinfo labels.tif)
check 'and 0 is no data' grep -q 'NoData Value=0' <(gdalinfo labels.tif)
buildings --labels beside.asc area.tif >/dev/null
expect_equal 'an ASCII grid gets a .prj file' "$(place beside.asc 2>&1)" "$(place area.tif)"
gdal_translate -q -of AAIGrid labels.tif back.asc 2>/dev/null
check 'and the same numbers' cmp <(cells back.asc) <(cells city-labels.asc)

# The sum of the areas, the areas that differ from their footprint, and the invalid polygons.
shapes() {
    ogr2ogr -f CSV /vsistdout/ "$1" -dialect SQLite -sql "SELECT sum(ST_Area($2)),
        sum(abs(ST_Area($2) - footprint) > 0.001), sum(NOT ST_IsValid($2)) FROM blocks" |
        tail -n 1 | tr -d '"\r'
}
# A table's numbers, however many zeros they were written with.
numbers() { tr -d '"\r' | sed 's/true/1/; s/false/0/' | awk -F, 'NR > 1 { for (i = 1; i <= NF; i++) $i = sprintf("%.4f", $i) } 1'; }

grid 4 60 70 'random(100) < 57 ? 1 + random(30) : 0' >plain
as_esri 'xllcorner 150000\nyllcorner 6400000\ndx 2\ndy 3' <plain >town.asc
gdal_translate -q -a_srs EPSG:3007 town.asc town.tif
built=$(tail -n +2 plain | tr ' ' '\n' | grep -vc '^0$')
for output in blocks.gpkg:geom blocks.geojson:geometry; do
    file=${output%:*}
    buildings --outlines "$file" --labels town-labels.asc --format csv town.tif >table.csv
    expect_equal "$file has the table's fields" "$(ogr2ogr -f CSV /vsistdout/ "$file" | numbers)" \
        "$(cut -d, -f5- table.csv | numbers)"
    expect_equal 'its polygons are valid and cover the built cells' \
        "$(shapes "$file" "${output#*:}")" "$((built * 6)),0,0"
    check 'in the coordinate system of the input' grep -q '"EPSG",3007' <(ogrinfo -so "$file" blocks)
done
prints 'they serve as a mask' "$(in_square_metres 1 <plain | cut -d ' ' -f 1) $(buildings town.tif | tail -n 2 | xargs)" \
    --mask blocks.gpkg town.tif
gdal_translate -q -a_srs '+proj=tmerc +lon_0=13.1 +ellps=GRS80' town.tif custom.tif
buildings --outlines custom.geojson custom.tif >/dev/null
check 'GeoJSON of a system with no code is in degrees' \
    grep -q 'Extent: (15\.6.*, 57\.6' <(ogrinfo -so custom.geojson blocks)
given '1 2\n0 0\n' --outlines none.gpkg
check 'no block, no polygon' grep -q 'Feature Count: 0' <(ogrinfo -so none.gpkg blocks)
given '1 1\n1\n' --outlines blocks.shp
ends 'an unknown suffix for outlines' 2 '.gpkg or .geojson'

cp blocks.gpkg before.gpkg
refuses 'outlines of a second grid' '1 1\n1\n1 1\n1\n' 'one grid' --outlines blocks.gpkg
run buildings --mask blocks.gpkg --outlines blocks.gpkg town.tif
ends 'outlines over their own mask' 2 blocks.gpkg
check 'neither touches the old file' cmp blocks.gpkg before.gpkg
gdalbuildvrt -q inner.vrt town.tif && gdalbuildvrt -q outer.vrt inner.vrt
run buildings --labels ./town.tif outer.vrt
ends 'labels over a tile of the input' 2 'town.tif is part of the input'
tap_done
