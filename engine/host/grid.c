#include "grid.h"

#include "run.h"
#include "scan.h"

#include "engine/base/words.h"

#include <gridrun/scan.h>
#include <inttypes.h>
#include <limits.h>

#define IS_OR_ARE(count) ((count) == 1 ? "is" : "are")

typedef enum Role {
    ROLE_STRAY,
    ROLE_SYMBOL,
    ROLE_SEPARATOR,
    ROLE_STROKE /* of a line that is drawn between rows */
} Role;

typedef struct Grid {
    Task *task;
    Reader *reader;
    uint64_t rows, columns;
    const char *symbols;
    guchar roles[UCHAR_MAX + 1];
    Buffer cells;
} Grid;

/* What a line holds. */
typedef struct Row {
    uint64_t cells;
    const char *stray, *surplus; /* the first of each, or NULL */
    bool is_filler;
} Row;

static void assign_roles(Grid *grid, const char *characters, Role role)
{
    for (; *characters; characters++)
        grid->roles[(guchar)*characters] = (guchar)role;
}

static Row take_cells(Grid *grid, gr_text line)
{
    Row row = {.is_filler = true};
    char *cells = buffer_reserve(&grid->cells, line.length);
    for (const char *at = line.bytes; cells && at < line.bytes + line.length; at++) {
        const Role role = grid->roles[(guchar)*at];
        row.is_filler = row.is_filler && role >= ROLE_SEPARATOR;
        if (role == ROLE_SYMBOL) {
            if (row.cells == grid->columns)
                row.surplus = at;
            cells[row.cells++] = *at;
        } else if (role != ROLE_SEPARATOR && !row.stray) {
            row.stray = at;
        }
    }
    return row;
}

static void report_row(const Grid *grid, gr_text line, Row row)
{
    if (row.stray)
        task_report(grid->task, SEVERITY_ERROR, row.stray, "'%.*s' is none of the symbols '%s'",
                    (int)(g_utf8_next_char(row.stray) - row.stray), row.stray, grid->symbols);
    else
        task_report(grid->task, SEVERITY_ERROR,
                    row.surplus ? row.surplus : line.bytes + line.length,
                    "%" PRIu64 " cell%s where %" PRIu64 " %s expected", row.cells,
                    PLURAL(row.cells), grid->columns, IS_OR_ARE(grid->columns));
}

#define MISSING_ROWS(grid, found)                                                                  \
    "%" PRIu64 " row%s where %" PRIu64 " %s expected", found, PLURAL(found), (grid)->rows,         \
        IS_OR_ARE((grid)->rows)

/* False if the grid ends before this row. After a bad row it goes on only to find the next case. */
static bool read_row(Grid *grid, uint64_t index)
{
    Task *task = grid->task;
    gr_text line;
    Row row;
    do {
        if (!scan_to_content(task, grid->reader)) {
            scan_end(task, grid->reader, "the input ends after " MISSING_ROWS(grid, index));
            return false;
        }
        line = scan_rest_of_line(grid->reader);
        row = take_cells(grid, line);
        if (!row.cells && !row.is_filler && index && line.length != grid->columns) {
            if (task->shared.status == GR_OK)
                task_report(task, SEVERITY_ERROR, line.bytes, MISSING_ROWS(grid, index));
            return false;
        }
        grid->reader->at += line.length + strcspn(line.bytes + line.length, "\n") + 1;
    } while (row.is_filler && !grid->cells.failed);

    scan_note(task, line.bytes);
    if (row.stray || row.cells != grid->columns) {
        if (task->shared.status == GR_OK)
            report_row(grid, line, row);
        return task->run->keep_going || task->run->strict;
    }
    grid->cells.length += row.cells;
    return true;
}

/* The reader for a grid, or NULL. A failure before the grid leaves all of it unread. */
static Reader *begin_grid(Task *task)
{
    Reader *reader = scan_reader(task);
    if (task->reading)
        task->run->rows_left = !reader;
    return reader;
}

/* Moves what was read to the task's memory, if all went well. */
static void *end_grid(Task *task, Buffer *cells, bool complete)
{
    void *kept = NULL;
    if (cells->failed)
        task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
    else if (complete && task->shared.status == GR_OK)
        kept = gr_alloc_raw(&task->shared, cells->length, 1);
    if (kept && cells->length)
        memcpy(kept, cells->bytes, cells->length);
    buffer_clear(cells);
    return kept;
}

/* A grid that starts its case may have a title, but a row of letters is none. */
static void skip_titles_before(Grid *grid)
{
    Task *task = grid->task;
    if (!task->first_read && !task->shared.piece && scan_to_content(task, grid->reader) &&
        take_cells(grid, scan_rest_of_line(grid->reader)).cells * 2 <= grid->columns)
        scan_titles(&task->shared);
}

char *grid_read_symbols(gr_task *shared, uint64_t rows, uint64_t columns, const char *symbols)
{
    Task *task = task_of(shared);
    Grid grid = {.task = task,
                 .reader = begin_grid(task),
                 .rows = rows,
                 .columns = columns,
                 .symbols = symbols};
    if (!grid.reader)
        return NULL;
    if (strchr(symbols, '#') && task->run->reading.comments) {
        task_fail(task, GRIDRUN_PLUGIN_FAILED,
                  "the plugin reads '#' as a symbol, so its flags must include GR_HASH_IS_DATA");
        return NULL;
    }
    if (!task->run->strict) {
        assign_roles(&grid, GR_SEPARATORS, ROLE_SEPARATOR);
        assign_roles(&grid, GR_STROKES, ROLE_STROKE);
    }
    assign_roles(&grid, symbols, ROLE_SYMBOL);
    skip_titles_before(&grid);

    for (uint64_t row = 0; row < rows && columns && !grid.cells.failed && read_row(&grid, row);)
        row++;
    return end_grid(task, &grid.cells, !columns || grid.cells.length / columns == rows);
}

int64_t *grid_read_numbers(gr_task *shared, uint64_t rows, uint64_t columns, const char *what,
                           int64_t min, int64_t max)
{
    Task *task = task_of(shared);
    if (!task->first_read && !shared->piece)
        scan_titles(shared);
    Reader *reader = begin_grid(task);
    if (!reader)
        return NULL;
    uint64_t count = 0;
    if (!g_uint64_checked_mul(&count, rows, columns))
        count = UINT64_MAX;

    Buffer cells = {0};
    uint64_t found = 0;
    for (; found < count && !cells.failed; found++) {
        if (shared->status != GR_OK && !task->run->keep_going)
            break;
        if (!scan_to_number(task, reader)) {
            scan_end(task, reader,
                     "the input ends after %" PRIu64 " number%s where %" PRIu64 " x %" PRIu64
                     " are expected",
                     found, PLURAL(found), rows, columns);
            break;
        }
        int64_t value = min;
        if (shared->status == GR_OK)
            scan_number(task, reader, what, min, max, &value);
        else
            reader->at += strcspn(reader->at, GR_SEPARATORS "\n");
        buffer_append(&cells, &value, sizeof value);
    }
    return end_grid(task, &cells, found == count);
}
