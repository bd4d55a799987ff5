/* The plugin's options, and what they ask of a run. */
#ifndef SUDOKU_SETTINGS_H
#define SUDOKU_SETTINGS_H

#include "grid/rules.h"
#include "make/make.h"

#include <gridrun/plugin.h>

enum mode {
    MODE_SOLVE,
    MODE_COUNT,
    MODE_ALL,
    MODE_RATE,
    MODE_EXPLAIN,
    MODE_HINT,
    MODE_MINIMIZE,
    MODE_CANONICAL,
    MODE_GENERATE,
};

enum layout {
    LAYOUT_LINE,
    LAYOUT_GRID,
    LAYOUT_AS_GIVEN
};

struct settings {
    enum mode mode;
    enum layout layout;
    struct rules box; /* zeros if the input decides */
    bool diagonal;
    bool first;
    uint64_t limit;

    sudoku_symmetry symmetry;
    bool wants_rating;
    int lowest_rating, highest_rating; /* in tenths */
};

extern const gr_option settings_options[];

/* Reads the options, and reports those that make no sense together. */
gr_status settings_read(gr_task *task, struct settings *settings);

/* The rules of the puzzles that --generate makes. */
struct rules settings_generated_rules(const struct settings *settings);

#endif
