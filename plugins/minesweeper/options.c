/* The options, and what they ask of a run. */
#include "run.h"

#include "hints/band.h"
#include "play/game.h"
#include "read/text.h"

#include <inttypes.h>
#include <stdlib.h>

/* A field that is only dealt needs a byte for each cell, and so may be larger than a position. */
enum {
    MOST_DEALT_CELLS = 100000000
};

_Static_assert(PLAYER_EFFORT_DEFAULT == 2, "the table below spells out the default effort");

const gr_option run_options[] = {
    {"lang", GR_OPTION_CHOICE, "vi|en", "Language of the heading above each field", "vi", 0, 0},
    {"moves", GR_OPTION_FLAG, NULL, "Print the safe cells of each position, or else the best guess",
     NULL, 0, 0},
    {"play", GR_OPTION_TRIALS, "N", "Play N random games and print the rate of wins", NULL, 1,
     1e15},
    {"effort", GR_OPTION_INTEGER, "LEVEL", "How long the player thinks about a guess", "2",
     PLAYER_EFFORT_MIN, PLAYER_EFFORT_MAX},
    {"board", GR_OPTION_TEXT, "BOARD",
     "Board to play or generate: beginner, intermediate, expert or ROWSxCOLUMNS/MINES", "expert", 0,
     0},
    {"rules", GR_OPTION_CHOICE, "classic|zero", "Make the first click safe, or an opening",
     "classic", 0, 0},
    {"start", GR_OPTION_TEXT, "ROW,COL",
     "Safe cell of generated fields; the middle one if not given", NULL, 0, 0},
    {"no-guess", GR_OPTION_FLAG, NULL, "Generate fields that logic alone can finish from the start",
     NULL, 0, 0},
    {0},
};

static bool is_given(gr_task *task, const char *name)
{
    return gr_option_value(task, name)->given;
}

static gr_status choose_mode(gr_task *task, struct run *run)
{
    const bool moves = gr_option_value(task, "moves")->integer;
    const bool play = is_given(task, "play");
    const bool generate = task->run->generate > 0;

    if (moves + play + generate > 1)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "give only one of --moves, --play and --generate");
    if (!play && !generate && is_given(task, "board"))
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--board needs --play N, or --generate N without --judge");
    if (!generate && is_given(task, "start"))
        return gr_report(task, GR_BAD_USAGE, NULL, "--start needs --generate N, without --judge");
    if (!generate && run->no_guess)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--no-guess needs --generate N, without --judge");
    run->mode = moves ? MODE_MOVES : play ? MODE_PLAY : generate ? MODE_GENERATE : MODE_SOLVE;
    return GR_OK;
}

/* Whether `text` is nothing but numbers with `separators` between them, one each. */
static bool split_numbers(const char *text, const char *separators, int64_t *numbers)
{
    gr_text rest = {text, strlen(text)};

    while (text_take_number(&rest, numbers++)) {
        if (*separators == '\0')
            return rest.length == 0;
        if (!text_take(&rest, *separators++))
            break;
    }
    return false;
}

static const char *spell_out_board(const char *name)
{
    if (strcmp(name, "beginner") == 0)
        return "9x9/10";
    if (strcmp(name, "intermediate") == 0)
        return "16x16/40";
    return strcmp(name, "expert") == 0 ? "16x30/99" : name;
}

static gr_status choose_board(gr_task *task, struct run *run)
{
    const char *name = gr_option_value(task, "board")->text;
    const int most_cells =
        run->mode == MODE_PLAY || run->no_guess ? POSITION_MAX_CELLS : MOST_DEALT_CELLS;
    int64_t numbers[3] = {0};

    if (!split_numbers(spell_out_board(name), "x/", numbers) || numbers[0] == 0 || numbers[1] == 0)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--board is beginner, intermediate, expert or ROWSxCOLUMNS/MINES such as "
                         "16x30/99, not '%s'",
                         name);
    if (numbers[0] * numbers[1] > most_cells || numbers[1] > FIELD_MOST_COLUMNS)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--board %s is past the limit of %d cells and %d columns", name,
                         most_cells, FIELD_MOST_COLUMNS);
    run->board = (struct board){
        .rows = (int32_t)numbers[0],
        .columns = (int32_t)numbers[1],
        .mines = (int32_t)numbers[2],
        .start_row = (int32_t)(numbers[0] - 1) / 2,
        .start_column = (int32_t)(numbers[1] - 1) / 2,
    };
    return GR_OK;
}

static gr_status choose_start(gr_task *task, struct board *board)
{
    const gr_value *start = gr_option_value(task, "start");
    int64_t numbers[2] = {0};

    if (!start->given)
        return GR_OK;
    if (!split_numbers(start->text, ",", numbers) || numbers[0] < 1 || numbers[0] > board->rows ||
        numbers[1] < 1 || numbers[1] > board->columns)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--start is ROW,COL, from 1,1 to %" PRId32 ",%" PRId32 ", not '%s'",
                         board->rows, board->columns, start->text);
    board->start_row = (int32_t)numbers[0] - 1;
    board->start_column = (int32_t)numbers[1] - 1;
    return GR_OK;
}

static gr_status check_room(gr_task *task, const struct run *run)
{
    const struct board *board = &run->board;
    const bool opening = run->rules == PLAY_ZERO;
    const int32_t most = run->mode == MODE_PLAY
                             ? game_most_mines(board->rows, board->columns, run->rules)
                             : board_most_mines(board, opening);

    if (board->mines <= most)
        return GR_OK;
    return gr_error(
        task, NULL, "the board %s has too many mines: at most %" PRId32 " leave room for %s",
        gr_option_value(task, "board")->text, most, opening ? "an opening" : "a safe first click");
}

gr_status run_start(gr_task *task)
{
    static const char *const headings[] = {"Bãi mìn #", "Field #"};
    struct run *run = gr_alloc(task, 1, sizeof *run);

    if (!run)
        return GR_ERROR;
    run->kernel = hint_kernel_for(task->run->simd);
    run->heading = headings[gr_option_value(task, "lang")->integer];
    run->rules = gr_option_value(task, "rules")->integer ? PLAY_ZERO : PLAY_CLASSIC;
    run->effort = (int)gr_option_value(task, "effort")->integer;
    run->no_guess = gr_option_value(task, "no-guess")->integer;
    task->state = run;

    if (choose_mode(task, run) != GR_OK)
        return GR_ERROR;
    if (run->mode == MODE_SOLVE || run->mode == MODE_MOVES)
        return GR_OK;
    if (choose_board(task, run) != GR_OK || choose_start(task, &run->board) != GR_OK)
        return GR_ERROR;
    return check_room(task, run);
}

void run_finish(gr_task *task)
{
    struct run *run = task->state;

    free(run->reader.last_rows);
    free(run->clicks);
}
