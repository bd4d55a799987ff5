#!/usr/bin/env bash
# Pictures and books. The terminal's picture shows where each clue and mark is drawn.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

export LC_ALL=C.UTF-8

# shows GENRE INPUT OPTION...: the picture has each line of standard input.
shows() {
    local line
    plugin=$1
    given "$2" --format pretty "${@:3}"
    while IFS= read -r line; do expect_stdout_has "$1 ${*:3}: $line" "$line"; done
}

shows slitherlink '1 2\n3 3\n' <<'END'
┏━━━━━━━┓
┃ 3   3 ┃
END
shows masyu '3 3\nb w -\n- - -\n- - -\n' <<<'●━━━○━━━┓'
shows akari '1 3\n- 1 x\n' <<<'○ █1████'
shows nonogram '1 3\n1\n0\n1\n1 1\n' <<<'1  1 │███ · ███│'
shows skyscrapers '2 2\n- -\n- -\n- -\n- 1\n- -\n- -\n' <<<'│ 1  2 │ 1'
shows starbattle '1 1 1\n1\n' <<'END'
★
Stars: 1
END
shows yajilin '2 3\n- - 0s\n- - ?\n' <<<'0↓'
shows akari '1 2\n0 -\n' <<<'No solution.'
shows akari '2 2\n- 2\n- -\n' --hint <<<'must hold a lamp'

built_with CAIRO || tap_done

for plugin in "${genres[@]}"; do
    "$GRIDRUN" --plugin "$plugin" --help | sed -n '/^Example input/,/^$/s/^  //p' >input
    "$GRIDRUN" --plugin "$plugin" --layout link input >>links
    for mode in --first --layout=plain --explain; do
        "$GRIDRUN" --plugin "$plugin" $mode --output "picture$mode.svg" input
    done
    expect_equal "$plugin: puzzle, answer and steps are three pictures" \
        "$(cksum picture*.svg | cut -d ' ' -f 1 | sort -u | wc -l)" 3
    rm picture*.svg
done

run "$GRIDRUN" --book --output book.pdf links
expect_equal 'a book of ten genres is made with no warning' "$status $(<"$stderr")" '0 '
if have pdftotext; then
    pdftotext book.pdf
    expect_equal 'it states the rules of each once' \
        "$(grep -c -e 'Put lamps in' -e 'Join neighbouring dots' -e 'Put the given number' book.txt)" 3
    expect_file_has 'and gives levels' book.txt easy
fi
sed -n '1p;1p' links >twice
run "$GRIDRUN" --book --output book.pdf twice
ends 'two puzzles with one solution are warned of' 0 'solution'

tap_done
