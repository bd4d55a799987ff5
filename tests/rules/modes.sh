#!/usr/bin/env bash
# What each mode prints, word for word. brute-force.sh checks that it is true.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

plugin=slitherlink
empty='4 4\n- - - -\n- - - -\n- - - -\n- - - -\n'
answers 'an empty 4 x 4 has 9,349 loops (OEIS A140517)' "$empty" 9349 --count
answers '--limit' "$empty" 100+ --count --limit 100

plugin=akari
one='1 3\n- 1 x\n' two='2 3\n- - x\nx x -\n' none='1 2\n0 -\n'
answers 'no solution is an answer' "$one\n$none" 'o x x\n\nNo solution.'
given "$two"
ends 'several get a warning' 0 'input:1:1: warning: this puzzle has more than one solution'
given "$two" --first
expect_equal 'but not with --first' "$(wc -l <"$stdout") $(<"$stderr")" '2 '
answers '--count' "$one$two$none" '1\n2\n0' --count
answers '--forced' "$two" '? ? x\nx x o' --forced
answers '--rate' "$one$two$none" 'easy\nSeveral solutions.\nNo solution.' --rate
given "$two" --all
expect_equal '--all' "$(sort "$stdout" | xargs)" '- o x o - x x x o x x o'
given "$two" --all --limit 1
ends 'warns at the limit' 0 'the list stops at 1 '
given "$one" --format csv
expect_equal 'CSV' "$(tr -d '\r' <"$stdout")" 'plugin,case,line,status,genre,rows,columns,puzzle,link,unique,solution
akari,1,1,solved,akari,1,3,"[""1 3"",""- 1 x""]",https://puzz.link/p?akari/3/1/g1./,true,"[""o x x""]"'
for options in '--count --all' '--limit 5' '--from input' '--layout link --rate'; do
    # shellcheck disable=SC2086 # several words
    given "$one" $options
    expect_status "$options is bad usage" 2
done
if built_with CAIRO; then
    given "$one" --book --hint --output a.pdf
    expect_status '--book --hint is bad usage' 2
fi

for answer in 'o - x\nx x o:0' '- o x\nx x o:0' 'o o x\nx x o:1' '- - x\nx x o:1' '? ? x\nx x o:1' \
    'o - -\nx x o:1' '- o -\nx x o:1'; do
    printf '%b\n' "${answer%:*}" >answer
    given "$two" --check answer
    expect_status "--check on ${answer%:*}" "${answer#*:}"
done
plugin=masyu
for answer in 'se sw -\nne nw -:0' '- se sw\n- ne nw:0' 'se sw -\nne - -:1'; do
    printf '%b\n' "${answer%:*}" >answer
    given '2 3\n- - -\n- - -\n' --check answer
    expect_status "--check on ${answer%:*}" "${answer#*:}"
done

while IFS='@' read -r plugin input sentence; do
    answers "$plugin: $sentence" "${input//|/\\n}\n" "$sentence" --hint
done <<'END'
akari@2 2|- 2|- -@r1c1 and r2c2 must hold a lamp, and r2c1 must stay empty, because of the 2 at r1c2.
akari@1 2|0 -@No solution. The 0 at r1c1 cannot hold.
akari@1 3|- - x@Several solutions. Two of them differ at r1c1 and r1c2.
slitherlink@1 2|4 0@No solution. The 0 at r1c2 cannot hold.
heyawake@1 2|1 -|1 2@r1c1 must be shaded, and r1c2 must stay unshaded, because of the 1 in the room at r1c1.
kakuro@1 2|,7 0@r1c2 must be 7, because of the 7 across at r1c1.
nonogram@1 1|1|0@No solution. The clue 1 above column 1 and the clue 0 left of row 1 cannot both hold.
skyscrapers@2 2|- -|- -|- -|- 1|- -|- -@r1c1 and r2c2 must be 2, and r1c2 and r2c1 must be 1, because of the 1 right of row 2.
END

plugin=akari
three='2 2\n- 2\n- -\n'
printf '? x\no ?\n\no x\n- o\n\no x\n? o\n' >marks
given "$three$three$three" --hint --from marks
expect_stdout '--from has an answer for each puzzle' 'The mark at r2c1 is wrong, because of the 2 at r1c2.
The answer is complete and right.
r2c1 must stay empty, by the rules and the marks so far.'
given "$three$three$three$three" --hint --from marks
ends 'and must not run out' 1 'has no answer for this puzzle'
given "2 2\n- 9\n- -\n\n$three" --hint --from marks --keep-going
expect_stdout_has 'a bad puzzle takes its answer with it' 'The answer is complete'
given "1 2\n0 -\n$three" --forced
cp "$stdout" marks
given "1 2\n0 -\n$three" --hint --from marks
expect_stdout '--from takes all that --forced prints' 'No solution. The 0 at r1c1 cannot hold.
The answer is complete and right.'
printf '? x\n? 1\n' >marks
given "$three" --hint --from marks
ends 'a mark that is none' 1 "marks:2:3: error: '1' is no mark"
printf 'o x\n- o\n\no x\n- o\n' >marks
given "$three" --hint --from marks
ends 'answers that are left over' 0 'marks:4:1: warning: the input has no puzzle for this answer'

plugin=masyu
pearls='4 4\n- - w -\n- - - -\nb - - w\n- - - -\n'
printf '? ? ? ?\n? ne ? ?\n? ? ? ?\n? ? ? ?\n' >marks
given "$pearls" --hint --from marks
expect_stdout_has 'a wrong line is blamed on the cell that draws it' 'The mark at r2c2 is wrong'
printf 'se - ew sw\nns - - ns\nne ew sw ns\n- - ne nw\n' >marks
given "$pearls" --hint --from marks
ends 'a gap in a line is not filled in' 1 'marks:1:4: error: this cell and the one left of it disagree'

link='https://puzz.link/p?akari/2/2/g2h'
echo "$link" >akari.txt
echo 'https://puzz.link/p?slither/1/1/4' >loop.txt
printf '? x\no ?\n' >marks
wrong='The mark at r2c1 is wrong, because of the 2 at r1c2.'
expect_equal "an option's file is not taken for the input" "$(
    "$GRIDRUN" akari.txt --hint --from marks
    "$GRIDRUN" --hint --from marks "$link"
    "$GRIDRUN" --hint --from marks <akari.txt
)" "$wrong"$'\n'"$wrong"$'\n'"$wrong"
run "$GRIDRUN" akari.txt loop.txt
expect_stdout 'a blank line parts the answers to files of two genres' $'o x\n- o\n\nx'
run "$GRIDRUN" --count akari.txt loop.txt
expect_stdout 'they share a mode' $'1\n1'
expect_equal 'and a table' "$("$GRIDRUN" --rate --format csv akari.txt loop.txt | cut -d , -f 1 | xargs)" \
    'plugin akari slitherlink'
run "$GRIDRUN" --hint --from marks akari.txt loop.txt
ends 'but no file of marks' 2 'cannot share --from'

plugin=slitherlink
{ echo 12 12 && for _ in {1..12}; do echo - - - - - - - - - - - -; done; } >input
run "$GRIDRUN" --plugin $plugin --count --limit 1000000000000 --timeout 0.2 input
expect_status '--timeout ends a count' 3

tap_done
