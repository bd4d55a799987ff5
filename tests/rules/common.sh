# What the tests of the rules layer share.
# shellcheck shell=bash

# shellcheck source=tests/lib/plugin.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/plugin.sh"

# shellcheck disable=SC2034 # for the caller
{
    genres=(akari heyawake hitori kakuro masyu nonogram nurikabe skyscrapers slitherlink starbattle)
    # Those in fixtures/, which show that a stranger's genre needs nothing new of the host.
    strangers=(fillomino lits shikaku tents yajilin)
}
export GRIDRUN_PLUGIN_PATH=$abs_top_builddir/tests/rules/.libs

# compare random|generated GENRE PUZZLES: the checks of compare.py.
compare() {
    local verdict name
    run python3 -B "$abs_top_srcdir/tests/rules/compare.py" "$GRIDRUN" "$@"
    ((status == 0)) || fail "$2: the comparison runs to its end" "$(tail -n 9 "$stderr")"
    while read -r verdict name; do
        if [[ $verdict == ok ]]; then pass "$2: $name"; else fail "$2: $name"; fi
    done <"$stdout"
}
