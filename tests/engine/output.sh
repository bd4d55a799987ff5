#!/usr/bin/env bash
# --output and --shard.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build script script.so
build script gaps/script.so -DFLAGS='GR_PARALLEL|GR_BLANK_LINES'
seq 1000 >input
mkdir out

echo old >out/file
chmod 640 out/file
run script --output out/file <<<$'1\nrefuse in solve'
expect_equal 'a failed run leaves the file alone' "$status $(<out/file) $(ls -A out)" '1 old file'
run script --output out/file input
check 'a good one replaces it' cmp input out/file
expect_equal 'and keeps its mode' "$(stat -c %a out/file)" 640
run script --output out/file out/file
check 'the input may be the output' cmp input out/file
ln -s out/file link
run script --output link <<<new
expect_equal 'a link is written through' "$(<out/file) $(readlink link)" 'new out/file'
run script --output out/file.json <<<1
expect_file_has 'the suffix picks the format' out/file.json '"plugin":"script"'
rm out/file.json

mkfifo pipe
cat pipe >piped &
run script --output pipe input
wait
check 'a pipe is written to' cmp input piped
run script --output /dev/stdout input
expect_stdout_file 'and a device' input
run script --output /dev/full input
expect_run 'a full device is exit 4' 4 '' 'No space left'
run script --output nowhere/file input
expect_run 'and so is a missing folder' 4 '' nowhere/file
small() (ulimit -f 1 && script --output out/file input)
run small
expect_equal 'and a limit on file size' "$status $(<out/file) $(ls -A out)" '4 new file'

# The writer is past the pipe's capacity only once the run is under way.
for signal in INT TERM; do
    env --default-signal "$GRIDRUN" --plugin ./script.so --output out/file pipe &
    exec {feed}>pipe
    seq 100000 >&$feed
    kill -$signal $!
    wait $! 2>/dev/null
    status=$?
    exec {feed}>&-
    expect_equal "SIG$signal leaves nothing behind" "$(kill -l $status) $(<out/file) $(ls -A out)" \
        "$signal new file"
done

# shards_join NAME N COMMAND...
shards_join() {
    local shard
    "${@:3}" >whole
    for shard in $(seq "$2"); do "${@:3}" --shard "$shard/$2"; done >joined
    check "$1" cmp whole joined
}
seq 3 >three
shards_join 'shards join to the whole' 7 script input
shards_join 'in batches' 7 script --batch 64 input
shards_join 'in pieces' 3 script --pieces 100 input
shards_join 'with blank lines, over several files' 4 "$GRIDRUN" -p gaps/script.so three input three
shards_join 'with more shards than cases' 5 "$GRIDRUN" -p gaps/script.so three
shards_join 'as JSON' 3 script --format json input
shards_join 'when generating' 3 "$GRIDRUN" -p sudoku --generate 10 --seed 1
run script --shard 2/4 input
expect_stdout 'a shard is an equal share' "$(seq 251 500)"
run script --shard 1/2 < <(seq 3)
expect_run 'a pipe cannot be sharded' 2 '' 'not a pipe'
run "$GRIDRUN" -p sudoku --generate 10 --shard 1/2
expect_run 'random work needs a seed' 2 '' --seed

tap_done
