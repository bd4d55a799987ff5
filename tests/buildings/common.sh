# What the buildings tests share. Source it in place of tap.sh.
# shellcheck shell=bash

plugin=buildings
# shellcheck source=tests/lib/plugin.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/plugin.sh"

export sample=$abs_top_srcdir/plugins/buildings/sample

buildings() { "$GRIDRUN" --plugin buildings "$@"; }
oracle() { "$abs_top_builddir/tests/oracles/buildings-tool"; }

have_gdal() { built_with GDAL && have gdal_translate && have gdalwarp && have gdalinfo; }

# prints NAME ANSWER ARGUMENT...: these lines, given as one, and no message.
prints() {
    run buildings "${@:3}"
    expect_equal "$1" "$status $(xargs <"$stdout")$(<"$stderr")" "0 $2"
}

# about NAME WALL ARGUMENT...: one block, with this much wall to within 0.1%.
about() {
    run buildings "${@:3}"
    expect_equal "$1" "$status $(xargs <"$stdout" |
        awk -v wall="$2" '{ print $1, (($2 / wall - 1) ^ 2 < 1e-6 ? wall : $2) }')" "0 1 $2"
}

# grid SEED ROWS COLUMNS HEIGHT: a plain grid. HEIGHT is an awk expression in r and c, from 0, and
# in random(N), which is below N.
grid() {
    awk -v state="$1" -v rows="$2" -v columns="$3" '
        function random(bound) { return (state = state * 48271 % 2147483647) % bound }
        BEGIN {
            print rows, columns
            for (r = 0; r < rows; r++)
                for (c = 0; c < columns; c++)
                    printf "%s%s", ('"$4"'), (c + 1 < columns ? " " : "\n")
        }'
}

# as_esri HEADER: turns a plain grid into an Esri one, with these further lines of header.
as_esri() { awk -v header="$1" 'NR == 1 { $0 = "ncols " $2 "\nnrows " $1 "\n" header } 1'; }

# in_square_metres FACTOR: the oracle's answer on one line, with its areas times FACTOR.
in_square_metres() {
    oracle | xargs | awk -v by="$1" '{ printf "%d %.2f %d %.2f\n", $1, $2 * by, $3, $4 * by }'
}

# fields NAME...: these numbers from one JSON record on standard input.
fields() {
    local name record
    record=$(cat)
    for name; do [[ $record =~ \"$name\":([^,}]*) ]] && echo "${BASH_REMATCH[1]}"; done | xargs
}
