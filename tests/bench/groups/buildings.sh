# Buildings, from the exercise's text.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

section 'Buildings, from text'

# against_counting PATTERN LEAST-RATIO
against_counting() {
    "$tools/grid-tool" heights "$1" 4000 4000 >"$scratch/heights"
    "$oracles/buildings-tool" <"$scratch/heights" >"$scratch/answer"
    given_bytes "$scratch/heights" cmp "$scratch/answer"
    enter_with_release gridrun "$gridrun" --plugin buildings --jobs 1 {}
    enter "\`scanf\` and a flood fill" "$oracles/buildings-tool"
    given_bytes "$scratch/heights" grep -x $((2 + 4000 * 4000))
    enter "\`wc -w\`" wc -w
    race 10
    faster_than gridrun "\`wc -w\`" "$2"
    faster_than gridrun "\`scanf\` and a flood fill"
    against_release gridrun
}

work 'Buildings, noise of 4000 × 4000' MB
against_counting noise 1

work 'Buildings, a city of 4000 × 4000' MB
against_counting city 2

work "$title" MB
given_bytes "$scratch/heights" cmp "$scratch/answer"
race_threads 1.4 "$gridrun" --plugin buildings {}
