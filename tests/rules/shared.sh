#!/usr/bin/env bash
# Published puzzles give their published answers, in every form. The benchmark has the hard ones.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

data=${SHARED-}/data/pencil
[[ -d $data ]] || skip_all 'no shared data'

# solves NAME ANSWERS ARGUMENT...: with no warning.
solves() {
    run "$GRIDRUN" "${@:3}"
    check "$1" diff "$2" <(cat "$stdout" "$stderr")
}

for genre in "${genres[@]}"; do
    folder=$data/$genre
    solves "$genre: published" "$folder/published.out" --plugin "$genre" "$folder/published.txt"
    solves "$genre: addresses, with no --plugin" "$folder/links.out" "$folder/links.txt"
    if [[ -f $folder/tatham.txt ]]; then
        solves "$genre: game IDs" "$folder/tatham.out" --plugin "$genre" "$folder/tatham.txt"
    fi
    "$GRIDRUN" --plugin "$genre" --layout link "$folder/published.txt" >links
    solves "$genre: addresses survive a round trip" links --layout link \
        <("$GRIDRUN" --layout plain links | "$GRIDRUN" --plugin "$genre" --layout link)
done

for genre in kakuro nonogram skyscrapers starbattle; do
    check "$genre: addresses are spelt as pzprjs spelt them" diff <(sed 's,/$,,' "$data/$genre/links.txt") \
        <("$GRIDRUN" --layout link "$data/$genre/links.txt" | sed 's,/$,,')
done

for file in "$data"/nonogram/non/*.non; do
    expect_equal "${file##*/} gives its goal" "$("$GRIDRUN" "$file" | tr -d ' \n' | tr x- 10)" \
        "$(grep '^goal' "$file" | tr -dc 01)"
done

tap_done
