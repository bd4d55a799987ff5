#!/usr/bin/env bash
# What every plugin gains from the host's readers, tried on one that has no reading code of its own.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build census census.so

printf '2 3\no.o\n..o\n10\n1\n1 4\no...\n7\n' >plain
answer=$'21\n7'

# same NAME COMMAND...: the command rewrites the plain input, which must not change its answer.
same() {
    "${@:2}" <plain >saved
    run census saved
    expect_equal "$1" "$status $(<"$stdout")$(<"$stderr")" "0 $answer"
    run census < <(dd bs=1 status=none <saved)
    expect_equal "$1, trickling through a pipe" "$status $(<"$stdout")$(<"$stderr")" "0 $answer"
}
with_mark() { sed '1s/^/\xef\xbb\xbf/; s/$/\r/' | iconv -f UTF-8 -t "$1"; }

same 'CRLF' sed 's/$/\r/'
same 'CR' tr '\n' '\r'
same 'no last newline' head -c -1
for encoding in UTF-8 UTF-{16,32}{LE,BE}; do
    same "$encoding with a mark" with_mark "$encoding"
done
same 'UTF-16 without a mark' iconv -t UTF-16LE
same 'indentation and trailing space' sed 's/.*/ \t& /'
same 'blank lines' sed G
same 'no-break and zero-width spaces' sed 's/ /\xc2\xa0/; s/$/\xe2\x80\x8b/'
same 'a no-break space in Windows-1252' sed 's/ /\xa0/'
same 'an ellipsis' sed 's/\.\.\./…/'
same 'full-width digits' sed 's/1/１/g'
same 'comments' sed '1i# 3 by 3
4s/$/ # ten/'
same 'titles' sed '1iSample Input
6iCase 2:'
same 'a label' sed '1s/^/Input: /'
same 'Ctrl-Z' awk '1; END { printf "\032" }'
same 'spaced cells' sed 's/[.o]/& /g'
same 'a spreadsheet' sed 's/ /;/; s/[.o]/"&";/g; s/[0-9]$/&;;/'
same 'box rules' sed '/o/s/.*/│&│/; 2a├───┤'

run census <<<$'1 1\no\n5\n#1 1\n1 1\no\n6'
expect_run 'a comment that may be data gets a warning' 0 $'5\n6' '<stdin>:4:1: warning:'

# refused NAME TEXT MESSAGE...: TEXT, as for printf %b, follows one good case of three lines.
refused() {
    printf '1 1\no\n5\n%b' "$2" >bad
    run census bad
    expect_run "$1" 1 5 "${@:3}"
}
refused 'a stray symbol' '1 3\no?o\n1\n' "bad:5:2: error: '?' is none of" $'o?o\n' ' ^'
refused 'a short row' '1 3\noo\n1\n' 'bad:5:3: error: 2 cells where 3 are expected'
refused 'a long row' '1 3\noooo\n1\n' 'bad:5:4: error: 4 cells where 3 are expected'
refused 'a missing row' '2 1\no\n' 'ends after 1 row where 2 are expected'
refused 'a word for a number' '1 x\n' "bad:4:3: error: the number of columns must be a whole number"
refused 'a negative number' '1 1\no\n-4\n' 'bad:6:1: error: a weight is -4, but cannot be negative'
refused 'a number past 64 bits' '1 99999999999999999999999\n' 'above the limit'
refused 'a lost cell' '2 1\no\no\n1,,2\n' 'bad:7:3: error: an empty cell'
refused 'a NUL' '1 1\no\0\n1\n' 'bad:5:1: error: this line holds a NUL'
refused 'a header that promises much' '2000000000 2000000000\no\n' 'bad:5:2:'
refused 'control characters are escaped' '1 1\no\033[2J\n' 'o\x1b[2J'
refused 'columns count characters, not bytes' '1 3\nooé\n' "bad:5:3: error: 'é'"
refused 'a long line' "1 9000\n$(printf 'o%.0s' {1..5000})?$(printf 'o%.0s' {1..3999})\n" 'bad:5:5001:'
check 'is shortened in the message' test "$(wc -c <"$stderr")" -lt 400

run census --keep-going <<<$'1 1\no\n5\n2 2\no?\noo\n0 7\n1 1\no\n6'
expect_stdout_has '--keep-going finds the case after a bad row' $'5\nInvalid input.\n6'

run census --keep-going < <(printf '1 1\no\n5\n2 2\no\0\noo\n0 7\n1 1\no\n6\n')
expect_run 'and after a NUL' 1 $'5\nInvalid input.\n6' '<stdin>:5:2: error' 'holds a NUL'

: >empty
printf '\n# nothing\n' >blank
mkdir folder
while read -r file cause; do
    run census "$file"
    expect_run "$file is refused" 1 '' "$file" "$cause"
done <<'END'
empty empty
blank empty
folder folder
missing No such file
census.so binary
END

# A line ends at every offset around the edge of a block of text, which is 256 KiB.
yes $'1 3\r\no.o\r\n4\r' | head -n 60000 >long
wrong=
for indent in {0..13}; do
    { printf '%*s' "$indent" '' && cat long && echo '1 ?'; } >shifted
    run census shifted
    [[ $(uniq -c "$stdout" | xargs) == '20000 8' && $(<"$stderr") == shifted:60001:3:* ]] ||
        wrong+=" $indent"
done
expect_equal 'text and line numbers survive the edges of blocks' "$wrong" ''

run census < <(echo 1 1 && tr '\0' o </dev/zero)
expect_run 'an endless line is refused' 1 '' '<stdin>:2:' '128 MiB'
if [[ $SANITIZE_FLAGS ]]; then
    skip 'too little memory is a message' 'sanitizers need more address space'
else
    limited() (ulimit -v 60000 && census -)
    run limited < <(echo 1 1 && tr '\0' o </dev/zero)
    expect_run 'too little memory is a message' 3 '' memory
fi

tap_done
