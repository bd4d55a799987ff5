#!/usr/bin/env bash
# What a stranger's genre can replace, and what the host makes of a faulty one.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

plugin=own-way
answers "its own reader, beside the host's" 'square 3\n2 2\n' '27\n4' --count
ends 'its own solver' 0 "the plugin's own solver"
answers 'its own option and printer' 'square 2\n' 'Answer:\nx x\nx x' --shaded 2
answers 'which also prints puzzles' 'square 2\n' 'Puzzle:\n2 2' --layout plain
answers "an option's name is the plugin's if it wants it" '1 1\n' 'Answer:\nx' --forced --count=no
given '1 2\n' --forced --count
expect_stdout 'so it goes with any mode' 2
refuses 'prepare can refuse a puzzle' '1 7\n' 'input:1:1: error: seven is unlucky'
refuses "the limit holds for the plugin's reader" 'square 201\n' 'the limit is 200'
given '1 1\n' --format pretty
expect_stdout_has 'its own drawing' 'Drawn by the plugin'
given '1 1\n' --layout link
ends 'a genre need have no address' 2 'has no address'

plugin=shikaku
answers 'regions are numbered' '2 3\n2 - -\n- - 4\n' '1 2 2\n1 2 2'
answers 'and unknown where a border is' '2 4\n2 - 2 -\n- 2 - 2\n' '? ? ? ?\n? ? ? ?' --forced
printf '1 2 3\n1 2 3\n' >marks
given '2 3\n2 - -\n- - 4\n' --hint --from marks
expect_stdout_has 'a wrong border is found' 'is wrong'

cat >givens.c <<'END'
#include <gridrun/ext/rules.h>
static void rules(gr_model *model)
{
    for (gr_clue room = {0}; gr_next_room(model, &room);)
        gr_all_different(model, room.cells);
    for (gr_clue clue = {0}; gr_next_clue(model, &clue);)
        gr_clause(model, GR_LIST(gr_is(model, clue.cell, clue.value)));
}
static const gr_genre genre = {.size = sizeof genre, .flags = GR_ROOMS, .rules = rules};
const gr_plugin gridrun_plugin = {GR_GENRE(genre), .name = "givens"};
END
compile -shared -fPIC -I"$abs_top_srcdir/include" -o givens.so givens.c
printf '1 2\n2 -\n1 1\n' >input
run "$GRIDRUN" --plugin ./givens.so --hint input
expect_stdout "a given is not its room's number" 'r1c2 must be 1, because of the room at r1c1.'

while IFS='@' read -r genre descriptor message; do
    cat >faulty.c <<END
#include <gridrun/ext/rules.h>
void rules(gr_model *model) {}
static const gr_genre genre = {.size = sizeof genre, $genre};
const gr_plugin gridrun_plugin = {GR_GENRE(genre), .name = "faulty", $descriptor};
END
    compile -shared -fPIC -I"$abs_top_srcdir/include" -o faulty.so faulty.c
    run "$GRIDRUN" --plugin ./faulty.so input
    ends "$message" 3 "$message"
done <<'END'
.letters = "-x"@@its genre has no `rules`
.rules = rules, .cells = 77@@that this gridrun does not know
.rules = rules, .letters = "-?"@@which mean something else
.rules = rules@.data_size = 8@leaves `start` and `data_size` to the host
END

tap_done
