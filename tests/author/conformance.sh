#!/usr/bin/env bash
# --test-plugin: each check passes on a sound plugin, and fails on one with that check's fault.
. "$(dirname "$0")/lib.sh"

build_faulty() {
    build_plugin faulty "$abs_top_srcdir/tests/author/fixtures/faulty.c" -w "$@"
}

# expect_failure WHAT CHECK REMARK [FLAG...]: the first check that fails, and its explanation.
expect_failure() {
    run "$GRIDRUN" --test-plugin ./faulty.so "${@:4}"
    local first
    first=$(sed -n 's/^not ok [0-9]* - //p' "$stdout" | head -n 1)
    echo "$first" >>failed
    if [[ $status == 1 && $first == *"$2"* && $(<"$stdout") == *"$3"* ]]; then
        pass "$1 fails '$first'"
    else
        fail "$1 fails '$2'" "status $status, expected: $3" "$(grep -v '^ok' "$stdout")"
    fi
}

build_faulty
expect_conforming 'the fixture without a fault' ./faulty.so
cp "$stdout" passed
expect_equal 'the plan counts the checks' "$(head -n 1 "$stdout")" "1..$(grep -c '^ok' "$stdout")"

while IFS='|' read -r fault check remark; do
    FAULT=$fault expect_failure "the fault '$fault'" "$check" "$remark"
done <<'END'
load|loads|crashed (Aborted)
early|as the ABI says|solve calls gr_printf
option|as the ABI says|asks for 'fast', which is not in the table
overrun|as the ABI says|solve wrote past the end of the 3 bytes from gr_alloc
late-overrun|as the ABI says|--format pretty
answer|gives its answer|but got '25\n'
global|gives its answer|is state kept in a global?
kind-as-status|gives its answer|a status that makes no sense
status-as-kind|gives its answer|no kind of message: no good
impatient|a line at a time|but got nothing more
loud|past the host|# debugging
no-cases|empty input|crashed (Aborted)
cut|cut-off input|on the input '12\n34'
exit|mutated input|called exit(7)
mute|mutated input|gave no reason
thread|4 threads|--jobs 4
columns|gridrun.describe/1|--format csv
nameless|gridrun.describe/1|name
boardless|gridrun.draw/1|board
unseeded|gridrun.generate/1|gr_random_stream
unreadable|gridrun.generate/1|above the limit of 999
greedy|gridrun.recognise/1|claims what is no puzzle
blind|gridrun.recognise/1|its own sample
short|gridrun.recognise/1|on the input "1"
lax|gridrun.contest/1|does not find fault
invalid|gridrun.contest/1|must be written as
unrepeatable|gridrun.contest/1|the same seed
gullible|gridrun.contest/1|accept does not point
endless|gridrun.contest/1|never ends
END

if [[ $(simd_levels) != portable ]]; then
    FAULT=vector expect_failure "the fault 'vector'" 'vector levels' 'GRIDRUN_SIMD=portable'
fi
FAULT=hang expect_failure "the fault 'hang'" 'empty input' 'did not finish in 0.5 s' --timeout 0.5

while IFS='|' read -r slip check remark; do
    build_faulty "-DSLIP=$slip"
    expect_failure "$slip" "$check" "$remark"
done <<'END'
.data_size = 0|as the ABI says|the descriptor has no data_size
.data_size = sizeof(Number *)|as the ABI says|is data_size the size of your struct?
.solve = 0|loads|the required slot 'solve'
.name = "other"|descriptor|must be called other.so
.summary = "two\nlines"|descriptor|summary must be one line
.help = "\xff"|descriptor|help is not UTF-8
.sample_output = 0|descriptor|go together
.free_scratch = free|descriptor|without new_scratch
.options = (gr_option[]){{"fast"}, {0}}|descriptor|'fast' has no help
.extensions = (gr_extension[]){{GR_DRAW_ID, &(gr_draw){sizeof(gr_draw)}}, {0}}|descriptor|lacks its slot
.options = (gr_option[]){{"quiet", .help = "Hush."}, {0}}|host flag|hides gridrun's own --quiet
END

build_faulty '-DSLIP=.options = (gr_option[]){{"files", .help = "Mine."}, {0}}'
expect_conforming 'a plugin whose option a later gridrun took for a flag' ./faulty.so
expect_stdout_has 'with advice' "advice: the option 'files' hides"

build_faulty -DEXPORT=step
expect_failure 'a second export' 'only export' 'also exports step'

build_plugin faulty "$abs_top_srcdir/tests/author/fixtures/faulty-genre.c"
expect_conforming 'the genre without a fault' ./faulty.so
cat "$stdout" >>passed
while IFS='|' read -r fault check remark; do
    FAULT=$fault expect_failure "the genre's fault '$fault'" "$check" "$remark"
done <<'END'
short-list|as the ABI says|is the capacity of gr_new_list enough?
own-solver|gridrun.genre/1|without its own `solve`
mode|gridrun.genre/1|--forced
layout|gridrun.genre/1|before --layout wrote it
END
if built_with CAIRO; then
    FAULT=boardless expect_failure "the genre's fault 'boardless'" gridrun.book/1 --book
fi

expect_equal 'the two fixtures offer every extension' "$(grep 'not offered' passed | sort | uniq -d)" ''
sed -n 's/^ok [0-9]* - //p' passed | grep -v '# SKIP' | sort -u >checks
expect_equal 'every check has failed on some fixture' "$(sort -u failed | comm -13 - checks)" ''

run "$GRIDRUN" --test-plugin missing.so
expect_status 'a missing file fails' 1
expect_stdout_has 'and is named' '# missing.so: '
build_faulty
expect_conforming 'a path with no slash' faulty.so

tap_done
