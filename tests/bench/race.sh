# Runs programs against each other, and checks every answer. A race reads:
#
#     work 'Sudoku, hard' puzzles
#     given hard.txt 1000 "$tools/sudoku-tool" solves hard.txt
#     enter gridrun "$gridrun" --plugin sudoku {}
#     enter_peer tdoku BENCH_TDOKU
#     race
#
# In a command, {} is the input file, which is also on standard input, and {out} is the file that
# standard output goes to.
# shellcheck shell=bash disable=SC2034,SC2154 # variables are shared with run and table.sh

# An entrant that has used this many microseconds runs no more: long runs average out their noise.
budget=2000000
# An input is repeated until it takes this many.
least_time=100000

failures=0
declare -A absent=()

# work TITLE UNIT: starts a race. UNIT is what the amounts count, in the plural.
work() {
    title=$1 unit=$2 entrants=()
    declare -gA command_of=() input_of=() amount_of=() check_of=() is_piped=()
    declare -gA best=() peak=() spent=()
}

# given FILE AMOUNT CHECK...: the input of the entrants that follow. CHECK reads an answer on its
# standard input, and fails unless that is right.
given() {
    given_input=$1 given_amount=$2
    given_check=$(printf '%q ' "${@:3}")
}

# given_bytes FILE CHECK...: the amount is its size in MB.
given_bytes() { given "$1" "$(wc -c <"$1")e-6" "${@:2}"; }

# lacking THING: it is listed below the table.
lacking() { absent[$1]=1; }

# enter NAME COMMAND...: a program that is not installed is left out.
enter() {
    if ! command -v "$2" >/dev/null; then
        lacking "${2##*/}"
        return
    fi
    entrants+=("$1")
    command_of[$1]=$(printf '%q ' "${@:2}")
    input_of[$1]=$given_input amount_of[$1]=$given_amount check_of[$1]=$given_check
}

# enter_piped NAME COMMAND...: its standard input is a pipe.
enter_piped() {
    enter "$@"
    is_piped[$1]=1
}

# enter_peer NAME VARIABLE [ARGUMENT...]: the program is in that environment variable, with its first
# arguments, split at spaces.
enter_peer() {
    local words
    read -ra words <<<"${!2-}"
    if ((${#words[@]} == 0)); then
        lacking "$2"
    elif command -v "${words[0]}" >/dev/null; then
        enter "$1" "${words[@]}" "${@:3}"
    else
        disqualify "$1" "is not at ${words[0]}, where $2 says" </dev/null
    fi
}

# release_of NAME: what the earlier release is called when it does that entrant's work.
release_of() { if [[ $1 == gridrun ]]; then echo "$release"; else echo "$release, $1"; fi; }

# enter_with_release NAME COMMAND...: also enters the command with BENCH_RELEASE in gridrun's place.
enter_with_release() {
    local command=("${@:2}")
    enter "$@"
    if [[ ${BENCH_RELEASE-} ]]; then
        enter "$(release_of "$1")" "${command[@]/#"$gridrun"/"$BENCH_RELEASE"}"
    else
        lacking BENCH_RELEASE
    fi
}

# disqualify NAME REASON: the details are on standard input.
disqualify() {
    echo "bench: $title: $1 $2" >&2
    tail -n 5 >&2
    unset "best[$1]"
    spent[$1]=$budget
    failures=$((failures + 1))
}

# timed INPUT COMMAND...: leaves the files `output`, `errors` and `result` in $scratch.
timed() {
    local word words=()
    for word in "${@:2}"; do
        case $word in
        '{}') words+=("$1") ;;
        '{out}') words+=("$scratch/output") ;;
        *) words+=("$word") ;;
        esac
    done
    # A file that is truncated and written again, rather than new, is flushed to disk on closing.
    rm -f "$scratch/output"
    "$tools/stopwatch-tool" "$scratch/result" "${words[@]}" >"$scratch/output" 2>"$scratch/errors"
}

# start NAME: one run of an entrant.
start() {
    local input=${input_of[$1]} command
    eval "command=(${command_of[$1]})"
    if [[ ${is_piped[$1]-} ]]; then
        timed "$input" "${command[@]}" < <(cat "$input")
    else
        # shellcheck disable=SC2094 # it is only read
        timed "$input" "${command[@]}" <"$input"
    fi
}

# lap NAME: one run, checked and recorded.
lap() {
    local time memory
    if ! start "$1"; then
        disqualify "$1" failed <"$scratch/errors"
    elif ! eval "${check_of[$1]}" <"$scratch/output" &>"$scratch/verdict"; then
        disqualify "$1" 'gave a wrong answer' <"$scratch/verdict"
    else
        read -r time memory <"$scratch/result"
        best[$1]=$((time < ${best[$1]:-$time} ? time : ${best[$1]:-$time}))
        peak[$1]=$((memory > ${peak[$1]:-0} ? memory : ${peak[$1]:-0}))
        spent[$1]=$((${spent[$1]:-0} + time))
    fi
}

# race [ROUNDS]: the entrants take turns, so that a change in the machine's load meets them all.
race() {
    local round name
    for ((round = 0; round < ${BENCH_ROUNDS:-${1:-5}}; round++)); do
        for name in "${entrants[@]}"; do
            ((${spent[$name]:-0} >= budget)) || lap "$name"
        done
    done
}

# race_threads LEAST-RATIO COMMAND...: races gridrun on one thread and on two, and prints the rows.
race_threads() {
    if (($(nproc) < 2)); then
        lacking second-CPU
        return
    fi
    enter 'one thread' "${@:2}" --jobs 1
    enter_with_release 'two threads' "${@:2}" --jobs 2
    race 10
    faster_than 'two threads' 'one thread' "$1"
    against_release 'two threads'
}

# repeat COPIES FILE
repeat() {
    local copy files=()
    for ((copy = 0; copy < $1; copy++)); do
        files+=("$2")
    done
    cat "${files[@]}"
}

# lengthen FILE LONGER COMMAND...: fills LONGER with enough copies of FILE to keep the command busy
# for the least time, and sets $copies. If the command fails, it is left to the race to say so.
lengthen() {
    local time
    for ((copies = 1; ; copies = copies * least_time * 5 / 4 / time + 1)); do
        repeat "$copies" "$1" >"$2"
        timed "$2" "${@:3}" </dev/null || return 0
        read -r time _ <"$scratch/result"
        ((time < least_time && copies < 10000)) || return 0
    done
}

lines_in() { wc -l <"$1"; }

# sample COUNT FILE: that many lines, spread evenly over the file.
sample() {
    awk -v count="$1" -v lines="$(lines_in "$2")" \
        'int(NR * count / lines) > int((NR - 1) * count / lines)' "$2"
}
