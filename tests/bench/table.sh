# Prints the last race's results as rows of a Markdown table. Each function takes the name of one of
# gridrun's entrants first, and prints nothing if an entrant that it names has no result.
# shellcheck shell=bash disable=SC2154 # variables are shared with run and race.sh

misses=0 last_start=

# table_start VECTOR-PATH
table_start() {
    local cpu
    cpu=$(sed -n '/^model name/ { s/.*: //p; q; }' /proc/cpuinfo)
    printf '%s, %d CPUs, vector path %s, %s.\n' \
        "${cpu:-$(uname -m)}" "$(nproc)" "$1" "$("$gridrun" --version | sed -n 1p)"
}

# section TITLE: each group has a table of its own.
section() {
    printf '\n### %s\n\n' "$1"
    echo '| Work | gridrun | Against | Its figure | Ratio | Target |'
    echo '|---|--:|---|--:|--:|---|'
}

table_end() {
    printf '\nTargets missed: %d. Wrong answers and failed runs: %d.\n' "$misses" "$failures"
    if ((${#absent[@]})); then
        echo "Not installed or not set: $(printf '%s\n' "${!absent[@]}" | sort | xargs)."
    fi
}

# number EXPRESSION: its value to three digits, as 0.0123, 12.3 or 1,230,000.
number() {
    awk "BEGIN { value = $1 }"' BEGIN {
        split(sprintf("%.2e", value), part, "e")
        text = sprintf("%." (part[2] < 2 ? 2 - part[2] : 0) "f", part[1] * 10 ^ part[2])
        while (part[2] > 2 && match(text, /[0-9][0-9][0-9][0-9](,|$)/))
            text = substr(text, 1, RSTART) "," substr(text, RSTART + 1)
        print text
    }'
}

rate_of() { echo "(${amount_of[$1]} * 1e6 / ${best[$1]})"; }
time_of() { echo "(${best[$1]} / 1000)"; }
say_rate() { echo "$(number "$(rate_of "$1")") $unit/s"; }
say_time() { echo "$(number "$(time_of "$1")") ms"; }

# row NAME FIGURE RIVAL ITS-FIGURE RATIO [TARGET CONDITION]: leaves out what the row above says.
row() {
    local work=$title target=${6-} start
    [[ $1 == gridrun ]] || work+=", $1"
    start="$work | $2"
    if [[ $target ]] && ! awk "BEGIN { exit !($7) }"; then
        target+=' **missed**'
        misses=$((misses + 1))
    fi
    if [[ $start == "$last_start" ]]; then start='|'; else last_start=$start; fi
    printf '| %s | %s | %s | %s | %s |\n' "$start" "$3" "$4" "$5" "$target"
}

# faster_than NAME RIVAL [LEAST-RATIO]
faster_than() {
    [[ ${best[$1]-} && ${best[$2]-} ]] || return 0
    local ratio
    ratio="$(rate_of "$1") / $(rate_of "$2")"
    row "$1" "$(say_rate "$1")" "$2" "$(say_rate "$2")" "$(number "$ratio") × as fast" \
        "${3:+≥ $3 ×}" "$ratio >= ${3-}"
}

# rate_against NAME RIVAL LEAST-RATIO: the same, but without the rival it still gives the rate.
rate_against() {
    if [[ ${best[$2]-} ]]; then faster_than "$@"; else rate_at_least "$1"; fi
}

# no_slower_than NAME RIVAL MOST-RATIO
no_slower_than() {
    [[ ${best[$1]-} && ${best[$2]-} ]] || return 0
    local ratio="${best[$1]} / ${best[$2]}"
    row "$1" "$(say_time "$1")" "$2" "$(say_time "$2")" "$(number "$ratio") × the time" \
        "≤ $3 ×" "$ratio <= $3"
}

# against_release NAME [LEAST-RATIO]: by default no slower, but for a twentieth that may be noise.
against_release() {
    if [[ ${amount_of[$1]-} == 1 ]]; then
        no_slower_than "$1" "$(release_of "$1")" 1.05
    else
        faster_than "$1" "$(release_of "$1")" "${2:-0.95}"
    fi
}

# rate_at_least NAME [RATE]
rate_at_least() {
    [[ ${best[$1]-} ]] || return 0
    row "$1" "$(say_rate "$1")" '' '' '' "${2:+≥ $(number "$2")/s}" "$(rate_of "$1") >= ${2-}"
}

# time_at_most NAME MILLISECONDS
time_at_most() {
    [[ ${best[$1]-} ]] || return 0
    row "$1" "$(say_time "$1")" '' '' '' "≤ $(number "$2") ms" "$(time_of "$1") <= $2"
}

# memory_at_most NAME MIB
memory_at_most() {
    [[ ${best[$1]-} ]] || return 0
    row "$1" "$(number "${peak[$1]} / 1024") MiB" '' '' '' "≤ $2 MiB" "${peak[$1]} <= $2 * 1024"
}
