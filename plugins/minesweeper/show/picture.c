/* What the results look like, for the host to draw. */
#include "show.h"

#include <inttypes.h>
#include <math.h>

enum {
    OPEN_FILL = 0xeceff1,
    TILE_FILL = 0xb8c2cc,
    SAFE_FILL = 0x7fd492,
    DARK_INK = 0x1f2328,
    FLAG_INK = 0xd32f2f,
    SAFE_INK = 0x14632b,
};

/* From no chance of a mine to certainty. All are light enough for dark text. */
static const uint32_t heat_colours[] = {0xfff7cf, 0xfed976, 0xfdae55, 0xf98550, 0xee6055};

enum {
    HEAT_COLOURS = sizeof heat_colours / sizeof *heat_colours
};

#define CELL(...) ((gr_cell){.size = sizeof(gr_cell), __VA_ARGS__})
#define TILE_CELL CELL(.fill = TILE_FILL, .flags = GR_CELL_RAISED)
#define MINE_CELL                                                                                  \
    CELL(.fill = TILE_FILL, .ink = DARK_INK, .flags = GR_CELL_RAISED, .icon = GR_ICON_MINE)
#define FLAG_CELL                                                                                  \
    CELL(.fill = TILE_FILL, .ink = FLAG_INK, .flags = GR_CELL_RAISED, .icon = GR_ICON_FLAG)
#define SAFE_CELL                                                                                  \
    CELL(.fill = SAFE_FILL, .ink = SAFE_INK, .flags = GR_CELL_RAISED, .icon = GR_ICON_DOT)

static gr_cell number_cell(int number)
{
    static const char *const texts[] = {NULL, "1", "2", "3", "4", "5", "6", "7", "8"};
    static const uint32_t inks[] = {DARK_INK, 0x1550d0, 0x1b7f2a, 0xd32f2f, 0x1a237e,
                                    0x7b1a1a, 0x00838f, DARK_INK, 0x6e7781};

    return CELL(.fill = OPEN_FILL, .ink = inks[number], .flags = GR_CELL_BOLD,
                .text = texts[number]);
}

static void begin_board(gr_task *task, const gr_canvas *canvas, uint64_t rows, uint64_t columns,
                        const char *title, const char *caption)
{
    const gr_board board = {
        .size = sizeof board,
        .rows = rows,
        .columns = columns,
        .flags = GR_BOARD_LINES,
        .title = title,
        .caption = caption,
    };

    canvas->board(task, &board);
}

static gr_cell hint_cell(char hint)
{
    return hint == '*' ? MINE_CELL : number_cell(hint - '0');
}

static void mark_start(gr_task *task, const gr_canvas *canvas)
{
    const Field *field = &work_of(task)->input.field;
    const uint64_t row = (uint64_t)field->start.row - 1;
    const uint64_t column = (uint64_t)field->start.column - 1;
    gr_cell cell = hint_cell(work_of(task)->hints[row * (field->band.columns + 1) + column]);

    cell.fill = SAFE_FILL;
    if (!cell.text && !cell.icon) {
        cell.icon = GR_ICON_DOT;
        cell.ink = SAFE_INK;
    }
    canvas->cell(task, row, column, &cell);
    canvas->key(task, &cell, "start");
}

/* With `seen`, the cells that are covered or flagged there are drawn so. */
static void draw_hints(gr_task *task, const gr_canvas *canvas, const char *caption,
                       const uint8_t *seen)
{
    const Field *field = &work_of(task)->input.field;
    const uint64_t columns = field->band.columns;
    const uint64_t step = gr_board_step(field->rows, columns);
    char title[TEXT_ROOM];

    if (task->piece == 0) {
        (void)snprintf(title, sizeof title, "%s%" PRIu64, state_of(task)->heading, task->number);
        begin_board(task, canvas, field->rows, columns, title, caption);
    }
    for (uint64_t row = 0; row < band_answered_rows(&field->band); row++) {
        if ((field->first_row + row) % step != 0)
            continue;
        for (uint64_t column = 0; column < columns; column += step) {
            gr_cell cell = hint_cell(work_of(task)->hints[row * (columns + 1) + column]);

            if (seen && seen[row * columns + column] >= POSITION_COVERED)
                cell = seen[row * columns + column] == POSITION_FLAG ? FLAG_CELL : TILE_CELL;
            canvas->cell(task, field->first_row + row, column, &cell);
        }
    }
}

void draw_field(gr_task *task, const gr_canvas *canvas)
{
    draw_hints(task, canvas, NULL, NULL);
}

void draw_started_field(gr_task *task, const gr_canvas *canvas)
{
    draw_field(task, canvas);
    mark_start(task, canvas);
}

void draw_verdict(gr_task *task, const gr_canvas *canvas)
{
    const Verdict *verdict = &work_of(task)->verdict;
    char text[TEXT_ROOM];

    draw_hints(task, canvas, verdict_text(task, text),
               verdict->safe_left > 0 ? verdict->cells : NULL);
    mark_start(task, canvas);
}

