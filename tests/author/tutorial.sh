#!/usr/bin/env bash
# docs/plugins.md, followed to the letter, and the references against the headers.
. "$(dirname "$0")/lib.sh"
docs=$abs_top_srcdir/docs

# split_blocks LANGUAGE PAGE: writes the page's fenced blocks to LANGUAGE.01, LANGUAGE.02, ...
split_blocks() {
    awk -v language="$1" '/^```/ {
            file = $0 == "```" language ? sprintf("%s.%02d", language, ++count) : ""
            next
        }
        file != "" { print >file }' "$2"
}

split_blocks c "$docs/plugins.md"
cat "$abs_top_srcdir/engine/author/template/rules/my-plugin.c" "$examples/maze.c" >sources
for block in c.*; do
    expect_file_has "the template or maze.c holds the excerpt $block" sources "$(<"$block")"
done

# The commands change the folder and install a plugin, so they are not left to the test of all docs.
mkdir bin
ln -s "$GRIDRUN" bin/gridrun
export PATH=$scratch/bin:$PATH XDG_DATA_HOME=$scratch/data
split_blocks shell-session "$docs/plugins.md"
for block in "$scratch"/shell-session.*; do
    while IFS= read -r command <&3; do
        echo "\$ $command"
        CC="$CC $SANITIZE_FLAGS" eval "$command"
    done 3< <(sed -n 's/^\$ //p' "$block") >"$stdout" 2>&1
    expect_stdout_file "the commands of ${block##*/} print what is shown" "$block"
    ! grep -q -e "--new-plugin maze" "$block" || cp "$examples/maze.c" maze.c
done

# undocumented PAGE HEADER...: the functions, constants, types and slots that the page leaves out.
undocumented() {
    local name
    cat "${@:2}" | grep -oE '\b(gr|GR|gridrun|GRIDRUN)_[A-Za-z_0-9]*[A-Za-z0-9]\b|\(\*[a-z_]+\)' |
        tr -d '(*)' | sort -u | grep -vE '_(H|ID|API|fn|info|message|result)$' |
        while read -r name; do
            grep -qE "\`[^\` ]*\b$name\b" "$1" || echo "$name"
        done
}

cat "$docs/abi.md" "$docs/rules.md" >references
expect_equal 'the references name everything in the headers' \
    "$(undocumented references "$headers"/gridrun/{plugin.h,random.h,scan.h,simd.h,ext/*.h})" ''
expect_equal "so does the library's" "$(undocumented "$docs/library.md" "$headers/gridrun/gridrun.h")" ''

tap_done
