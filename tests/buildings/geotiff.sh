#!/usr/bin/env bash
# GeoTIFF and other rasters, as GDAL's tools write them.
. "$(dirname "$0")/common.sh"

if ! built_with GDAL; then
    given 'II*\0\x08\0\0\0'
    ends 'without GDAL, a TIFF file names the package' 3 'libgdal-dev'
    tap_done
fi
have_gdal || skip_all 'GDAL is not installed'

grid 1 150 133 'random(100) < 58 && r > 40 ? 2 + random(100) : 0' >plain
as_esri 'xllcorner 500000\nyllcorner 6000000\ncellsize 2' <plain >city.asc
gdal_translate -q -ot Float32 -a_srs EPSG:32633 city.asc city.tif
expected=$(in_square_metres 2 <plain)

translate() { rm -f made.tif && gdal_translate -q "$@" city.tif made.tif 2>/dev/null; }

# reads OPTION...: the city, as gdal_translate writes it with these.
reads() {
    if translate "$@"; then prints "$*" "$expected" made.tif; else skip "$*" 'GDAL cannot write it'; fi
}

tiles=(-co TILED=YES -co BLOCKXSIZE=48 -co BLOCKYSIZE=32)
reads -ot Byte -co COMPRESS=PACKBITS
reads -ot Int16 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG
reads -ot UInt16 -co NBITS=11 "${tiles[@]}"
reads -ot Int32 -co COMPRESS=ZSTD -co BLOCKYSIZE=150
reads -ot UInt32 -co COMPRESS=LZMA -co BLOCKYSIZE=1
reads -ot Int64 -co BIGTIFF=YES -co ENDIANNESS=BIG
reads -ot Byte -scale 0 128 128 256 -co PIXELTYPE=SIGNEDBYTE -a_offset 128
reads -ot Byte -b 1 -b mask -co ALPHA=YES
reads -co NBITS=16 -co ENDIANNESS=BIG
reads -co COMPRESS=LERC "${tiles[@]}"
reads -ot Float64 -co COMPRESS=DEFLATE -co PREDICTOR=3 "${tiles[@]}"
reads -of COG -co BLOCKSIZE=64
reads -co SPARSE_OK=YES "${tiles[@]}"
reads -ot Int16 -scale 0 1 -500 -496 -a_scale 0.25 -a_offset 125
reads -ot Byte -scale 0 1 100 101 -a_offset -100 -a_nodata 100 -co SPARSE_OK=YES "${tiles[@]}"

gdalwarp -q -srcnodata 0 -dstnodata 3.4028235e38 city.tif gaps.tif 2>/dev/null
prints 'no data as the largest float' "$expected" gaps.tif
prints 'from a pipe' "$expected" < <(cat city.tif)
expect_equal 'it is recognised' "$("$GRIDRUN" city.tif | xargs)" "$expected"
translate -a_ullr 0 450 266 0
prints 'cells that are not square' "$(buildings --cell-size 2,3 plain | xargs)" made.tif
for options in '-mo AREA_OR_POINT=Point' '-co GEOTIFF_VERSION=1.1'; do
    # shellcheck disable=SC2086 # two words
    translate $options
    expect_equal "the same place with $options" "$(buildings --format csv made.tif 2>&1 | cut -d, -f5-)" \
        "$(buildings --format csv city.asc | cut -d, -f5-)"
done

# Bands that cut across the blocks of one file or the other, and blocks too large for each thread.
gdal_translate -q -outsize 1200% 1200% -co COMPRESS=DEFLATE -co BLOCKYSIZE=7 city.tif ground.tif
gdal_translate -q -scale 0 1 0 2 -of AAIGrid -ot Int16 ground.tif surface.asc
large=$(gdal_translate -q -of AAIGrid -ot Int16 ground.tif /vsistdout/ |
    awk 'NR == 1 { print 1800, 1596 } /^ *[0-9]/' | in_square_metres 0.1666666666666667)
prints 'an ASCII surface on a TIFF ground' "$large" --ground ground.tif surface.asc
for layout in '-co TILED=YES' '-ot Float64 -co BLOCKYSIZE=1500' \
    '-co TILED=YES -co BLOCKXSIZE=512 -co BLOCKYSIZE=2048'; do
    # shellcheck disable=SC2086 # several words
    gdal_translate -q -scale 0 1 0 2 -co COMPRESS=DEFLATE -co ZLEVEL=1 $layout ground.tif surface.tif
    prints "a large pair, $layout" "$large" --jobs 3 --ground ground.tif surface.tif
done
gdal_translate -q -outsize 1500% 1500% -ot Byte -co COMPRESS=LZW -co BLOCKYSIZE=2250 city.tif strip.tif
prints 'one large strip' "$expected" strip.tif

# refused NAME CAUSE
refused() {
    run buildings made.tif
    ends "$1 is refused" 1 "$2"
}

