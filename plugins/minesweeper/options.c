/* The options, and the mode and the state that they make. */
#include "modes/mode.h"
#include "read/lines.h"

#include <inttypes.h>
#include <stdlib.h>

_Static_assert(PLAYER_EFFORT_DEFAULT == 2, "the table below spells out the default effort");

const gr_option options[] = {
    {"lang", GR_OPTION_CHOICE, "vi|en", "Language of the heading above each field", "vi", 0, 0},
    {"moves", GR_OPTION_FLAG, NULL, "Print the safe cells of each position, or else the best guess",
     NULL, 0, 0},
    {"play", GR_OPTION_TRIALS, "N", "Play N random games and print the rate of wins", NULL, 1,
     1e15},
    {"effort", GR_OPTION_INTEGER, "LEVEL", "How long the player thinks about a guess", "2",
     PLAYER_EFFORT_MIN, PLAYER_EFFORT_MAX},
    {"board", GR_OPTION_TEXT, "beginner|intermediate|expert|ROWSxCOLUMNS/MINES",
     "Board to play or generate", "expert", 0, 0},
    {"rules", GR_OPTION_CHOICE, "classic|zero", "Make the first click safe, or an opening",
     "classic", 0, 0},
    {"start", GR_OPTION_TEXT, "ROW,COL", "First click on a field; the middle cell if not given",
     NULL, 0, 0},
    {"no-guess", GR_OPTION_FLAG, NULL,
     "Generate fields that need no guess, or say whether those read need one", NULL, 0, 0},
    {"layout", GR_OPTION_CHOICE, "plain|id|mbf",
     "Write fields as rows, as game IDs of Tatham's Mines, or as a binary .mbf", "plain", 0, 0},
    {0},
};

/* The first row that is asked for is the run's mode. */
static const Mode *const modes[] = {
    &mode_generate, &mode_play,  &mode_moves,   &mode_convert,
    &mode_no_guess, &mode_hints, &mode_chances, NULL,
};

/* --generate is the host's option, and does not count together with --judge. */
static bool is_given(gr_task *task, const char *name)
{
    return strcmp(name, "generate") == 0 ? task->run->generate > 0
                                         : gr_option_value(task, name)->given;
}

static const char *first_given(gr_task *task, const char *const *names)
{
    while (*names && !is_given(task, *names))
        names++;
    return *names;
}

static bool is_listed(const char *name, const char *const *names)
{
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names != NULL;
}

/* Fails if one of `names` is given but means nothing to `mode`. */
static gr_status check_options(gr_task *task, const Mode *mode, const char *const *names)
{
    const char *asked_by = first_given(task, mode->asked_by);

    for (; *names; names++) {
        if (!is_given(task, *names) || is_listed(*names, mode->asked_by) ||
            is_listed(*names, mode->accepts))
            continue;
        if (asked_by)
            return gr_report(task, GR_BAD_USAGE, NULL, "--%s does not go with --%s", *names,
                             asked_by);
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--%s needs --play N, or --generate N without --judge", *names);
    }
    return GR_OK;
}

static gr_status choose_mode(gr_task *task, State *state)
{
    const Mode *const *row = modes;

    while ((*row)->asked_by[0] && !first_given(task, (*row)->asked_by))
        row++;
    state->mode = *row;
    for (row = modes; *row; row++) {
        if (check_options(task, state->mode, (*row)->asked_by) != GR_OK ||
            check_options(task, state->mode, (*row)->accepts) != GR_OK)
            return GR_ERROR;
        if (*row == state->mode || (!(*row)->asked_by[0] && !state->mode->asked_by[0]))
            state->mode_for[(*row)->reads] = *row;
    }
    return GR_OK;
}

static const char *spell_out_board(const char *name)
{
    if (strcmp(name, "beginner") == 0)
        return "9x9/10";
    if (strcmp(name, "intermediate") == 0)
        return "16x16/40";
    return strcmp(name, "expert") == 0 ? "16x30/99" : name;
}

static gr_status read_start(gr_task *task, Cell *cell)
{
    const gr_value *option = gr_option_value(task, "start");
    int64_t numbers[2] = {0};

    if (option->given && (!line_split_numbers(gr_text_of(option->text), ",", numbers) ||
                          numbers[0] < 1 || numbers[1] < 1))
        return gr_report(task, GR_BAD_USAGE, NULL, "--start is ROW,COL, from 1,1, not '%s'",
                         option->text);
    *cell = (Cell){(int32_t)numbers[0], (int32_t)numbers[1]};
    return GR_OK;
}

