#!/usr/bin/env bash
# What the shared objects show to the dynamic linker.
. "$(dirname "$0")/../author/lib.sh"

library=$abs_top_builddir/engine/.libs/libgridrun.so
expect_equal "the library's soname" \
    "$(readelf -d "$library" | sed -n 's/.*(SONAME).*\[\(.*\)\]/\1/p')" libgridrun.so.1
expect_equal 'it exports what its header declares, and nothing else' "$(exports "$library")" \
    "$(sed -n 's/^GRIDRUN_API .*\b\(gridrun_[a-z_]*\)(.*/\1/p' "$headers/gridrun/gridrun.h" | sort)"

for name in buildings minesweeper sudoku; do
    plugin=$abs_top_builddir/plugins/.libs/$name.so
    expect_equal "$name exports one symbol" "$(exports "$plugin")" gridrun_plugin
    expect_equal 'and imports nothing from the host' "$(nm -Du "$plugin" | grep -E ' gr(idrun)?_')" ''
done

tap_done