translate -ot Byte -b 1 -b 1 -b 1
refused 'a colour image' 'colour image'
translate -ot Byte -co PHOTOMETRIC=PALETTE
refused 'a palette' 'with -ot Float32'
gdal_translate -q -ot Float32 made.tif cured.tif 2>/dev/null
prints 'which that command cures' "$expected" cured.tif
translate -b 1 -b 1
refused 'a second band' 'a stack of images'
translate -ot CFloat32
refused 'a complex sample' 'cannot be read as heights'
translate -gcp 0 0 0 0 -gcp 9 0 9 1 -gcp 0 9 1 9
refused 'a place by control points' 'control points'

translate -co PROFILE=BASELINE
prints 'a place in an .aux.xml file' "$expected" made.tif
rm made.tif.aux.xml
prints '--cell-size for a TIFF with no place' "$expected" --cell-size 2 made.tif

# The gaps hold a height, which only the mask band cancels.
gdalwarp -q -srcnodata 0 -dstnodata 50.5 city.tif filled.tif
gdal_translate -q -mask mask -a_nodata none --config GDAL_TIFF_INTERNAL_MASK YES filled.tif masked.tif
run buildings --format json masked.tif
expect_equal 'a mask band marks no data' "$(fields blocks no_data_cells <"$stdout")" \
    "${expected%% *} $(tail -n +2 plain | tr ' ' '\n' | grep -c '^0$')"

for form in netCDF:nc GPKG:gpkg HFA:img EHdr:bil XYZ:xyz GSAG:grd; do
    file=city.${form#*:}
    if gdal_translate -q -of "${form%:*}" city.tif "$file" 2>/dev/null; then
        prints "${form%:*}" "$expected" --jobs 3 "$file"
    else
        skip "${form%:*}" 'GDAL cannot write it'
    fi
done
# GDAL itself would read zeros for what these lack.
for form in netCDF:nc ENVI:dat; do
    file=cut.${form#*:}
    gdal_translate -q -of "${form%:*}" city.tif "$file"
    gdal_translate -q -of "${form%:*}" city.tif "whole-$file"
    gdalbuildvrt -q both.vrt "whole-$file" "$file"
    prints "a tile in ${form%:*}" "$expected" both.vrt
    truncate -s 70000 "$file"
    for input in "$file" both.vrt; do
        run buildings "$input"
        ends "cut off, in $input" 1 "$file is too short"
    done
done
printf '\x89HDF\r\n\x1a\n' >cut.nc
run buildings cut.nc
ends 'the mark of a format, and no more' 1 'corrupt'
mkdir packed && gzip <city.asc >packed/city.asc.gz
prints 'a compressed ASCII grid' "$expected" packed/city.asc.gz
expect_equal 'with nothing left beside it' "$(ls packed)" city.asc.gz
prints 'a compressed GeoTIFF from a pipe' "$expected" < <(gzip <city.tif)
head -c 3000 packed/city.asc.gz >cut.asc.gz
run buildings cut.asc.gz
ends 'a cut-off archive' 1 'corrupt or incomplete'

mkdir tiles
for row in 0 900; do
    for column in 0 532 1064; do
        gdal_translate -q -srcwin $column $row 532 900 ground.tif tiles/$row-$column.tif
    done
done
gdalbuildvrt -q mosaic.vrt tiles/*.tif
for jobs in 1 4; do
    prints "blocks join across the tiles of a VRT, --jobs $jobs" "$large" --jobs $jobs mosaic.vrt
done
truncate -s 500000 tiles/900-532.tif
run buildings mosaic.vrt
ends 'a cut-off tile' 1 'mosaic.vrt: error: the file is corrupt or incomplete'
rm tiles/900-532.tif
run buildings mosaic.vrt
ends 'a missing tile' 1 '900-532.tif: No such file'
gdalbuildvrt -q mosaic.vrt tiles/*.tif
run buildings mosaic.vrt
ends 'a mosaic that was built without it' 0 '17% has no tile'

for options in '-co COMPRESS=NONE' '-co COMPRESS=DEFLATE -co TILED=YES' '-of COG -co BLOCKSIZE=64'; do
    # shellcheck disable=SC2086 # several words
    translate $options
    size=$(wc -c <made.tif)
    for length in 6 100 $((size / 2)) $((size - 9)); do
        head -c $length made.tif >cut.tif
        run buildings cut.tif
        ends "cut to $length bytes, $options" 1 'cut.tif: error: the file is corrupt'
    done
done
run buildings --ground cut.tif city.tif
ends 'a cut-off ground is named' 1 'cut.tif: error:'
for codec in DEFLATE LZW; do
    translate -co COMPRESS=$codec
    head -c 400 /dev/zero | tr '\0' '\377' | dd of=made.tif bs=1 seek=9000 conv=notrunc status=none
    run buildings --ground made.tif city.tif
    ends "damaged $codec data" 1 'made.tif: error: the file is corrupt'
done
head -c 400 /dev/zero | dd of=ground.tif bs=1 seek=$(($(wc -c <ground.tif) / 2)) conv=notrunc status=none
run buildings --jobs 1 ground.tif
ends 'damage in a late strip' 1 'ground.tif: error: the file is corrupt'
run buildings --ground made.tif city.asc
ends 'also under a surface of text' 1 'made.tif: error: the file is corrupt'
tap_done
