#!/usr/bin/env bash
# --validate, and the test files of --judge.
. "$(dirname "$0")/lib.sh"

validate() { run "$GRIDRUN" --plugin "$plugin" --validate "$@"; }

# spoiled NAME MESSAGE COMMAND...: the command makes one violation in the sample.
spoiled() {
    "${@:3}" <"$(sample "$plugin").in" >in
    validate in
    expect_verdict "$plugin: $1" 1 'in: 1 violation' "$2"
}

for plugin in minesweeper sudoku buildings; do
    validate <"$(sample $plugin).in"
    expect_verdict "$plugin: the sample is valid" 0 '<stdin>: valid'
    spoiled 'a BOM' 'in:1:1: error: the file starts with a byte-order mark' sed $'1s/^/\xef\xbb\xbf/'
    spoiled 'UTF-16' 'in:1:1: error: the file is saved as UTF-16' iconv -f UTF-8 -t UTF-16
    spoiled 'CRLF' 'error: the line ends with CR LF' sed $'2s/$/\r/'
    spoiled 'a blank line' 'in:3:1: error: a blank line' sed 2G
    spoiled 'a blank line at the end' 'error: a blank line' sed "\$G"
    spoiled 'indentation' 'in:2:1: error: the line starts with white space' sed $'2s/^/\t/'
    spoiled 'a trailing space' 'error: the line ends with white space' sed '3s/$/ /'
    spoiled 'a comment' 'in:1:1: error: a comment' sed '1i# a  note'
    spoiled 'an end mark' 'U+001A' sed $'$s/$/\x1a/'
    spoiled 'a zero-width space' 'in:2:1: error: the character U+200B' sed $'2s/^/\xe2\x80\x8b/'
    spoiled 'no last newline' 'does not end with a newline' head -c -1
    validate /dev/null
    expect_status "$plugin: an empty file is not valid" 1

    cases=$([[ $plugin == buildings ]] && echo 1 || echo 30)
    for seed in 1 2 3; do
        "$GRIDRUN" --plugin $plugin --generate "$cases" --judge --seed $seed >$seed.in
    done
    validate 1.in 2.in 3.in
    expect_verdict "$plugin: test files are valid" 0 "$(printf '%d.in: valid\n' 1 2 3)"
    expect_equal "$plugin: seeds differ" "$(cksum ./?.in | cut -d' ' -f1 | sort -u | wc -l)" 3
    "$GRIDRUN" --plugin $plugin --generate "$cases" --judge >fresh.in 2>note
    run env GRIDRUN_SIMD=portable "$GRIDRUN" --plugin $plugin --generate "$cases" --judge \
        --seed "$(sed -n 's/.*--seed //p' note)"
    expect_stdout_file "$plugin: the seed that is printed makes the file again" fresh.in
done

plugin=buildings
spoiled 'a tab' 'in:1:2: error: a tab' sed $'1s/ /\t/'
spoiled 'two spaces' 'in:2:3: error: two spaces' sed '2s/ /  /'
spoiled 'a no-break space' 'in:1:2: error: the space U+00A0' sed $'1s/ /\xc2\xa0/'
spoiled 'one in Latin-1' 'in:1:2: error: the byte 0xA0' env LC_ALL=C sed $'1s/ /\xa0/'

printf '3 2 \n1 2001\n\n3 4\n5\n' >in
validate in
expect_equal "the host's and the plugin's violations are one list, in order" \
    "$(grep -o '^in:[0-9]*' "$stderr" | xargs)" 'in:1 in:2 in:3 in:5'

{ echo 50 1 && seq 50; } | sed $'s/$/\r/' >in
validate in
expect_verdict 'many of a kind are counted' 1 'in: 51 violations' '51 in all, the first 10 shown'
expect_equal 'and only those are shown' "$(grep -c error: "$stderr")" 10

validate missing.in . 1.in
expect_verdict 'files that cannot be read do not stop the rest' 1 '1.in: valid' 'missing.in: error:'
run "$GRIDRUN" --plugin buildings --generate 2 --judge --seed 1
expect_verdict 'a file holds no more cases than the statement allows' 2 '' 'one grid'
tap_done
