#!/usr/bin/env bash
# Real height maps against SciPy's answers, and the collection of saved and broken files.
. "$(dirname "$0")/common.sh"

data=$SHARED/data/buildings
[[ -f $data/expected.tsv ]] || skip_all 'the shared data is absent'

# near ACTUAL EXPECTED SLACK: two lists of numbers.
near() {
    awk -v actual="$1" -v expected="$2" -v slack="$3" 'BEGIN {
        if (split(actual, a) != (count = split(expected, b))) exit 1
        for (i = 1; i <= count; i++) if ((a[i] - b[i]) ^ 2 > slack ^ 2) exit 1
    }'
}

while read -r file ground least blocks wall largest largest_wall footprint volume; do
    if [[ $file == *.tif ]] && ! built_with GDAL; then
        skip "$file" 'built without GDAL'
        continue
    fi
    options=(--min-height "$least" "$data/$file")
    [[ $ground == - ]] || options+=(--ground "$data/$ground")
    answer="$blocks $wall $largest $largest_wall"
    check "$file" near "$(buildings "${options[@]}" | xargs)" "$answer" 0.0056
    check "$file, JSON" near "$(buildings --format json "${options[@]}" |
        fields blocks wall_area largest_block largest_wall_area footprint volume)" \
        "$answer $footprint $volume" 0.001
    check "$file, CSV" near "$(buildings --format csv "${options[@]}" |
        awk -F, 'NR > 1 { wall += $9; volume += $13 } END { printf "%d %f %f", NR - 1, wall, volume }')" \
        "$blocks $wall $volume" 0.05
done < <(tail -n +2 "$data/expected.tsv")

if built_with GDAL; then
    run buildings --ground "$data/bilbao_DEM.tif" "$data/bilbao_BDSM.tif"
    ends "Bilbao's ground is on another grid" 0 'is resampled'

    cube() (cd "$SHARED/inputs/rasters" && buildings "$@" 2>/dev/null | xargs)
    while IFS=$'\t' read -r arguments what; do
        # shellcheck disable=SC2086 # several words
        answer=$(cube $arguments)
        check "$what" near "$answer" '1 400 1 400' 0.99
    done < <(tail -n +2 "$SHARED/inputs/rasters/index.tsv")
fi

for file in "$SHARED"/inputs/buildings/same/*; do
    run "$GRIDRUN" "$file"
    expect_stdout_file "${file##*/}" "$sample.out"
done
while IFS=$'\t' read -r file line cause; do
    run buildings "$SHARED/inputs/$file"
    [[ $line == any ]] && line='[0-9]*'
    check "$file: $cause" test "$status $(grep -c "$file:$line:[0-9]*: error: " "$stderr")" = '1 1'
done < <(grep ^buildings/ "$SHARED/inputs/broken.tsv")
tap_done
