# What the minesweeper tests share. Source it in place of tap.sh.
# shellcheck shell=bash

# shellcheck source=tests/lib/plugin.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/plugin.sh"

plugin=minesweeper
export sample=$abs_top_srcdir/plugins/minesweeper/sample
export data=$SHARED/data/minesweeper

mines() { "$GRIDRUN" --plugin minesweeper "$@"; }
oracle() { "$abs_top_builddir/tests/oracles/minesweeper-tool"; }

# random_fields SEED ROWS COLUMNS [ROWS COLUMNS]...: with a fifth of the cells mined.
random_fields() {
    awk 'BEGIN {
        state = ARGV[1]
        for (i = 2; i < ARGC; i += 2) {
            print ARGV[i], ARGV[i + 1]
            for (row = 0; row < ARGV[i] + 0; row++) {
                for (column = 0; column < ARGV[i + 1] + 0; column++) {
                    state = state * 48271 % 2147483647
                    printf "%s", state % 5 ? "." : "*"
                }
                print ""
            }
        }
    }' "$@"
}
