# The pencil puzzles: solving with proof of uniqueness, and generating.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

genres=(akari heyawake hitori kakuro masyu nonogram nurikabe skyscrapers slitherlink starbattle)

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

# enter_for_genre NAME VARIABLE GENRE: the genre is the command's last argument.
enter_for_genre() {
    local command=${!2-}
    local -x "$2=${command:+$command $3}"
    enter_peer "$1" "$2"
}

# published GENRE STEM: the slow peers get about 20 puzzles, as does gridrun beside them.
published() {
    local solver=("$gridrun" --plugin "$1" --jobs 1)
    work "${1^}, published" puzzles
    given_set "$2"
    enter gridrun "${solver[@]}"
    enter_for_genre experiment BENCH_PENCIL_EXPERIMENT "$1"
    [[ $1 != nonogram ]] || enter_peer pbnsolve BENCH_PBNSOLVE
    given_set "$2" $(($(puzzles_in "$2.txt") / 20))
    enter 'a sample' "${solver[@]}"
    enter_for_genre cspuz_core BENCH_CSPUZ "$1"
    enter_for_genre noqx BENCH_NOQX "$1"
    race
    rate_against gridrun experiment 2
    faster_than gridrun pbnsolve 1
    faster_than 'a sample' cspuz_core 5
    faster_than 'a sample' noqx 5
}

hard() {
    work "${1^}, hard" puzzles
    given_set "$data/pencil/$1/hard"
    enter gridrun "$gridrun" --plugin "$1" --jobs 1
    enter_for_genre experiment BENCH_PENCIL_EXPERIMENT "$1"
    race
    rate_against gridrun experiment 1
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

# are_unique GENRE COUNT
are_unique() { [[ $("$gridrun" --plugin "$1" --count --limit 2 | grep -cx 1) == "$2" ]]; }

# enter_generator GENRE COUNT OPTION...
enter_generator() {
    given /dev/null "$2" are_unique "$1" "$2"
    enter gridrun "$gridrun" --plugin "$1" --jobs 1 --generate "$2" --seed 1 "${@:3}"
}

# against_tatham GENRE BOARD LEVEL COUNT GAME PARAMETERS ITS-COUNT: the level is the one that most of
# his puzzles rate as.
against_tatham() {
    work "${1^}, generating $3 ${2/x/ × }" puzzles
    enter_generator "$1" "$4" --board "$2" --difficulty "$3"
    given /dev/null "$7" are_unique "$1" "$7"
    enter "sgt-$5 $6" "sgt-$5" --generate "$7" "$6#1"
    race 3
    rate_against gridrun "sgt-$5 $6" 2
}

generating() {
    work "${1^}, generating 10 × 10" puzzles
    enter_generator "$1" 10 --board 10x10
    race 1
    rate_at_least gridrun 0.5
}

for genre in "${genres[@]}"; do
    if [[ -d $data/pencil ]]; then
        published "$genre" "$data/pencil/$genre/published"
        if [[ $genre == nurikabe ]]; then hard_nurikabe; else hard "$genre"; fi
    fi
done
counting
if [[ -d $data/pencil ]]; then
    largest akari '100 × 100'
    largest slitherlink '60 × 60'
fi
against_tatham slitherlink 10x10 hard 100 loopy 10x10t0dh 50
against_tatham akari 14x14 medium 200 lightup 14x14b20s4d2 20
against_tatham masyu 10x10 medium 200 pearl 10x10dt 20
against_tatham skyscrapers 6x6 medium 100 towers 6du 50
against_tatham hitori 12x12 medium 300 singles 12x12dk 200
for genre in "${genres[@]}"; do
    generating "$genre"
done
