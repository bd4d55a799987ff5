#!/usr/bin/env bash
# Addresses of puzz.link, and the game IDs of Tatham's collection.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

# Each puzzle, with `|` for its line ends, and the address that pzprjs gives it.
while read -r plugin address plain; do
    plain=${plain//|/\\n}
    answers "$plugin is written" "$plain\n" "https://puzz.link/p?$address" --layout link
    run "$GRIDRUN" --layout plain "https://puzz.link/p?$address"
    expect_stdout "$plugin is recognised and read" "$(printf %b "$plain")"
    echo "https://puzz.link/p?$address" >>all
done <<'END'
akari akari/4/4/gcm.ib 4 4|- 2 - -|- - - -|- - - x|- - - 1
heyawake heyawake/4/3/921s21g1 3 4|2 - 1 -|- - - -|- - - 1|1 1 2 2|1 1 2 2|3 3 3 4
hitori hitori/4/3/232431224432 3 4|2 3 2 4|3 1 2 2|4 4 3 2
kakuro kakuro/3/2/p43gcb 3 4|- 4, 3, 16,|,12 0 0 0|,11 0 0 0
masyu mashu/4/4/102100 4 4|- - w -|- - - -|b - - w|- - - -
nonogram nonogram/4/3/3g111g2g12113g 3 4|3|1 1|1|2|2 1|1 1|3
nurikabe nurikabe/5/4/-11w.g 4 5|17 - - - -|- - - - -|- - - - -|- - - ? -
skyscrapers skyscrapers/3/3/3o1gj2j 3 3|3 - -|- - -|- - -|- 1 -|- - -|- 2 -|- - -
slitherlink slither/4/3/10bg2271c 3 4|1 0 1 -|- - 2 2|2 - 1 2
starbattle starbattle/4/4/1/b70998 4 4 1|1 1 2 2|1 3 2 2|3 3 4 2|3 4 4 4
yajilin yajilin/3/2/41b0.a10 2 3|1e - -|? - 0n
shikaku shikaku/2/2/2h2 2 2|2 -|- 2
fillomino fillomino/2/2/3h1 2 2|3 -|- 1
tents tents/3/2/1i0j3 2 3|1 - -|- 0|- - x|- - -
lits lits/4/2/00u 2 4|1 1 1 1|2 2 2 2
END

# npm's pzpr is older than puzz.link. It spells these genres alike, and lacks or respells the rest.
if have node && node -e 'require("pzpr")' 2>/dev/null; then
    grep -E '\?(akari|heyawake|hitori|kakuro|mashu|nurikabe|slither|starbattle|shikaku|lits)/' all >known
    # shellcheck disable=SC2046 # one word for each address
    check 'pzprjs writes each address again as it is' diff <(sed 's,^[^?]*?[a-z]*,,' known) <(node -e '
        for (const address of process.argv.slice(1))
            console.log(new (require("pzpr").Puzzle)().open(address).getURL().replace(/^[^?]*\?[a-z]*/, ""))
        ' $(<known))
else
    skip 'pzprjs writes each address again as it is' 'no pzpr on NODE_PATH'
fi

run "$GRIDRUN" --format json --layout plain all
expect_equal 'one file may mix genres' "$(grep -o '"genre": *"[a-z]*"' "$stdout" | sort -u | wc -l)" 15
if built_with JSON; then
    cp "$stdout" records
    run "$GRIDRUN" --layout link records
    expect_stdout_file 'and its records read back' all
fi
run "$GRIDRUN" --plugin akari all
ends 'but not with --plugin' 1 "all:2:21: error: this is an address of 'heyawake', but the plugin is akari"
run "$GRIDRUN" "https://puzz.link/p?hitori/9/9/$(printf '123456789%.0s' {1..9})"
expect_stdout 'an address with 81 digits is no sudoku' 'No solution.'

plugin=slitherlink
answer='- - - -\nx - x x\nx x x x'
while read -r line; do
    printf '%s\n' "${line/@/4/3/10bg2271c}" >input
    run "$GRIDRUN" input
    expect_equal "$line" "$(cat "$stdout" "$stderr")" "$(printf %b "$answer")"
done <<'END'
http://pzv.jp/p.html?slither/@
pzv.jp/p?slither/@/
https://puzz.link/p?slitherlink/@
https://puzz.link/p?slither_edit/@
https://puzz.link/p?type=editor&slither_play/@
https://pzprxs.vercel.app/p?slither/@
Puzzle 7: [mine](https://puzz.link/p?slither/@), a gentle one
17,"https://puzz.link/p?slither/@",easy
Try this one: puzz.link/p?slither/@
From https://example.org/blog comes https://puzz.link/p?slither/@
https://puzz.link/p?slither/@&fbclid=IwAR2x_k
https://puzz.link/p?slither/@#top
**https://puzz.link/p?slither/@**
Can you solve https://puzz.link/p?slither/@?!
「https://puzz.link/p?slither/@」です。
https://puzz.link/p?slither%2F4%2F3%2F10bg2271c=&fbclid=IwAR2x_k
END
printf '%s\n' 'My list' 'First puzz.link/p?slither/2/2' 'Then puzz.link/p?akari/3/1' >input
run "$GRIDRUN" --count input
expect_stdout 'no address is lost as a title' $'13\n3'
run "$GRIDRUN" 'https://puzz.link/p?tapa/2/2/j'
ends 'a genre that is not installed is named' 2 "this address of 'tapa'"
link='https://puzz.link/p?slither'
answers 'two on a line' "$link/4/3/10bg2271c $link/4/3/10bg2271c\n" '1\n1' --count
answers 'an address with no body is an empty board' "$link/2/2\n" 13 --count
refuses 'one that is cut off' "$link/4/3/10bg\n" 'input:1:37: error: the address ends before'
refuses 'a stray character' "$link/4/3/10!g2271c\n" 'input:1:35: error: this character has no meaning'
refuses 'a flag that changes the rules' "$link/f/4/3/10bg2271c\n" "'f' asks for a variant"
refuses 'a variant' "$link/v:/4/3/10bg2271c\n" "'v:' asks for a variant"
refuses 'a size past the limit' "$link/99999999999/3/\n" 'the limit is 200'
refuses 'an escaped one that is cut off' "$link%2F4%2F3%2F10bg\n" 'the address ends before'
refuses 'no size' "$link/\n" 'COLUMNS/ROWS'
given "$link/4/3/10bg2271c123\n"
ends 'what is left over is warned of' 0 'the rest of the address is ignored'
given "$link/4/3/1!\n$link/1/1/4\n" --keep-going
expect_stdout '--keep-going resumes at the next' $'Invalid input.\n\nx'
plugin=kakuro
answers 'a kakuro with no frame gets one' '1 2\n,3 0\n' 'https://puzz.link/p?kakuro/1/1/k-3' --layout link
plugin=starbattle
refuses 'a room in two pieces has no address' '2 2 1\n1 2\n2 1\n' 'in several pieces' --layout link

while read -r plugin id plain; do
    answers "a game ID of $plugin" "$id\n" "${plain//|/\\n}" --layout plain
done <<'END'
akari 3x2b20s4:a2bB0 2 3|- 2 -|- x 0
hitori 4x3:1234abc11111 3 4|1 2 3 4|10 11 12 1|1 1 1 1
masyu 3x2dt:BcWa 2 3|b - -|- w -
nonogram 3x2:2//1/1.1/1 2 3|2|0|1|1 1|1
skyscrapers 2:2///1////,a1_2a 2 2|2 -|- 1|- -|- -|- 1|2 -
slitherlink 3x2t0:b3a10 2 3|- - 3|- 1 0
shikaku 4x3:10_2j 3 4|10 2 - -|- - - -|- - - -
fillomino 3x2:33b1a 2 3|3 3 -|- 1 -
tents 3x2:b_b,0,1,1,1,1 2 3|0 1 1|1 1|- - x|x - -
END
plugin=slitherlink
refuses 'a grid that is not square' '3x2t1:b3a10\n' 'with the parameter t0'
refuses 'a game ID that is too short' '3x2t0:b3a1\n' 'ends before its board'
refuses 'or too long' '3x2t0:b3a101\n' 'input:1:12: error: this has no place'
site=https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js
printf '%s\n' "$site/loopy.html#1x1t0:4" "$site/lightup.html#2x1:a1" >input
run "$GRIDRUN" input
expect_stdout 'links to the games name their genres' $'x\n\no x'

tap_done
