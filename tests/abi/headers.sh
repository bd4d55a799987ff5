#!/usr/bin/env bash
# Each public header compiles alone in every language promised, and the layout has not moved.
. "$(dirname "$0")/../author/lib.sh"

strict=(-pedantic -Wall -Wextra -Wconversion -Wshadow -Wundef -Wcast-qual -Werror -fsyntax-only)
mkdir include
cp -R "$headers/gridrun" include/
while read -r header; do
    printf '#include <%s>\n#include <%s>\n' "$header" "$header" >"${header//\//-}.c"
done < <(cd include && find gridrun -name '*.h')
check 'the headers were found' test -f gridrun-ext-sat.h.c

for standard in c99 c11; do
    check "each header compiles alone as $standard" \
        compile -std=$standard "${strict[@]}" -Wstrict-prototypes -Iinclude ./*.h.c
done
if have_cxx; then
    check 'each header compiles alone as c++17' \
        compile_cxx -x c++ -std=c++17 "${strict[@]}" -Iinclude ./*.h.c
else
    skip 'each header compiles alone as c++17' 'no C++ compiler'
fi

check_layout() { compile -std=c11 -fsyntax-only -Iinclude "$abs_top_srcdir/tests/abi/layout.c"; }
check 'sizes, offsets and constants are as released' check_layout
if (($(getconf LONG_BIT) == 64)); then
    chmod -R u+w include
    sed -i 's/^    void \*scratch;/    void *intruder, *scratch;/' include/gridrun/plugin.h
    run check_layout
    expect_stderr_has 'a field in the middle would be noticed' 'gr_task.scratch has moved'
fi

tap_done
