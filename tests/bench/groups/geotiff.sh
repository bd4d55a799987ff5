# Buildings, from GeoTIFF.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

# Turns the exercise's answer into that for a map with cells of one metre.
in_square_metres() { sed '2,3s/$/.00/'; }

# city_as FORM: races SciPy, and then the earlier release with the time for loading GDAL taken off.
city_as() {
    "$tools/tiff-tool" "$1" city 16000 "$scratch/city.tif"
    given "$scratch/speck.tif" 1 true
    enter 'loading GDAL' "$gridrun" --plugin buildings --jobs 1 {}
    given "$scratch/city.tif" 256 cmp "$scratch/answer"
    enter_with_release gridrun "$gridrun" --plugin buildings --jobs 1 {}
    enter_peer SciPy BENCH_SCIPY
    race
    rate_against gridrun SciPy 8
    [[ ${best[gridrun]-} && ${best[loading GDAL]-} ]] || return 0
    local loading=${best[loading GDAL]}
    best[after loading GDAL]=$((best[gridrun] - loading))
    no_slower_than 'after loading GDAL' "$(release_of gridrun)" 1.25
}

speed() {
    "$tools/tiff-tool" plain city 24 "$scratch/speck.tif"
    "$tools/grid-tool" heights city 16000 16000 | "$oracles/buildings-tool" | in_square_metres \
        >"$scratch/answer"
    work 'Buildings, a city of 16,000 × 16,000 as a plain GeoTIFF' Mcells
    city_as plain
    work 'Buildings, the same as a DEFLATE GeoTIFF' Mcells
    city_as deflate
}

# mosaic NAME: a VRT of 10 x 10 tiles, each of which is a link to NAME.tif.
mosaic() {
    local tile
    echo '<VRTDataset rasterXSize="30000" rasterYSize="30000">'
    echo '<GeoTransform>0,1,0,0,0,-1</GeoTransform><VRTRasterBand dataType="Float32" band="1">'
    for tile in {0..99}; do
        ln -f "$1.tif" "$1-$tile.tif"
        printf '<SimpleSource><SourceFilename>%s</SourceFilename><SrcRect xOff="0" yOff="0" %s/>
            <DstRect xOff="%d" yOff="%d" %s/></SimpleSource>\n' "$1-$tile.tif" \
            'xSize="3000" ySize="3000"' $((tile % 10 * 3000)) $(((tile - tile % 10) * 300)) \
            'xSize="3000" ySize="3000"'
    done
    echo '</VRTRasterBand></VRTDataset>'
}

# pair_as SUFFIX
pair_as() {
    given "$scratch/surface.$1" 1 cmp "$scratch/answer"
    enter gridrun "$gridrun" --plugin buildings --ground "$scratch/ground.$1" --min-height 1 {}
    race 1
    memory_at_most gridrun 256
}

# write_pair SIDE
write_pair() {
    "$tools/tiff-tool" tiled checkerboard "$1" 100 "$scratch/surface.tif"
    "$tools/tiff-tool" tiled flat "$1" 100 "$scratch/ground.tif"
}

memory() {
    "$tools/grid-tool" walls checkerboard 30000 30000 | in_square_metres >"$scratch/answer"
    work 'Memory, a GeoTIFF pair of 30,000 × 30,000' files
    write_pair 30000
    pair_as tif

    work 'Memory, the same as VRTs of 100 tiles' files
    write_pair 3000
    mosaic "$scratch/surface" >"$scratch/surface.vrt"
    mosaic "$scratch/ground" >"$scratch/ground.vrt"
    pair_as vrt
}

if [[ -x $tools/tiff-tool ]]; then
    section 'Buildings, from rasters'
    speed
    memory
else
    lacking GDAL
fi
