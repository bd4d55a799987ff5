#!/usr/bin/env bash
# The files from bug reports in ../shared, where it is present: each is answered or refused as its
# row of index.tsv says.
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"

folder=$SHARED/inputs/reported
[[ -f $folder/index.tsv ]] || skip_all 'no shared data'

# An answer may be in either layout.
joined() { tr -d '\n' <"$1"; }

while IFS=: read -r name plugin flags verdict; do
    read -r -a options <<<"$flags"
    if [[ $name == *.json?(l) ]] && ! built_with JSON; then
        skip "$name" 'built without json-c'
        continue
    fi
    run "$GRIDRUN" --plugin "$plugin" "${options[@]}" "$folder/$name"
    if [[ $verdict == refused ]]; then
        expect_equal "$name is refused at a place" "$status $(grep -c "$name:[0-9]*:[0-9]*: error: " "$stderr")" '1 1'
        continue
    fi
    expect_equal "$name" "$status $(joined "$stdout") $(<"$stderr")" "0 $(joined "$folder/$name.out") "
    run "$GRIDRUN" "${options[@]}" "$folder/$name"
    expect_equal "$name is recognised" "$status $(joined "$stdout")" "0 $(joined "$folder/$name.out")"
done < <(sed 1d "$folder/index.tsv" | cut -f 1-4 | tr '\t' :)

tap_done
