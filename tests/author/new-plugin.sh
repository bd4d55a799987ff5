#!/usr/bin/env bash
# --new-plugin, from the empty folder to the installed plugin.
. "$(dirname "$0")/lib.sh"
export XDG_DATA_HOME="$scratch/my data"

run "$GRIDRUN" --new-plugin life
expect_status 'the folder is written' 0
check 'its plugin is small' test "$(wc -l <life/life.c)" -le 65
check 'and builds with no flag but -shared -fPIC' compile -shared -fPIC -o life.so life/life.c
expect_conforming it ./life.so

run "$GRIDRUN" --plugin ./life.so <<<$'4 4\n.*..\n..*.\n***.\n....'
expect_stdout 'a glider moves' $'....\n*.*.\n.**.\n.*..'
iconv -t UTF-16 < <(sed 's/$/\r/' life/sample.in) >saved.in
run "$GRIDRUN" --plugin ./life.so saved.in
expect_stdout_file 'it reads UTF-16 and CRLF with no code of its own' life/sample.out
run "$GRIDRUN" --plugin ./life.so <<<$'2 2\n..\n.o'
expect_stderr_has 'and points at bad input' ":3:2: error: 'o' is none of the symbols"
run "$GRIDRUN" --plugin ./life.so --help
expect_stdout_has 'its help shows the sample' '*..*'

make_life() { make -s -C life CC="$CC $SANITIZE_FLAGS" CFLAGS='-Wall -Wextra -Werror' "$@"; }
check 'make check passes' make_life check
echo >>life/sample.out
run make_life check
expect_status 'and fails on a wrong answer' 2
check 'make install' make_life install
run "$GRIDRUN" --plugin life <<<'1 1 *'
expect_stdout 'gridrun then finds it by name' .
check 'make uninstall' make_life uninstall
run "$GRIDRUN" --plugin life </dev/null
expect_status 'and then does not' 2

run "$GRIDRUN" --new-plugin mosaic --template rules
expect_equal 'a plugin on the rules layer has the same files' "$(cd mosaic && echo *)" \
    'Makefile gridrun mosaic.c sample.in sample.out'
check 'it is small too' test "$(wc -l <mosaic/mosaic.c)" -le 65
check 'and its make check passes' make -s -C mosaic CC="$CC $SANITIZE_FLAGS" \
    CFLAGS='-Wall -Wextra -Werror' check
mosaic=("$GRIDRUN" --plugin mosaic/mosaic.so)
run "${mosaic[@]}" --count <<<$'3 3\n- - -\n- 4 -\n- - -'
expect_stdout 'a lone 4 has nine choose four solutions' 126
run "${mosaic[@]}" --count < <("${mosaic[@]}" --generate 2 --board 6x7 --seed 1)
expect_stdout 'what it generates has one' $'1\n1'
run "$GRIDRUN" --new-plugin other --template nonsense
expect_stderr_has 'an unknown template is refused' 'rules'
run "$GRIDRUN" --template rules
expect_status 'and so is a template with no plugin to make' 2

echo 'my work' >life/life.c
run "$GRIDRUN" --new-plugin life
expect_status 'an existing folder is refused' 2
expect_equal 'and left alone' "$(<life/life.c)" 'my work'
ln -s nowhere link
run "$GRIDRUN" --new-plugin link
expect_status 'so is a dangling link' 2

mkdir empty && cd empty || exit 1
for name in '' Life ../up a/b 'two words' -x .hidden; do
    run "$GRIDRUN" --new-plugin="$name"
    expect_status "the name '$name' is refused" 2
done
run bash -c 'ulimit -f 4 && exec "$@"' - "$GRIDRUN" --new-plugin big
expect_status 'a failed write is an error' 4
expect_equal 'none of these left anything behind' "$(ls -A)" ''

tap_done
