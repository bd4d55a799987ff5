/* What the slots of this plugin share. Data goes one way: parse.c reads a case into a Work, the
 * run's Mode solves it, and the functions of print.c and show/ write it. */
#ifndef MINESWEEPER_STATE_H
#define MINESWEEPER_STATE_H

#include "generate/board.h"
#include "generate/sweep.h"
#include "hints/clicks.h"
#include "play/player.h"
#include "read/reader.h"

#include <gridrun/ext/describe.h>
#include <gridrun/ext/draw.h>

typedef struct Mode Mode;

typedef struct Games {
    uint64_t first; /* the number of the first, from which its mines are drawn */
    uint64_t count, wins, guesses;
} Games;

/* How far logic goes on a field. */
typedef struct Verdict {
    int32_t mines;
    int32_t safe_left; /* the safe cells that stay covered */
    bool starts_on_mine;
    uint8_t *cells; /* if there are any such, the position in which a guess is needed */
} Verdict;

/* gr_task.state */
typedef struct State {
    /* These are fixed by start. Without an option that asks for a mode, a file may mix fields and
     * positions, so the mode depends on the kind of case; NULL refuses that kind. */
    const Mode *mode, *mode_for[CASE_KINDS];
    const HintKernel *kernel;
    const char *heading;
    Board board;
    Cell start; /* if it is given */
    enum {
        LAYOUT_PLAIN,
        LAYOUT_ID,
        LAYOUT_MBF
    } layout;
    PlayRules rules;
    int effort;
    bool no_guess;

    /* Only parse and plan use these. */
    Reader reader;
    bool start_announced;

    /* These add up the pieces of the case that is being merged and printed. */
    ClickCounter *clicks;
    Games games;
} State;

/* gr_task.scratch. Each part is made when it is first needed. */
typedef struct Scratch {
    const gr_task *task; /* the one being solved */
    Odds *odds;
    Player *player;
    Sweep *sweep;
} Scratch;

/* gr_task.data */
typedef struct Work {
    Case input;
    const char *hints; /* of a field */
    union {
        Verdict verdict;
        Move move; /* of a position; it may hold only the chances */
        Games games;
    };
} Work;

static inline const State *state_of(const gr_task *task)
{
    return task->state;
}

static inline Work *work_of(const gr_task *task)
{
    return task->data;
}

/* options.c */
extern const gr_option options[];
gr_status start(gr_task *task);
void finish(gr_task *task);

/* parse.c */
gr_status parse(gr_task *task);
gr_status recover(gr_task *task);

/* solve.c. A part of the scratch is NULL if memory ran out, which has then been reported. */
uint64_t plan(gr_task *task, uint64_t first);
gr_status solve(gr_task *task);
gr_status merge(gr_task *task);
gr_status solve_hints(gr_task *task);
gr_status report_odds_status(gr_task *task, OddsStatus status);
void *new_scratch(gr_task *task);
void free_scratch(void *memory);
Odds *scratch_odds(gr_task *task);
Player *scratch_player(gr_task *task);
Sweep *scratch_sweep(gr_task *task, int32_t rows, int32_t columns);

/* print.c */
void print(gr_task *task);
void print_hints(gr_task *task);
const char *const *csv_columns(gr_task *task);
void describe(gr_task *task, const gr_record *record);
void draw(gr_task *task, const gr_canvas *canvas);

#endif