static gr_status check_start(gr_task *task, int32_t kind, Cell cell, int64_t rows, int64_t columns)
{
    if (cell.row <= rows && cell.column <= columns)
        return GR_OK;
    return gr_report(task, kind, NULL,
                     "%s %" PRId32 ",%" PRId32
                     " lies outside the board, which goes from 1,1 to %" PRId64 ",%" PRId64,
                     state_of(task)->start.row > 0 ? "--start" : "the first click", cell.row,
                     cell.column, rows, columns);
}

gr_status options_place_start(gr_task *task, Field *field)
{
    const State *state = task->state;

    if (state->start.row > 0)
        field->start = state->start;
    return check_start(task, GR_BAD_INPUT, field->start, (int64_t)field->rows,
                       (int64_t)field->band.columns);
}

gr_status options_check_layout(gr_task *task, int32_t kind, uint64_t count, uint64_t rows,
                               uint64_t columns)
{
    if (state_of(task)->layout != LAYOUT_MBF ||
        (count == 1 && rows <= UINT8_MAX && columns <= UINT8_MAX))
        return GR_OK;
    return gr_report(task, kind, NULL,
                     "an .mbf file holds one field, of at most 255 rows and 255 columns");
}

gr_status options_read_board(gr_task *task, int most_cells)
{
    State *state = task->state;
    const char *name = gr_option_value(task, "board")->text;
    int64_t numbers[3] = {0};

    if (!line_split_numbers(gr_text_of(spell_out_board(name)), "x/", numbers) || numbers[0] == 0 ||
        numbers[1] == 0)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--board is beginner, intermediate, expert or ROWSxCOLUMNS/MINES such as "
                         "16x30/99, not '%s'",
                         name);
    if (numbers[0] * numbers[1] > most_cells || numbers[1] > FIELD_MOST_COLUMNS)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--board %s is past the limit of %d cells and %d columns", name,
                         most_cells, FIELD_MOST_COLUMNS);
    state->board = (Board){
        .rows = (int32_t)numbers[0],
        .columns = (int32_t)numbers[1],
        .mines = (int32_t)numbers[2],
        .start_row = state->start.row > 0 ? state->start.row - 1 : (int32_t)(numbers[0] - 1) / 2,
        .start_column =
            state->start.row > 0 ? state->start.column - 1 : (int32_t)(numbers[1] - 1) / 2,
    };
    return check_start(task, GR_BAD_USAGE, state->start, numbers[0], numbers[1]);
}

gr_status options_check_mines(gr_task *task, int32_t most)
{
    const State *state = task->state;

    if (state->board.mines <= most)
        return GR_OK;
    return gr_error(task, NULL,
                    "the board %s has too many mines: at most %" PRId32 " leave room for %s",
                    gr_option_value(task, "board")->text, most,
                    state->rules == PLAY_ZERO ? "an opening" : "a safe first click");
}

gr_status start(gr_task *task)
{
    static const char *const headings[] = {"Bãi mìn #", "Field #"};
    State *state = gr_alloc(task, 1, sizeof *state);

    if (!state)
        return GR_ERROR;
    state->kernel = state->reader.kernel = GR_SIMD_CHOOSE(task->run->simd, hint_kernel);
    state->heading = headings[gr_option_value(task, "lang")->integer];
    state->rules = gr_option_value(task, "rules")->integer ? PLAY_ZERO : PLAY_CLASSIC;
    state->effort = (int)gr_option_value(task, "effort")->integer;
    state->no_guess = gr_option_value(task, "no-guess")->integer;
    state->layout = gr_option_value(task, "layout")->integer;
    task->state = state;
    if (choose_mode(task, state) != GR_OK || read_start(task, &state->start) != GR_OK)
        return GR_ERROR;
    state->reader.keeps_fields_whole = state->mode->needs_whole_fields;
    return state->mode->start ? state->mode->start(task) : GR_OK;
}

void finish(gr_task *task)
{
    State *state = task->state;

    free(state->reader.last_rows);
    free(state->clicks);
}