/* The chance must be below 1. */
static uint32_t heat_colour(double chance)
{
    const double place = chance * (HEAT_COLOURS - 1);
    const int below = (int)place;
    uint32_t colour = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        const double low = heat_colours[below] >> shift & 0xff;
        const double high = heat_colours[below + 1] >> shift & 0xff;

        colour |= (uint32_t)lround(low + (high - low) * (place - below)) << shift;
    }
    return colour;
}

/* A doubtful cell never reads 0 or 100. */
static int whole_percent(double chance)
{
    return (int)lround(fmin(fmax(chance * 100, 1), 99));
}

/* The cell's label is written to `text`. */
static gr_cell covered_cell(double chance, char text[static TEXT_ROOM])
{
    if (chance == 0)
        return SAFE_CELL;
    if (chance == 1) {
        gr_cell cell = MINE_CELL;

        cell.fill = heat_colours[HEAT_COLOURS - 1];
        return cell;
    }
    (void)snprintf(text, TEXT_ROOM, "%d%%", whole_percent(chance));
    return CELL(.fill = heat_colour(chance), .ink = DARK_INK, .flags = GR_CELL_RAISED,
                .text = text);
}

static gr_cell position_cell(const Work *work, bool possible, uint64_t index,
                             char text[static TEXT_ROOM])
{
    const int shown = work->input.position.cells[index];

    if (shown < POSITION_COVERED)
        return number_cell(shown);
    if (shown == POSITION_FLAG)
        return FLAG_CELL;
    if (!possible)
        return TILE_CELL;

    gr_cell cell = covered_cell(work->move.chances[index], text);

    if (work->move.kind == MOVE_GUESS && (uint64_t)work->move.cells[0] == index)
        cell.flags |= GR_CELL_OUTLINED | GR_CELL_BOLD;
    return cell;
}

static const char *advice(const Work *work, char text[static TEXT_ROOM])
{
    const Move *move = &work->move;

    if (move->kind == MOVE_DONE)
        return "Every covered cell is a mine.";
    if (move->kind == MOVE_SAFE)
        (void)snprintf(text, TEXT_ROOM, "%" PRId32 " %s safe.", move->count,
                       move->count == 1 ? "cell is" : "cells are");
    else
        (void)snprintf(text, TEXT_ROOM, "Best guess: %" PRId32 ",%" PRId32 ", at a risk of %d%%.",
                       move->cells[0] / work->input.position.columns + 1,
                       move->cells[0] % work->input.position.columns + 1,
                       whole_percent(move->chances[move->cells[0]]));
    return text;
}

static void draw_legend(gr_task *task, const gr_canvas *canvas, MoveKind kind)
{
    if (kind == MOVE_DONE)
        return;
    if (kind == MOVE_SAFE)
        canvas->key(task, &SAFE_CELL, "safe");
    else
        canvas->key(task, &CELL(.fill = heat_colours[0], .flags = GR_CELL_OUTLINED), "best guess");
    canvas->scale(task, heat_colours, HEAT_COLOURS, "0%", "100% mine");
}

void draw_position(gr_task *task, const gr_canvas *canvas)
{
    const Work *work = work_of(task);
    const bool possible = task->status != GR_UNSOLVABLE;
    const uint64_t rows = (uint64_t)work->input.position.rows;
    const uint64_t columns = (uint64_t)work->input.position.columns;
    const uint64_t step = gr_board_step(rows, columns);
    char title[TEXT_ROOM];
    char text[TEXT_ROOM];

    (void)snprintf(title, sizeof title, "Position #%" PRIu64, task->number);
    begin_board(task, canvas, rows, columns, title,
                possible ? advice(work, text) : "This position is impossible.");
    for (uint64_t row = 0; row < rows; row += step) {
        for (uint64_t column = 0; column < columns; column += step) {
            const gr_cell cell = position_cell(work, possible, row * columns + column, text);

            canvas->cell(task, row, column, &cell);
        }
    }
    if (possible)
        draw_legend(task, canvas, work->move.kind);
}

void draw_win_rate(gr_task *task, const gr_canvas *canvas, double rate, const char *caption)
{
    enum {
        ROWS = 4,
        COLUMNS = 25
    };
    const long wins = lround(rate * ROWS * COLUMNS);

    begin_board(task, canvas, ROWS, COLUMNS, "Of every 100 games", caption);
    for (long game = 0; game < (long)ROWS * COLUMNS; game++)
        canvas->cell(task, (uint64_t)game % ROWS, (uint64_t)game / ROWS,
                     game < wins ? &SAFE_CELL : &MINE_CELL);
    canvas->key(task, &SAFE_CELL, "won");
    canvas->key(task, &MINE_CELL, "lost");
}
