/* A mode is one thing that the user can ask for. To add one, write a file in this folder that
 * defines its Mode, declare that here, and list it in `modes[]` in options.c. */
#ifndef MINESWEEPER_MODES_MODE_H
#define MINESWEEPER_MODES_MODE_H

#include "../show/show.h"

struct Mode {
    const char *asked_by[3]; /* any of these options; with none, it is a default */
    const char *accepts[5];  /* the other options that go only with certain modes */
    CaseKind reads;
    const char *refusal;     /* for a case of another kind */
    bool needs_whole_fields; /* and not their pieces */
    bool blank_lines;        /* between its answers */

    /* The slots of the same names. `start`, `plan` and `merge` may be NULL. */
    gr_status (*start)(gr_task *task);
    uint64_t (*plan)(gr_task *task, uint64_t first);
    gr_status (*solve)(gr_task *task);
    gr_status (*merge)(gr_task *task);
    void (*print)(gr_task *task);
    void (*describe)(gr_task *task, const gr_record *record);
    void (*draw)(gr_task *task, const gr_canvas *canvas);
    const char *columns[12];
};

extern const Mode mode_hints, mode_chances, mode_moves, mode_play, mode_generate, mode_no_guess,
    mode_convert;

static inline const Mode *mode_of(const gr_task *task)
{
    return state_of(task)->mode_for[work_of(task)->input.kind];
}

/* For a mode's start. The first fills the state's board from --board and --start; the second fails
 * if that board has more than `most` mines. */
gr_status options_read_board(gr_task *task, int most_cells);
gr_status options_check_mines(gr_task *task, int32_t most);

/* Makes --start, if it is given, the field's start. Fails if the start lies outside. */
gr_status options_place_start(gr_task *task, Field *field);

/* Fails with a message of this `kind` unless --layout can hold `count` fields of that size. */
gr_status options_check_layout(gr_task *task, int32_t kind, uint64_t count, uint64_t rows,
                               uint64_t columns);

#endif
