/* What lasts for a run: the options as understood, and each thread's working memory. */
#ifndef MINESWEEPER_RUN_H
#define MINESWEEPER_RUN_H

#include "hints/clicks.h"
#include "hints/kernel.h"
#include "make/board.h"
#include "make/sweep.h"
#include "play/player.h"
#include "read/reader.h"

#include <gridrun/plugin.h>

enum mode {
    MODE_SOLVE, /* hints for fields, probabilities for positions */
    MODE_MOVES,
    MODE_PLAY,
    MODE_GENERATE,
};

struct play_totals {
    uint64_t games, wins, guesses;
};

/* gr_task.state */
struct run {
    /* Fixed by start. */
    enum mode mode;
    const struct hint_kernel *kernel;
    const char *heading;
    struct board board;
    enum play_rules rules;
    int effort;
    bool no_guess;

    /* For parse and plan alone. */
    struct reader reader;
    bool start_announced;

    /* For the case in pieces that is being merged and printed. */
    struct click_counter *clicks;
    struct play_totals totals;
};

/* gr_task.scratch. Each part is made when it is first needed. */
struct tools {
    const gr_task *task; /* the one being solved */
    struct odds *odds;
    struct player *player;
    struct sweep *sweep;
};

extern const gr_option run_options[];

gr_status run_start(gr_task *task);
void run_finish(gr_task *task);

void *tools_new(gr_task *task);
void tools_free(void *memory);

/* For solve. NULL means that memory ran out, which has been reported. */
struct odds *tools_odds(gr_task *task);
struct player *tools_player(gr_task *task);
struct sweep *tools_sweep(gr_task *task);

#endif
