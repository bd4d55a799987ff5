#!/usr/bin/env bash
# Lengths are the ground's, whatever the units and the projection. The building is a cube of 10 x 10
# cells and 10 units of height.
. "$(dirname "$0")/common.sh"

have_gdal || skip_all 'GDAL is absent'

grid 1 30 30 'r >= 10 && r < 20 && c >= 10 && c < 20 ? 10 : 0' >plain
as_esri 'xllcorner 500000\nyllcorner 200000\ncellsize 1' <plain >cube.asc

# placed SYSTEM X Y WIDTH HEIGHT: cube.tif, whose centre and cell size are these.
placed() {
    # shellcheck disable=SC2046 # four numbers
    gdal_translate -q -a_srs "$1" -a_ullr $(awk -v x="$2" -v y="$3" -v w="$4" -v h="$5" \
        'BEGIN { printf "%.12f %.12f %.12f %.12f", x - 15 * w, y + 15 * h, x + 15 * w, y - 15 * h }') \
        cube.asc cube.tif
}

# A degree at 60° north is 55,800 m wide and 111,412 m tall on the WGS 84 ellipsoid.
placed EPSG:4326 10 60 0.00001 0.00001
about 'degrees' 334.42 cube.tif
expect_equal 'whose places get nine decimals' "$(buildings --format csv cube.tif | cut -d, -f16,17 | tail -n 1)" \
    10.000000000,60.000000000
placed EPSG:4326 180 -60 0.00001 0.00001
about 'across the date line' 334.42 cube.tif
placed EPSG:4807 0 66.6666667 0.0000111111 0.0000111111
about 'grads' 334.42 cube.tif
# There a metre of Web Mercator is 0.50126 m wide and 0.50042 m tall.
for system in EPSG:3857 ESRI:102100; do
    placed $system 1000000 8399738 1 1
    about "Web Mercator as $system" 200.34 cube.tif
done
placed EPSG:32633 500000 6000000 1 1
prints 'UTM keeps its cell size' '1 400.00 1 400.00' cube.tif
placed EPSG:4326 10 60 0.03 0.03
run buildings cube.tif
ends 'a warning where the size of cells varies' 0 'varies by 1.3%'
placed EPSG:4326 10 60 1 1
run buildings cube.tif
ends 'and a refusal where it varies much' 1 'no one size will do'
placed EPSG:4326 500000 6000000 1 1
run buildings cube.tif
ends 'metres that are called degrees' 1 'off the earth'

gdal_translate -q -of VRT -a_srs EPSG:32633 cube.asc turned.vrt
sed -i 's|<GeoTransform>.*<|<GeoTransform>500000,1.6,1.2,6000000,1.2,-1.6<|' turned.vrt
prints 'a rotated raster' '1 800.00 1 800.00' turned.vrt
expect_equal 'its centroid and bounds' "$(buildings --format csv turned.vrt | cut -d, -f16-21 | tail -n 1 | sed 's/\.0000//g')" \
    500042,5999994,500028,5999980,500056,6000008

placed EPSG:2263+6360 1000000 200000 1 1
about 'survey feet for cells and heights' 37.16 cube.tif
placed EPSG:26918+8228 500000 4500000 1 1
about 'heights in feet on a map in metres' 121.92 cube.tif
gdalbuildvrt -q mosaic.vrt cube.tif
about 'and in a VRT of that' 121.92 mosaic.vrt
about '--height-unit does not overrule a file' 121.92 --height-unit m cube.tif
ends 'and says so' 0 '--height-unit is ignored'
cp cube.tif feet.tif
# A system in metres, whose key for the vertical unit (4099) is changed from 9001 to 9003.
gdal_translate -q -a_srs EPSG:26918+5703 -co GEOTIFF_VERSION=1.0 -co ENDIANNESS=LITTLE feet.tif keyed.tif
LC_ALL=C sed -i 's/\x03\x10\x00\x00\x01\x00)#/\x03\x10\x00\x00\x01\x00+#/' keyed.tif
LC_ALL=C sed -i 's/role="unittype"/role="nonetype"/' keyed.tif
about "feet in GeoTIFF's key alone" 121.92 keyed.tif
placed EPSG:2263 1000000 200000 1 1
run buildings cube.tif
ends 'a map in feet with no unit of height' 1 'say which with --height-unit'
about 'which --height-unit gives' 121.92 --height-unit m cube.tif
prints 'also for a plain grid' '1 4.00 1 4.00' --height-unit cm plain

