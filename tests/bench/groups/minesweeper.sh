# The hints of minesweeper fields.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

section 'Minesweeper hints'

# given_fields ROWS COLUMNS COUNT
given_fields() {
    "$tools/grid-tool" fields mines "$@" >"$scratch/fields"
    "$oracles/minesweeper-tool" <"$scratch/fields" >"$scratch/hints"
    given_bytes "$scratch/fields" cmp "$scratch/hints"
}

against_copying() {
    enter_with_release gridrun "$gridrun" --plugin minesweeper --jobs 1 {}
    enter 'plain loops' "$oracles/minesweeper-tool"
    given_bytes "$scratch/fields" true
    enter "\`tr . 0\`" tr . 0
    enter "\`cat\`" cat
    race 10
    faster_than gridrun "\`tr . 0\`" 1
    faster_than gridrun "\`cat\`"
    faster_than gridrun 'plain loops'
    against_release gridrun
}

work 'Minesweeper, 6,000 fields of 100 × 100' MB
given_fields 100 100 6000
against_copying

work 'Minesweeper, one field of 8000 × 8000' MB
given_fields 8000 8000 1
against_copying

work "$title" MB
given_bytes "$scratch/fields" cmp "$scratch/hints"
race_threads 1.4 "$gridrun" --plugin minesweeper {}
