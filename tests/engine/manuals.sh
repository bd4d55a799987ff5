#!/usr/bin/env bash
# The manual pages and --help name the same options.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

in_help() { "$GRIDRUN" "$@" --help | sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p' | sort; }
# The options that head a paragraph.
in_page() { sed -n '/^\.TP/{n;p;}' "$1" | sed 's/\\-/-/g' | grep -oE -- '--[a-z][a-z-]*' | sort -u; }

page=$abs_top_srcdir/engine/cli/gridrun.1
expect_equal "gridrun's page has its options" "$(in_page "$page")" "$(in_help)"
check 'and --help has some' test "$(in_help | wc -l)" -gt 10
pages=("$page")
for plugin in $("$GRIDRUN" --list | cut -d ' ' -f 1); do
    page=$abs_top_srcdir/plugins/$plugin/gridrun-$plugin.1
    if [[ -f $abs_top_srcdir/plugins/pencil/$plugin.c ]]; then
        in_help --plugin "$plugin" >>of-genres
        continue
    fi
    pages+=("$page")
    # A plugin's page may also say what the host's options do for it.
    expect_equal "so has the page of $plugin" "$(comm -23 <(in_page "$page") <(in_help))" \
        "$(in_help --plugin "$plugin")"
done
pages+=("$abs_top_srcdir/plugins/pencil/gridrun-pencil.7")
expect_equal 'so has the page that the genres share' "$(in_page "${pages[-1]}")" "$(sort -u of-genres)"

if have groff; then
    run groff -k -t -man -ww -Tutf8 -z "${pages[@]}"
    expect_stderr 'the pages format without a warning' ''
else
    skip 'the pages format without a warning' 'no groff'
fi

tap_done
