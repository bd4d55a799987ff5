#!/usr/bin/env bash
# Finding plugins, and refusing files that are none.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
printf '1 3\no.o\n4\n' >input

# The installed folder, which comes last, holds a sudoku.
build census flag/sudoku.so -DNAME='"sudoku"' -DVERSION='"flag"'
build census path/sudoku.so -DNAME='"sudoku"' -DVERSION='"path"'
build census data/gridrun/plugins/sudoku.so -DNAME='"sudoku"' -DVERSION='"user"'
winner() { "$@" --plugin sudoku --version | tail -n 1; }
everywhere=(env XDG_DATA_HOME="$PWD/data" GRIDRUN_PLUGIN_PATH=nowhere:path "$GRIDRUN")
expect_equal '--plugin-dir comes first' "$(winner "${everywhere[@]}" --plugin-dir flag)" 'sudoku flag'
expect_equal 'then GRIDRUN_PLUGIN_PATH' "$(winner "${everywhere[@]}")" 'sudoku path'
expect_equal "then the user's folder" "$(winner env XDG_DATA_HOME="$PWD/data" "$GRIDRUN")" \
    'sudoku user'
run "${everywhere[@]}" --list
expect_stdout_has '--list shows what a plugin hides' "hides $PWD/data/gridrun/plugins/sudoku.so"

build census census.so
run env GRIDRUN_PLUGIN_PATH=: "$GRIDRUN" --plugin census input
expect_run 'the current folder is never searched' 2 '' census
run "$GRIDRUN" --plugin-dir . --plugin census input
expect_run 'a fourth plugin runs in the unchanged host' 0 8
run "$GRIDRUN" --plugin-dir . --list
check 'and is listed' grep -Eq '^census +0\.1 +Counts weighted marks$' "$stdout"
run "$GRIDRUN" --plugin soduku input
expect_run 'an unknown name gets the nearest and the known' 2 '' "'sudoku'?" buildings minesweeper

mkdir bad
head -c 3000 census.so >bad/cut.so
head -c 20 census.so >bad/stump.so
: >bad/empty.so
echo 'This is only text, and long enough to be taken for the header of a library.' >bad/text.so
cp census.so bad/foreign.so
printf '\026\0' | dd of=bad/foreign.so bs=1 seek=18 conv=notrunc status=none
build census bad/bare.so -Dgridrun_plugin=other
build census bad/slotless.so -DNAME='"slotless"' -DSOLVE=NULL
build census bad/future.so -DNAME='"future"' -DMAJOR=2
build census bad/crash.so -DNAME='"crash"' -DON_LOAD='raise(SIGSEGV)'
build census bad/quitter.so -DNAME='"quitter"' -DON_LOAD='exit(0)'
cp census.so bad/census.so

while read -r name cause; do
    run "$GRIDRUN" --plugin-dir bad --plugin "$name" input
    expect_run "$name.so is refused" 3 '' "bad/$name.so" "$cause"
    run "$GRIDRUN" --plugin-dir bad --list
    check "and --list warns of it" grep -q "bad/$name.so: warning: .*$cause" "$stderr"
done <<'END'
cut truncated
stump truncated
empty not a shared library
text not a shared library
foreign another CPU
bare gridrun_plugin
slotless solve
future ABI 2
crash while loading
quitter while loading
END
expect_equal '--list lists the rest' "$status $(cut -d ' ' -f 1 "$stdout" | xargs)" \
    "0 akari buildings census heyawake hitori kakuro masyu minesweeper nonogram nurikabe \
skyscrapers slitherlink starbattle sudoku"
run "$GRIDRUN" --plugin bad/future.so input
expect_run 'a wrong ABI gives both versions and the remedy' 3 '' 'for ABI 2.' 'has ABI 1.' 'gridrun'
run "$GRIDRUN" --plugin-dir bad --plugin census input
expect_run 'other plugins run as before' 0 8
expect_stderr 'and hear nothing of the bad ones' ''
run "$GRIDRUN" --plugin-dir bad "$abs_top_srcdir/plugins/sudoku/sample.in"
expect_stdout_file 'a file is still recognised' "$abs_top_srcdir/plugins/sudoku/sample.out"

tap_done
