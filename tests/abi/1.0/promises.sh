# Frozen with ABI 1.0: what every later host must make of the programs beside this file, which
# ../frozen.sh has built. The wording of the host's messages is no part of it.
# shellcheck shell=bash disable=SC2154 # tap.sh sets status, stdout and stderr

lines() { printf '%s\n' "$@"; }
answers() { run "$GRIDRUN" --plugin-dir . --jobs 3 --plugin "$@"; }

answers smallest < <(seq -100 100)
expect_stdout 'a serial plugin may keep its case in a global' "$(seq -200 2 200)"

lines '[grid]' '#.#' '. # #' '[numbers]' '3,-1' '2 4' '[list]' 'Puzzle 17' '1 2 3' 5 0 7 \
    '[pieces]' 3 10 20 30 '[files]' '[typo]' 'lost' '[list]' 9 >input
lines 42 ab >from
answers services --factor 2 --from from --to to --keep-going input
expect_stdout 'readers, batches, pieces, files and recovery' \
    "$(lines '1: 86' '2: 28' '3: 12' '4: 10' none '6: 14' '7: 120' '8: 84' 'Invalid input.' '10: 18')"
expect_status 'an error decides the exit code' 1
expect_stderr_has 'and has its place' 'input:19:2: error: no such trial'
expect_stderr_has 'as has a warning in a batch' 'input:12:1: warning: a lucky number'
answers services --from from --to to <<<'[files]'
expect_equal 'a run that succeeds leaves the file that it made' "$(<to)" ab
if built_with CADICAL; then
    answers services <<<$'[sat]\n6'
    expect_stdout 'SAT: 3 x 4 solutions, and the first variable is true in 4' '1: 1204'
fi

answers extensions --format json --loud --size large --unit '"m"' <<<7
expect_stdout_has 'JSON, and each type of option' \
    '"ones":3,"odd":true,"options":{"loud":1,"weight":0.50,"size":2,"unit":[null,"\"m\""]}'
answers extensions --format csv <<<7
expect_equal 'CSV' "$(tr -d '\r' <"$stdout" | grep -o '[^,]*,[^,]*$')" "$(lines ones,odd 3, ,true)"
answers extensions --format pretty <<<7
for part in 'a title' 'a caption' Q Z 'a meaning'; do
    expect_stdout_has "a drawing shows '$part'" "$part"
done
answers extensions --generate 3 --seed 5
expect_equal 'generated cases' "$(xargs <"$stdout")" '165 74 137'
answers extensions --tries 3 --seed 5
expect_stdout 'trials add up their ones' 10
answers extensions --help
expect_stdout_has 'the help' 'A number a line.'
run "$GRIDRUN" --plugin-dir . <<<$'# bits\n255' -
expect_stdout 'recognising' 8

answers extensions --validate <<<$'99\n100'
expect_equal 'validating' "$status $(cat "$stdout" "$stderr" | grep -c ':2:1: ')" '1 1'
answers extensions --generate 2 --judge --seed 5
expect_equal 'a test file' "$(grep -c '^[3-8][0-9]$' "$stdout")" 2
for answer in '+3 0' '+4 1'; do
    echo "${answer% *}" >answer
    answers extensions --check answer <<<7
    expect_status "checking the answer ${answer% *}" "${answer#* }"
done
answers extensions --stress /bin/cat --seed 5
expect_equal 'shrinking' "$status $(grep -cw 13 "$stdout" | tr 1-9 y)" '1 y'

run ./client
expect_stdout 'the library' \
    "$(lines 'extensions.so 1.0, Counts binary ones, hides 0' '0 6 1: 30' 2 'error stream 2 3 1' '1 1 1.')"
