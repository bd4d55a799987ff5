# Generating pencil puzzles.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

section 'Pencil puzzles, generating'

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

against_tatham slitherlink 10x10 hard 100 loopy 10x10t0dh 50
against_tatham akari 14x14 medium 200 lightup 14x14b20s4d2 20
against_tatham masyu 10x10 medium 200 pearl 10x10dt 20
against_tatham skyscrapers 6x6 medium 100 towers 6du 50
against_tatham hitori 12x12 medium 300 singles 12x12dk 200
for genre in "${genres[@]}"; do
    generating "$genre"
done
