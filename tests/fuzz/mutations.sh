#!/usr/bin/env bash
# The fuzz targets on their seeds, on past findings and on seeded mutants.
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=SCRIPTDIR/targets.sh
. "$abs_top_srcdir/tests/fuzz/targets.sh"

if ! built_with GDAL || ! built_with JSON; then
    skip_all 'a mutant of any seed may need GDAL or json-c'
fi
for target in "${fuzz_targets[@]}"; do
    write_seeds "$target" "$target"
    run env FUZZ_PLUGIN="$(plugin_of "$target")" "$abs_top_builddir/tests/fuzz/mutate-tool" 1500 \
        last "$target"/*
    expect_status "$target keeps its promises on mutated input" 0
    [[ $status == 0 ]] || note 'the input, in base64:' "$(base64 last)"
done

tap_done
