#!/usr/bin/env bash
# Grounds and masks on other cells, holes in the ground, and the warnings about the wrong files.
. "$(dirname "$0")/common.sh"

# map NAME SIDE CELL HEIGHT [X]: an ASCII grid from X, 6000000. HEIGHT is in x and y, the metres from
# 500000, 6000000 to a cell's centre.
map() {
    grid 1 "$2" "$2" "((x = (c + 0.5) * $3 + ${5-0}) + (y = (rows - r - 0.5) * $3)) * 0 + ($4)" |
        as_esri "xllcorner $((500000 + ${5-0}))\nyllcorner 6000000\ncellsize $3" >"$1.asc"
}

# A cube of 10 m on a slope, and a tree of 2 x 2 x 5 m.
slope='100 + x / 4 + y / 8' cube='(x > 16 && x < 26 && y > 16 && y < 26)'
tree='(x > 30 && x < 32 && y > 6 && y < 8)'
map surface 40 1 "$slope + 10 * $cube"
map trees 40 1 "$slope + 10 * $cube + 5 * $tree"
map ground 40 1 "$slope"
map holed 40 1 "$cube ? -9999 : $slope"
map mask 40 1 'y > 12'
answer='1 400.00 1 400.00'

prints 'a pair on the same cells' "$answer" --ground ground.asc surface.asc
prints 'a mask on them' "$answer" --ground ground.asc --mask mask.asc trees.asc
answers 'which keeps a plain grid exact' '1 3\n1 0 2\n' '1\n8\n1 8' --mask <(printf '1 3\n0 0 7\n')
given '1 1\n5\n' --mask <(printf '1 1\n0\n')
ends 'a mask that allows nothing' 0 'allows a building nowhere'
run buildings --ground surface.asc ground.asc
ends 'a swapped pair' 0 'are they swapped'
run buildings surface.asc
ends 'a surface with no ground' 0 'give the terrain with --ground'
run buildings --format json --ground holed.asc surface.asc
ends 'holes in the ground' 0 "under 100 of the surface's cells; if they are holes left for buildings"
expect_equal 'are counted' "$(fields blocks {,surface_,ground_}no_data_cells <"$stdout")" '0 100 0 100'
run buildings --ground ground.asc holed.asc
ends 'holes in the surface' 0 'the surface has no data in 100 of its cells'
run buildings --fill-ground surface.asc
ends '--fill-ground alone' 2 'needs --ground'

if ! have_gdal; then
    skip 'resampling' 'GDAL is absent'
    tap_done
fi

map flat 40 1 "100 + 10 * $cube"
map flat-holed 40 1 "$cube ? -9999 : 100"
prints '--fill-ground' "$answer" --ground flat-holed.asc --fill-ground flat.asc
prints 'of a plain grid, from a pipe' '1 20.00 1 20.00' --ground <(printf '1 3\n2 nan 2\n') \
    --fill-ground <(printf '1 3\n2 7 2\n')

# Bilinear interpolation gives a slope back exactly.
map coarse 14 4 "$slope" -8
about 'a coarser ground' 400 --ground coarse.asc surface.asc
ends 'with a note' 0 'note: the ground is resampled'
sed '10s/^[^ ]*/x/' coarse.asc >faulty.asc
run buildings --ground faulty.asc surface.asc
ends 'whose words are still checked' 1 "faulty.asc:10:1: error: 'x'"
map shifted 40 1 "$slope" 10
about 'a ground that covers a part' 400 --ground shifted.asc surface.asc
ends 'says so' 0 'does not cover about 25% of the surface'
map far 40 1 "$slope" 1000
run buildings --ground far.asc surface.asc
ends 'one that lies elsewhere' 1 'does not cover the surface at all'

for name in trees surface coarse ground mask; do
    gdal_translate -q -a_srs EPSG:32633 $name.asc $name.tif
done
gdalwarp -q -t_srs EPSG:4326 -r bilinear -ts 200 200 coarse.tif degrees.tif
about 'a ground in another system' 400 --ground degrees.tif surface.tif
grid 1 40 40 100 | as_esri 'xllcorner -5\nyllcorner 34\ncellsize 1' >continent.asc
gdal_translate -q -a_srs EPSG:4326 continent.asc continent.tif
gdal_translate -q -a_srs EPSG:32633 flat.asc flat.tif
about 'one whose own cells differ in size' 400 --ground continent.tif flat.tif
gdalwarp -q -ot Float32 -srcnodata -9999 -dstnodata -3.4028234e38 flat-holed.asc lowest.tif 2>/dev/null
gdal_translate -q -a_nodata -3.40282e38 lowest.tif rounded.tif
prints 'holes whose no-data value is rounded' "$answer" --ground rounded.tif --fill-ground flat.tif
gdal_translate -q -ot Int16 -scale 0 1 0 8 -a_scale 0.125 coarse.tif scaled.tif
about 'one with a scale' 400 --ground scaled.tif surface.tif
gdal_translate -q -a_srs '+proj=utm +zone=33 +ellps=WGS84' ground.tif renamed.tif
prints 'one whose system differs in name alone' "$answer" --ground renamed.tif surface.tif

gdalwarp -q -t_srs EPSG:3857 -tr 3 3 mask.tif mercator.tif
about 'a mask in another system' 400 --ground ground.tif --mask mercator.tif trees.tif
printf 'id,WKT\n1,"POLYGON((%s,500030 6000014,500030 6000030,500014 6000030,%s))"\n' \
    '500014 6000014' '500014 6000014' >plot.csv
for file in plot.geojson plot.shp; do
    ogr2ogr -s_srs EPSG:32633 -t_srs EPSG:4326 $file plot.csv
    prints "polygons in degrees, $file" "$answer" --ground ground.tif --mask $file trees.tif
done
cat >mixed.csv <<'END'
id,WKT
1,"CURVEPOLYGON(CIRCULARSTRING(500012 6000021,500030 6000021,500012 6000021))"
2,"POINT(500030.5 6000006.5)"
3,"LINESTRING(500029 6000007.5,500033 6000007.5)"
END
prints 'a circle counts, and points and lines do not' "$answer" --ground ground.tif --mask mixed.csv trees.tif
ogr2ogr -a_srs EPSG:32633 layers.gpkg plot.csv && ogr2ogr -update -a_srs EPSG:32633 layers.gpkg mixed.csv
run buildings --mask layers.gpkg trees.tif
ends 'a second layer' 0 "the layer 'mixed' counts too"
ogr2ogr unnamed.geojson plot.csv
run buildings --mask unnamed.geojson trees.tif
ends 'metres that pass for degrees' 1 "check the mask's coordinate system"
echo '{"type": "Point", "coordinates": [15, 54]}' >point.geojson
run buildings --mask point.geojson trees.tif
ends 'points are no mask' 1 'neither a raster nor polygons'
tap_done
