#!/usr/bin/env bash
# Each folder 1.N holds the headers of a release, programs written for them, and the results that
# were promised. Today's host must still give those.
. "$(dirname "$0")/../author/lib.sh"

libraries=$abs_top_builddir/engine/.libs

# build_all FOLDER: its sources include the gridrun/ that is beside them.
build_all() {
    local source
    for source in "$1"/*.c; do
        if [[ $source == */client.c ]]; then
            compile -o client "$source" -L"$libraries" -Wl,-rpath,"$libraries" -lgridrun
        else
            compile -shared -fPIC -o "$(basename "$source" .c).so" "$source"
        fi || return
    done
}

# declarations FOLDER: the headers under it, without comments and white space.
declarations() {
    (cd "$1" && tail -n +1 gridrun/*.h gridrun/ext/*.h) | tr '\n' ' ' |
        sed -E 's,/\*([^*]|\*+[^*/])*\*+/,,g; s/[ \\]//g; s/[;#]/&\n/g'
}

# names FOLDER: the functions, types and constants of the headers under it.
names() { grep -rohiE '\b(gr|gridrun)_\w+' --include='*.h' "$1/gridrun" | sort -u; }

for frozen in "$abs_top_srcdir"/tests/abi/1.*; do
    version=${frozen##*/}
    mkdir "$scratch/$version" && cd "$scratch/$version" || exit 1
    check "the programs of $version build against its headers" build_all "$frozen"
    # shellcheck source=SCRIPTDIR/1.0/promises.sh
    . "$frozen/promises.sh"

    cp "$frozen"/*.c .
    check "their sources build against today's too" \
        compile -fsyntax-only -Werror -I"$headers" ./*.c
    expect_equal "which keep all its names" "$(comm -23 <(names "$frozen") <(names "$headers"))" ''
    if grep -q "^#define GR_ABI_MINOR ${version#1.}$" "$headers/gridrun/plugin.h"; then
        check "today's headers say $version, and declare just what it did" \
            diff <(declarations "$frozen") <(declarations "$headers")
    fi
done

tap_done
