# Buildings, from GeoTIFF.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

# Turns the exercise's answer into that for a map with cells of one metre.
in_square_metres() { sed '2,3s/$/.00/'; }

# city_as FORM: enters gridrun and SciPy.
city_as() {
    "$tools/tiff-tool" "$1" city 4000 "$scratch/city.tif"
    given "$scratch/city.tif" 16 cmp "$scratch/answer"
    enter gridrun "$gridrun" --plugin buildings --jobs 1 {}
    enter_peer SciPy BENCH_SCIPY
    race 10
}

speed() {
    "$tools/grid-tool" heights city 4000 4000 | "$oracles/buildings-tool" | in_square_metres \
        >"$scratch/answer"

    work 'Buildings, the city as a plain GeoTIFF' Mcells
    city_as plain
    faster_than gridrun SciPy 10

    work 'Buildings, the city as a DEFLATE GeoTIFF' Mcells
    city_as deflate
    faster_than gridrun SciPy
}

memory() {
    work 'Memory, a GeoTIFF pair of 30,000 × 30,000' files
    "$tools/tiff-tool" tiled checkerboard 30000 100 "$scratch/surface.tif"
    "$tools/tiff-tool" tiled flat 30000 100 "$scratch/ground.tif"
    "$tools/grid-tool" walls checkerboard 30000 30000 | in_square_metres >"$scratch/answer"
    given "$scratch/surface.tif" 1 cmp "$scratch/answer"
    enter gridrun "$gridrun" --plugin buildings --ground "$scratch/ground.tif" --min-height 1 {}
    race 1
    memory_at_most gridrun 256
}

if [[ -x $tools/tiff-tool ]]; then
    speed
    memory
else
    lacking GDAL
fi
