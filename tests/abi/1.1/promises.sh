# Frozen with ABI 1.1: what every later host must make of the programs beside this file, which
# ../frozen.sh has built. The wording of the host's messages and hints is no part of it.
# shellcheck shell=bash disable=SC2154 # tap.sh sets status, stdout and stderr

lines() { printf '%s\n' "$@"; }
answers() { run "$GRIDRUN" --plugin-dir . --jobs 3 --plugin "$@"; }

# ---- A genre ----

expect_conforming 'a genre' ./kurodoko.so
answers kurodoko --count <<<$'2 2\n- -\n- -'
expect_stdout 'an empty 2 x 2 board has no shaded cell, or any one' 5
answers kurodoko --generate 2 --board 5x6 --difficulty easy,medium --symmetry rotate --seed 5
cp "$stdout" puzzles
answers kurodoko --count puzzles
expect_stdout 'generated puzzles have one solution' "$(lines 1 1 1 1)"
answers kurodoko --rate puzzles
expect_stdout 'and the levels that were asked for' "$(lines easy easy medium medium)"
for address in 'https://puzz.link/p?kurodoko/3/3/g2j5h' 'https://example.org/range.html#3x3:a2d5b'; do
    run "$GRIDRUN" --plugin-dir . --layout plain "$address"
    expect_stdout "$address finds its genre" "$(lines '3 3' '- 2 -' '- - -' '5 - -')"
done
answers kurodoko --format pretty <<<$'1 2\n1 -'
expect_stdout_has "its picture has the host's board" Kurodoko

# ---- The rules ----

# Among the counts: the Latin squares of order 3, a Fibonacci number, and the cycles of a 4 x 4 grid.
answers words < <(seq 0 16)
expect_equal 'each rule leaves its number of solutions' "$(xargs <"$stdout")" \
    '8 12 2 4 21 6 12 13 6 5 213 4 3 18 3 1:3=3,pair 0:2-clues'

# ---- Clues, answers and codes ----

while read -r form address plain; do
    FORM=$form answers forms --layout plain <<<"$address"
    expect_stdout "$address is read" "${plain//|/$'\n'}"
done <<'END'
0 https://puzz.link/p?shikaku/2/2/2h2 2 2|2 -|- 2
1 https://puzz.link/p?lightup/4/4/gcm.ib 4 4|- 2 - -|- - - -|- - - x|- - - 1
1 3x2b20s4:aB2c 2 3|- x 2|- - -
2 2x2:3b1 2 2|3 -|- 1
3 https://puzz.link/p?hitori/4/3/232431224432 3 4|2 3 2 4|3 1 2 2|4 4 3 2
4 https://puzz.link/p?mashu/4/4/102100 4 4|- - w -|- - - -|b - - w|- - - -
5 https://puzz.link/p?tents/3/2/1i0j3 2 3|1 - -|- 0|- - x|- - -
6 https://puzz.link/p?yajilin/b/3/2/41b0.a10 2 3|1e - -|? - 0n
7 https://puzz.link/p?kakuro/3/2/p43gcb 3 4|- 4, 3, 16,|,12 0 0 0|,11 0 0 0
8 https://puzz.link/p?heyawake/4/3/921s21g1 3 4|2 - 1 -|- - - -|- - - 1|1 1 2 2|1 1 2 2|3 3 3 4
9 https://puzz.link/p?nonogram/4/3/3g111g2g12113g 3 4|3|1 1|1|2|2 1|1 1|3
10 https://puzz.link/p?skyscrapers/3/3/3o1gj2j 3 3|3 - -|- - -|- - -|- 1 -|- - -|- 2 -|- - -
END

dots() { FORM=11 answers forms "$@"; }
dots --count <<<'square 3'
expect_equal "a genre's own reader and solver" "$(<"$stdout") $(grep -c 'its own solver' "$stderr")" '9 1'
dots <<<$'2 2 1\n0 -\n- -\n1 1\n2 2'
expect_stdout 'and its own printer' "$(lines Dots: '- o' '- o')"
dots <<<$'2 1 2\n-\n- -\n1\n1'
expect_stderr_has 'prepare can refuse a puzzle' 'error: too many dots'
dots --generate 1 --board 3x4 --dots 2 --seed 5
cp "$stdout" puzzles
dots puzzles
expect_equal 'generating from a layout, a draft and changes gives three equal rows of two dots' \
    "$(grep -o 'o\b' "$stdout" | wc -l) $(sort -u "$stdout" | wc -l) $(grep -c warning "$stderr")" '6 2 0'

# ---- Services for a plugin of three slots ----

lines 'https://example.org/fifteen.html#3x2:1,2,3,4,0,5' >game
run "$GRIDRUN" --plugin-dir . game
expect_stdout "a link to one of Tatham's games is recognised and read" 12
answers services < <(printf '1\n2')
expect_stderr_has 'a missing last newline can be told' 'no last newline'
answers services --keep-going --timeout 0.5 < <(lines 1 666 3)
expect_equal 'a batch is split around a slow case' "$status $(sed -n '1p; 3p' "$stdout" | xargs)" '3 2 6'
answers services --generate 2 --tens three,one
expect_equal 'a series' "$(xargs <"$stdout")" '31 32 13 14'
answers services --output out.hex --copy copy.txt <<<100
expect_equal 'a suffix sets an option, and files are made' "$(<out.hex) $(<copy.txt) $(<copy.note)" \
    'c8 copy beside'
answers services --copy game game
expect_status 'an output option may not name the input' 2
answers services --package package --seed 5
expect_equal 'a package has no test with other answers' \
    "$status $(cat package/data/secret/*.ans | awk '{ print $1 % 4 }' | sort -u)" '0 0'
answers services --format pretty <<<1
for part in 17 29 P Q R Z 'a paragraph'; do
    expect_stdout_has "a drawing shows '$part'" "$part"
done
if built_with CAIRO; then
    answers services --book --output book.pdf < <(lines 1 2 1)
    expect_equal 'a book warns of a repeated solution alone' \
        "$status $(head -c 4 book.pdf) $(grep -c warning: "$stderr")" '0 %PDF 1'
fi
if built_with JSON; then
    run "$GRIDRUN" --plugin-dir . <<<'{"all": [{"twice": 4}, {"TWICE": "5"}, {"twice": ["a b", "c d"]}]}' -
    expect_stdout 'JSON is recognised and read' "$(lines 8 10 8)"
    expect_stderr_has 'and can be looked ahead in' 'another follows'
fi
if built_with CADICAL; then
    answers services <<<777
    expect_stdout 'SAT: the core of three assumptions' 23
fi

GRIDRUN_SIMD=portable run ./client
expect_stdout 'the library' \
    "$(lines 1 'services 0' '0 services 1 ten|hex A number a line. 2 4' 12 8 10 '0 1 3 1 1 portable' 12)"
expect_equal 'which also writes files' "$status $(<written)" '0 12'
