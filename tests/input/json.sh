#!/usr/bin/env bash
# JSON and JSON Lines, as every plugin gets them.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

one='{"grid": ["ab", "cd"]}'
two='{"grid": [[1, null], ["x", true]]}'
bad='Invalid input.'

if ! built_with JSON; then
    says 'without json-c, JSON is refused by name' "$one" 3 '' 'built without json-c'
    tap_done
    exit
fi

reads 'rows as strings' "$one" a,b/c,d
reads 'rows as lists' "$two" 1,/x,1
reads 'one string with a row a line' '{"grid": "a \r\nc\u0064\n"}' 'a, /c,d'
reads 'words' '{"words": true, "grid": ["10 - 3", "1 | 2 3,4"]}' 10,-,3/1,2,3,4
reads 'numbers as they are written' '{"grid": [[007, 123456789012345678901234567890]]}' \
    007,123456789012345678901234567890
reads 'JSON Lines' "$one"$'\n\n'"$two"$'\n7' $'a,b/c,d\n1,/x,1\nline 7'
reads 'any depth and layout' $'Sample\n[\n{\n"a"\n: {"b": [3, '"$one]}},"$'\n'"$two]" $'a,b/c,d\n1,/x,1'
reads 'a trailing comma and a comment' "[$one, /* ] */ $two,]" $'a,b/c,d\n1,/x,1'
for key in expected Output targets hints; do
    reads "a member $key beside a case" "{\"input\": $one, \"$key\": $two}" a,b/c,d
done
run "$GRIDRUN" --plugin buildings < <("$GRIDRUN" --plugin buildings --format json <<<'1 1 1')
expect_run 'a plugin that reads no JSON refuses a record by name' 1 '' 'record from gridrun --plugin buildings'
reads 'a solution beside its puzzle' "{\"Solution\": $two, \"unsolved\": $one, \"answers\": [$two]}" a,b/c,d
reads 'a solution alone' "{\"solution\": $one}" a,b/c,d
reads 'quotes and # in a string' '{"title": "“No. # 3” \" ＂", "grid": ["#a"]} # note' '#,a'
reads 'JSON from a word processor' '{“grid”: [“ab”]}' a,b
reads 'brackets that are no JSON' $'[[1 2]\n[3, 4]' $'line [[1 2]\nline [3, 4]'
reads 'a text that the plugin holds' "7 json $one" a,b/c,d
reads "one of gridrun's records" '{"plugin":"echo","case":1,"status":"solved","grid":["a"]}' a

says 'broken JSON' $'{"grid":\n  ["a" "b"]}\n'"$one" 1 "$bad"$'\na,b/c,d' 'input:2:8: error: this JSON is broken'
says 'JSON that is cut off' "[$one, ${two:0:12}" 1 "$bad" 'input:1:38: error:' 'cut off'
for length in 5 9 12 15 21; do
    says "a line cut off at $length" "${one:0:length}"$'\n'"$two"$'\n'"$one" 1 "$bad"$'\n1,/x,1\na,b/c,d' input:1: 'cut off'
done
says 'bad cases among good ones' "[{\"grid\": 1}, {\"grid\": [\"a\", \"bc\"]}, $one]"$'\n'"$two" 1 \
    "$bad"$'\n'"$bad"$'\na,b/c,d\n1,/x,1' 'input:1:11: error: a grid must be' \
    'input:1:30: error: row 2 has 2 cells where the first has 1'
says 'a document with no case' $'{"version": 2}\n'"$one" 0 a,b/c,d 'input:1:1: warning:' 'holds no case'
says 'and nothing else' '{"version": 2}' 1 '' 'holds no case'
says 'a bracket too many' "$one"$'\n}' 0 $'a,b/c,d\nline }' 'input:2:1: warning: this bracket closes nothing'
says 'a repeated key' '{"grid": "a", "n": 1, "grid": [[5, 6]]}' 0 5,6 'repeats a key'
says 'a record without its puzzle' '{"plugin":"echo","case":1,"status":"solved","x":'"$one}" 1 "$bad" \
    'does not hold the whole puzzle'
says "another plugin's record" '{"plugin":"maze","case":1,"status":"solved","grid":["a"]}' 1 "$bad" \
    "--plugin maze is another plugin's"
says 'a broken text that the plugin holds' '7 json {"grid": ]' 1 "$bad" 'input:1:8: error:' 'at byte 10'
says 'deep nesting' "$(printf '{"a":%.0s' {1..500})" 1 "$bad" 'too deep'

{ echo '{"set": [' && seq 30000 | sed 's/.*/{"grid": [[&]]},/' && echo '{"grid": 0}]}'; } >long
for jobs in 1 3; do
    run echo_plugin --jobs $jobs < <(cat long)
    expect_run "a document of many blocks, with $jobs threads" 1 "$(seq 30000)" '<stdin>:30002:10: error'
done
run echo_plugin < <(echo '{"a": [' && yes 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0, | sed 's/0/null/g')
expect_run 'an endless document is refused' 1 '' '10 million values'

coproc { echo_plugin; }
for message in "$one" "[$one,"$'\n'"$one]"; do
    echo "$message" >&"${COPROC[1]}"
    read -r -t 20 answer <&"${COPROC[0]}"
    expect_equal 'a bot gets its answer before it sends more' "$answer" a,b/c,d
done
eval "exec ${COPROC[1]}>&-"
wait

recognised 'JSON is recognised' "$one"
recognised 'and from the start of a long document' "$(sed '$s/0/"a"/' long)"
recognised 'and a record' '{"plugin":"echo","case":1,"status":"solved","grid":["a"]}'

tap_done