placed EPSG:26918 500000 4500000 1 1
run buildings --ground cube.tif feet.tif
ends 'a ground with no unit under a surface in feet' 1 'cube.tif: error: the surface is in feet'
run buildings --ground feet.tif cube.tif
ends 'and the other way round' 1 'cube.tif: error: the ground is in feet'
prints 'which --height-unit settles' '0 0.00 0 0.00' --height-unit ft --ground feet.tif cube.tif

# beside FILE XML: says this of the file's band.
beside() { echo "<PAMDataset><PAMRasterBand band='1'>$2</PAMRasterBand></PAMDataset>" >"$1.aux.xml"; }

for unit in Centimeters:4.00 mm:0.40 'meters above sea level:400.00' US_survey_foot:121.92 ft:121.92; do
    beside cube.tif "<UnitType>${unit%:*}</UnitType>"
    about "the unit '${unit%:*}'" "${unit#*:}" cube.tif
done
gdalbuildvrt -q mosaic.vrt cube.tif
about 'a VRT takes the unit of its tiles' 121.92 mosaic.vrt
beside cube.tif '<UnitType>0.1 m</UnitType>'
run buildings cube.tif
ends 'an unknown unit' 1 "'0.1 m', which is no known unit"
beside cube.asc '<Scale>0.5</Scale><UnitType>dm</UnitType>'
prints 'the .aux.xml of an ASCII grid' '1 20.00 1 20.00' cube.asc
gzip --keep cube.asc
prints 'also if that is compressed' '1 20.00 1 20.00' cube.asc.gz
echo '<PAMDataset><SRS>' >cube.asc.aux.xml
about 'one that is damaged' 400 cube.asc
ends 'gets a warning' 0 'warning:'
echo "<PAMDataset><SRS>$(gdalsrsinfo --single-line -o wkt1 EPSG:26918+8228)</SRS></PAMDataset>" \
    >cube.asc.aux.xml
about 'a coordinate system in it' 121.92 cube.asc
rm cube.asc.aux.xml

gdal_translate -q -scale 0 1 0 0 -a_srs EPSG:2263+6360 cube.asc level.tif
about "a surface with no system takes the ground's" 37.16 --height-unit us-ft --ground level.tif cube.asc

for form in wkt_esri wkt1 wkt2; do
    gdalsrsinfo --single-line -o $form EPSG:2263+6360 >cube.prj
    about "a .prj file as $form" 37.16 cube.asc
done
about 'beside a compressed grid' 37.16 cube.asc.gz
printf 'Projection STATEPLANE\nFipszone 3104\nDatum NAD83\nZunits FEET\nUnits FEET\nParameters\n' >cube.prj
about "in ArcInfo's form" 37.16 cube.asc
sed -i /Fipszone/d cube.prj
about 'also with no zone' 37.16 cube.asc
sed -i 's/Zunits FEET/Zunits NO/' cube.prj
run buildings cube.asc
ends 'with no unit of height' 1 'cells are in feet'
echo 'Some map' >cube.prj
run buildings cube.asc
ends 'one that GDAL does not know' 0 'metres are assumed'
for text in 'Some map in feet' 'GEOGCS["WGS 84",UNIT["Degree",0.01745]]'; do
    echo "$text" >cube.prj
    run buildings cube.asc
    ends "which is never taken for metres: $text" 1 'in feet or in degrees'
done

# The dynamic linker lists what it loads.
loads_gdal() { LD_DEBUG=files buildings "$@" 2>&1 | grep -c -m 1 buildings-gdal; }
expect_equal 'GDAL is loaded for a .prj file, but not for grids of text alone' \
    "$(loads_gdal cube.asc && rm cube.prj; loads_gdal cube.asc; loads_gdal --ground cube.asc plain)" $'1\n0\n0'
tap_done
