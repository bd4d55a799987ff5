#!/usr/bin/env bash
# The formats of Simon Tatham's puzzles, as every plugin gets them.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

id=7x5b20s4:a2cBd1j0bBk
game='7 by 5 (b20s4) a2cBd1j0bBk'
site=https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js
bad='Invalid input.'

for form in "$id" "Game ID: $id" "ID:$id" "17,$id" "\"$id\"" "$site/samegame.html#$id" \
    "Try this one: <$site/samegame.html#$id>." $'Puzzle 1\n'"  $id # easy"; do
    reads "${form//$'\n'/ }" "$form" "$game"
done
reads 'one number for the size' 4dh:2/1/3//,a2b '4 by 4 (dh) 2/1/3//,a2b'
reads 'several on a line' "$id $id,$id; $site/samegame.html#$id" "$(yes "$game" | head -n 4)"
reads 'times and names are no IDs' $'Sudoku 3x3#12\n12:30\n12:30:45\n1:2.5' $'line 12:30\nline 12:30:45\nline 1:2.5'
says 'text after an ID' "$id 5 5" 0 "$game" 'input:1:22: warning: what follows'
for seed in '7x7#123' '7#893601541163166' 'Seed: 7x7#893601541163166' "$site/samegame.html#7x7%23123"; do
    says "$seed is refused" "$seed"$'\n'"$id" 1 "$bad"$'\n'"$game" 'random seed'
done
says 'a link to another game' "$site/net.html#$id $id" 1 "$bad"$'\n'"$game" 'a game of net, but samegame'

# save STATEPOS RECORD...: each record is KEY=VALUE.
save() {
    local record
    for record in "SAVEFILE=Simon Tatham's Portable Puzzle Collection" VERSION=1 'GAME=Same Game' \
        PARAMS=9x9 "CPARAMS=${id%:*}" SEED=123456789012345 "DESC=${id#*:}" NSTATES=$# "STATEPOS=$1" "${@:2}"; do
        value=${record#*=}
        printf '%-8s:%d:%s\n' "${record%%=*}" ${#value} "$value"
    done
}
reads 'a save file' "$(save 1)" "$game"
reads 'two, with moves' "$(save 3 MOVE=L1,1 MOVE=L2,2 && save 1)" "$game L1,1 L2,2"$'\n'"$game"
reads 'moves that were undone' "$(save 2 MOVE=L1,1 MOVE=L2,2)" "$game L1,1"
reads 'a restart' "$(save 4 MOVE=L1,1 "RESTART=${id#*:}" MOVE=L2,2)" "$game L2,2"
says 'a save file that is cut off' "$(save 2 MOVE=L1,1 | head -n 9 && save 1)" 1 "$bad"$'\n'"$game" 'input:10:1:' 'cut off'
says 'a damaged record' "$(save 1 | sed '/^DESC/s/.$//' && echo "$id")" 1 "$bad"$'\n'"$game" 'input:7:1:' damaged
says 'no description' "$(save 1 | sed /^DESC/d)" 1 "$bad" 'lacks'
says "another game's" "$(save 1 | sed 's/9:Same Game/5:Pearl/')" 1 "$bad" 'input:3:12: error: this is a game of Pearl'

recognised 'a link is recognised' "$site/samegame.html#$id"
recognised 'and a save file' "$(save 1)"

tap_done
