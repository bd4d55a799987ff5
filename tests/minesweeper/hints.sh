#!/usr/bin/env bash
# Hints, against the statement, a course's answers and the plain oracle.
. "$(dirname "$0")/common.sh"

run mines "$sample.in"
expect_stdout_file 'the sample, from a file' "$sample.out"
run mines <"$sample.in"
expect_stdout_file 'the sample, from standard input' "$sample.out"
answers 'English headings' '1 2\n*.\n1 1\n.\n' 'Field #1:\n*1\n\nField #2:\n0' --lang en
answers 'no field at all' '0 0\n' ''

sizes=()
for columns in 1 2 3 15 16 17 31 32 33 63 64 65 100 127 128 129; do
    sizes+=(1 "$columns" 2 "$columns" 3 "$columns" 40 "$columns" "$columns" 1)
done
random_fields 1 "${sizes[@]}" >small.in
# In pieces: of many rows, of one row each, of one column, and with small fields between.
random_fields 2 900 1000 2 2 4 270000 140000 1 1 270000 3 3 >giant.in
sed 's/^/  /; 3~7G' giant.in >untidy.in
oracle <small.in >small.out
oracle <giant.in >giant.out

for level in $(simd_levels); do
    for jobs in 1 3; do
        for name in small giant; do
            GRIDRUN_SIMD=$level run mines --jobs $jobs $name.in
            check "$name fields equal the oracle's: $level, $jobs jobs" cmp "$stdout" $name.out
        done
    done
done
run mines < <(cat giant.in)
check 'giant fields from a pipe' cmp "$stdout" giant.out
run mines untidy.in
check 'giant fields, indented and with blank lines' cmp "$stdout" giant.out

sed '700s/./x/500' giant.in >faulty.in
run mines faulty.in
ends 'a stray deep in a giant field is placed' 1 'faulty.in:700:500: error:'
run mines --keep-going faulty.in
check 'the fields after it are still answered' \
    cmp <(sed -n '/#2:/,$p' "$stdout") <(sed -n '/#2:/,$p' giant.out)

answers 'a field as JSON' '3 4\n*...\n....\n...*\n' \
    '{"plugin":"minesweeper","case":1,"line":1,"status":"solved","rows":3,"columns":4,"hints":["*100","1111","001*"],"mines":2,"openings":2,"3bv":2}' \
    --format json

# Mines in every fourth column leave an opening between each two, from the top to the bottom.
awk 'BEGIN { print 900, 1001; for (i = 0; i < 250; i++) line = line "*..."
             for (i = 0; i < 900; i++) print line "*" }' >stripes.in
run mines --format json --jobs 3 stripes.in
expect_equal 'openings are counted across pieces' "$(grep -o '\],"mines.*' "$stdout")" \
    '],"mines":225900,"openings":250,"3bv":250}'

given '2 3\n*..\n...\n' --format pretty
expect_equal 'pretty shows the numbers' "$(tail -n +2 "$stdout" | tr -cd '0-9')" 111

if [[ -d $data ]]; then
    run mines --lang en "$data/course.in"
    expect_stdout_file "a course's 111 fields" "$data/course.out"
else
    skip "a course's 111 fields" 'no shared data'
fi
tap_done
