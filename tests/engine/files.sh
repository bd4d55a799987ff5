#!/usr/bin/env bash
# No output destroys an input or another output, and a replaced file keeps what it had.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build script script.so
seq 3 >original
cp original input
ln input hard
ln -s input soft
ln -s new dangling

while read -r command; do
    run eval "$command"
    expect_equal "$command is refused" "$status $(cat input "$stdout") $(echo new*)" \
        "2 $(<original) new*"
    expect_stderr_has 'with the reason' 'the same file'
done <<'END'
script --copy input input
script --copy soft ./hard
script --copy input <input
script --copy new --output ./new input
script --copy new --output dangling input
script --copy input --output input original
script --old-copy input input
script --old-copy input --output input original
script input >>input
script <soft >>hard
script --copy input original >>input
script --output /dev/stdout input >>input
script --output script.so input
"$GRIDRUN" -p sudoku --validate input --output input
"$GRIDRUN" -p sudoku --check input original --output input
"$GRIDRUN" -p buildings --labels input input
END
printf '\177ELF\0\0\377\n' >binary
run script --keep-going --output binary binary
expect_run 'a binary input is not rewritten' 2 '' 'the same file'
run script --copy /dev/null --output /dev/null input
expect_status 'a device may serve twice' 0

printf '# a comment\n1\n' >text
run script --output text text
expect_equal 'a text input can be rewritten in place' "$status $(<text)" '0 1'
printf '1\nrefuse in solve\n' | tee text >copy
run script --keep-going --output text text
check 'but only on exit 0' test "$status $(<text)" = "1 $(<copy)"

ln -s /dev/stdout log
for name in /dev/stdout /dev/fd/1 /dev/fd/7 log; do
    { echo before && script --output $name input 7>&1 && echo after; } >joined
    expect_equal "--output $name shares the shell's position" "$(xargs <joined)" 'before 1 2 3 after'
done
{ echo before && script --copy /dev/fd/7 input 7>&1 >/dev/null && echo after; } >joined
expect_equal "so does a plugin's file" "$(xargs <joined)" 'before copy after'
if have python3; then
    run python3 -c 'import socket, subprocess, sys
ours, theirs = socket.socketpair()
subprocess.run(sys.argv[1:], stdout=theirs, check=True)
theirs.close()
print(ours.makefile().read())' "$GRIDRUN" -p ./script.so --output /dev/stdout input
    expect_run 'and it may be a socket' 0 "$(<input)"
else
    skip 'and it may be a socket' 'no python3'
fi

seq 100 >owned
if chown 12345:54321 owned 2>/dev/null; then
    script --output owned input
    expect_equal 'a replaced file keeps its owner and group' \
        "$(stat -c %u:%g owned) $(xargs <owned)" '12345:54321 1 2 3'
else
    skip 'a replaced file keeps its owner and group' 'only root can give a file away'
fi
# A mount point or a sticky folder needs privileges to set up, so rename itself is made to refuse.
build no-rename no-rename.so
mkdir fixed
seq 100 >fixed/file
run env LD_PRELOAD=./no-rename.so ASAN_OPTIONS="${ASAN_OPTIONS-}:verify_asan_link_order=0" \
    "$GRIDRUN" -p ./script.so --output fixed/file input
expect_equal 'a file that cannot be renamed over is overwritten' \
    "$status $(xargs <fixed/file) $(ls -A fixed)" '0 1 2 3 file'

tap_done
