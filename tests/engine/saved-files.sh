#!/usr/bin/env bash
# The shared files as people save and break them, with the plugin chosen as a user would.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
[[ -d $SHARED/inputs ]] || skip_all 'no shared data'
cd "$SHARED/inputs" || exit 1

for file in */same/*; do
    run "$GRIDRUN" "$file"
    expect_run "$file is recognised" 0 "$(<"$abs_top_srcdir/plugins/${file%%/*}/sample.out")"
done

while IFS=$'\t' read -r file line _; do
    run "$GRIDRUN" --plugin "${file%%/*}" "$file"
    # A note may follow, if another plugin recognises the file.
    shape="^1 $file:${line/any/[0-9]+}:[0-9]+: error: "$'[^\n]+\n[^\n]+\n[ \t]*\\^(\n[^\n]+: note: [^\n]+)?$'
    if [[ "$status $(<"$stderr")" =~ $shape ]]; then
        pass "$file is refused with its place, its line and a caret"
    else
        fail "$file is refused with its place, its line and a caret" "$status $(<"$stderr")"
    fi
done < <(tail -n +2 broken.tsv)

tap_done
