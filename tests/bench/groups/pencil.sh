# The pencil puzzles: solving with proof of uniqueness, and counting.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

section 'Pencil puzzles, solving'

puzzles_in() { awk -v RS= 'END { print NR }' "$1"; }

# given_set STEM [STRIDE [FIRST]]: every so many puzzles of STEM.txt, whose answers are in STEM.out.
given_set() {
    local suffix part=$scratch/${1//\//-}-${2-1}-${3-1}
    for suffix in txt out; do
        awk -v RS= -v stride="${2-1}" -v first="${3-1}" \
            'NR >= first && (NR - first) % stride == 0 { print (count++ ? "\n" : "") $0 }' \
            "$1.$suffix" >"$part.$suffix"
    done
    given "$part.txt" "$(puzzles_in "$part.txt")" cmp "$part.out"
}

# published GENRE STEM: noqx gets about 20 puzzles, as does gridrun beside it. So does cspuz_core in
# the two genres for which it needs many minutes.
published() {
    local solver=("$gridrun" --plugin "$1" --jobs 1) beside_cspuz=gridrun
    [[ $1 != nonogram && $1 != nurikabe ]] || beside_cspuz='a sample'
    work "${1^}, published" puzzles
    given_set "$2"
    enter gridrun "${solver[@]}"
    enter_peer 'the experiment' BENCH_PENCIL_EXPERIMENT "$1"
    [[ $1 != nonogram ]] || enter_peer pbnsolve BENCH_PBNSOLVE
    [[ $beside_cspuz != gridrun ]] || enter_peer cspuz_core BENCH_CSPUZ "$1"
    given_set "$2" $(($(puzzles_in "$2.txt") / 20))
    enter 'a sample' "${solver[@]}"
    [[ $beside_cspuz == gridrun ]] || enter_peer cspuz_core BENCH_CSPUZ "$1"
    enter_peer noqx BENCH_NOQX "$1"
    race
    rate_against gridrun 'the experiment' 2
    faster_than gridrun pbnsolve 1
    faster_than "$beside_cspuz" cspuz_core 5
    faster_than 'a sample' noqx 5
}

hard() {
    work "${1^}, hard" puzzles
    given_set "$data/pencil/$1/hard"
    enter gridrun "$gridrun" --plugin "$1" --jobs 1
    enter_peer 'the experiment' BENCH_PENCIL_EXPERIMENT "$1"
    race
    rate_against gridrun 'the experiment' 1
}

# The experiment does not finish these, so each only has to be solved within a time.
hard_nurikabe() {
    local stem=$data/pencil/nurikabe/hard all first solved=0
    all=$(puzzles_in "$stem.txt")
    work 'Nurikabe, hard' puzzles
    for ((first = 1; first <= all; first++)); do
        given_set "$stem" "$all" "$first"
        "$gridrun" --plugin nurikabe --timeout 10 "$given_input" >"$scratch/answer" 2>/dev/null ||
            continue
        if eval "$given_check" <"$scratch/answer" >&2; then
            solved=$((solved + 1))
        else
            disqualify gridrun 'gave a wrong answer' </dev/null
        fi
    done
    row gridrun "$solved of $all in 10 s each" '' '' '' '≥ 10' "$solved >= 10"
}

# empty_board ROWS COLUMNS
empty_board() {
    awk -v rows="$1" -v columns="$2" 'BEGIN {
        print rows, columns
        for (cell = 1; cell <= rows * columns; cell++) printf "-%s", cell % columns ? " " : "\n"
    }'
}

counting() {
    work 'Slitherlink, counting the 9,349 loops of an empty 4 × 4' files
    empty_board 4 4 >"$scratch/empty"
    given "$scratch/empty" 1 grep -qx 9349
    enter gridrun "$gridrun" --plugin slitherlink --count --limit 10000
    race
    time_at_most gridrun 200
}

# largest GENRE: the hard set holds that genre's largest board.
largest() {
    work "Memory, hard $1, $2" files
    given_set "$data/pencil/$1/hard"
    enter gridrun "$gridrun" --plugin "$1" --jobs 1
    race 1
    memory_at_most gridrun 256
}

if [[ -d $data/pencil ]]; then
    for genre in "${genres[@]}"; do
        published "$genre" "$data/pencil/$genre/published"
        if [[ $genre == nurikabe ]]; then hard_nurikabe; else hard "$genre"; fi
    done
    largest akari '100 × 100'
    largest slitherlink '60 × 60'
fi
counting
