#!/usr/bin/env bash
# Each shell's completion, asked about a plugin that it has never heard of.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build census extra/census.so
scripts=$abs_top_srcdir/engine/cli/completion
PATH=$abs_top_builddir:$PATH

# Each takes a command line, and prints what its last word may become.
complete_bash() (
    # shellcheck source=/dev/null
    . "$scripts/gridrun.bash"
    COMP_LINE=$1 COMP_POINT=${#1} _gridrun
    printf '%s\n' "${COMPREPLY[@]}"
)
# shellcheck disable=SC2016 # for the other shells to expand
{
    complete_fish() {
        fish --no-config -c 'source $argv[1]; complete -C $argv[2]' "$scripts/gridrun.fish" "$1" |
            cut -f 1 | sed 's/.*=//'
    }
    # Zsh completes only on a terminal. The line is typed into one, completed, and then echoed.
    complete_zsh() {
        timeout 60 zsh -f -c '
            zmodload zsh/zpty
            zpty shell zsh -f -i
            zpty -w shell "fpath=($1 \$fpath); autoload compinit; compinit -u -D; bindkey -e"
            zpty -w shell "$2"$'\''\t\001echo "<""<" \005 ">"">"'\''
            zpty -r shell line "*<<*>>*"
            line=${${line##*<<}%% >>*}
            print -r -- ${line##*[ =]}' zsh "$scripts" "$1"
    }
}

for shell in bash zsh fish; do
    if ! have $shell; then
        skip "$shell completion" "no $shell"
        continue
    fi
    while IFS=: read -r line word; do
        expect_equal "$shell completes '$line'" "$("complete_$shell" "gridrun $line" </dev/null)" \
            "$word"
    done <<'END'
--keep:--keep-going
--plugin sud:sudoku
--format js:json
--format=js:json
--plugin-dir extra --plugin cen:census
--plugin-dir extra -p census --mood w:wild
--plugin=minesweeper --no-g:--no-guess
-p minesweeper --board int:intermediate
-p extra/census.so --shape sm:small
END
done

mv extra 'my plugins'
for line in "--plugin-dir 'my plugins' -p \"census\"" '--plugin-dir=my\ plugins --plugin="census"'; do
    expect_equal "bash completes after $line" "$(complete_bash "gridrun $line --mood 'w")" wild
done
expect_equal 'a pattern is not offered as a choice' \
    "$(complete_bash 'gridrun -p "my plugins/census.so" --shape ' | xargs)" 'small large'

tap_done
