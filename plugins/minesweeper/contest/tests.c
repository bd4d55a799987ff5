/* Test files for a judge. Their fields aim at the usual slips: bounds that are one too small, rows
 * and columns confused, neighbours that wrap round an edge, and mines left from an earlier field.
 */
#include "../modes/mode.h"
#include "contest.h"

#include <stdbool.h>

typedef enum Shape {
    SHAPE_LARGEST,
    SHAPE_ONE_CELL, /* small after large shows what was not cleared */
    SHAPE_WIDE,
    SHAPE_ONE_ROW,
    SHAPE_TALL,
    SHAPE_ONE_COLUMN,
    SHAPE_ANY,
    SHAPE_COUNT
} Shape;

typedef enum Pattern {
    PATTERN_NO_MINES,
    PATTERN_ALL_MINES,
    PATTERN_BORDER,
    PATTERN_CORNERS,
    PATTERN_LAST_COLUMN,
    PATTERN_EIGHTS,
    PATTERN_CHECKERBOARD,
    PATTERN_RANDOM,
} Pattern;

typedef struct TestField {
    uint32_t rows, columns;
    Pattern pattern;
    uint32_t percent_mined;
} TestField;

static TestField choose_field(gr_random *random, uint64_t index, uint32_t most)
{
    const uint32_t some = 1 + gr_random_below(random, most);
    const uint32_t other = 1 + gr_random_below(random, most);
    const uint32_t pattern = gr_random_below(random, 2 * PATTERN_RANDOM);
    const uint32_t percent_mined = 10 + gr_random_below(random, 60);
    const uint32_t sizes[SHAPE_COUNT][2] = {
        [SHAPE_LARGEST] = {most, most}, [SHAPE_ONE_CELL] = {1, 1},   [SHAPE_WIDE] = {some, most},
        [SHAPE_ONE_ROW] = {1, most},    [SHAPE_TALL] = {most, some}, [SHAPE_ONE_COLUMN] = {most, 1},
        [SHAPE_ANY] = {some, other},
    };

    /* Every shape comes once, so that a short file has them all. Half of the rest are any size. */
    const uint64_t drawn = gr_random_below(random, 2 * SHAPE_ANY);
    const uint64_t choice = index < SHAPE_COUNT ? index : drawn;
    const uint32_t *size = sizes[choice < SHAPE_ANY ? choice : SHAPE_ANY];

    return (TestField){
        .rows = size[0],
        .columns = size[1],
        .pattern = index > 0 && pattern < PATTERN_RANDOM ? (Pattern)pattern : PATTERN_RANDOM,
        .percent_mined = percent_mined,
    };
}

static bool is_mine(const TestField *field, uint32_t row, uint32_t column, gr_random *random)
{
    const bool outer_row = row == 0 || row == field->rows - 1;
    const bool outer_column = column == 0 || column == field->columns - 1;

    switch (field->pattern) {
    case PATTERN_NO_MINES:
        return false;
    case PATTERN_ALL_MINES:
        return true;
    case PATTERN_BORDER:
        return outer_row || outer_column;
    case PATTERN_CORNERS:
        return outer_row && outer_column;
    case PATTERN_LAST_COLUMN:
        return column == field->columns - 1;
    case PATTERN_EIGHTS:
        return row % 2 == 0 || column % 2 == 0;
    case PATTERN_CHECKERBOARD:
        return (row + column) % 2 == 0;
    case PATTERN_RANDOM:
        break;
    }
    return gr_random_below(random, 100) < field->percent_mined;
}

static void write_field(gr_task *task, const TestField *field, gr_random *random)
{
    char line[CONTEST_MOST_SIDE + 1];

    gr_printf(task, "%u %u\n", (unsigned)field->rows, (unsigned)field->columns);
    for (uint32_t row = 0; row < field->rows; row++) {
        for (uint32_t column = 0; column < field->columns; column++)
            line[column] = is_mine(field, row, column, random) ? '*' : '.';
        line[field->columns] = '\n';
        gr_write(task, line, field->columns + 1);
    }
}

gr_status contest_write_test(gr_task *task, gr_random *random, uint64_t cases, uint32_t scale)
{
    /* Three cells a side are the fewest in which a cell has all its neighbours. */
    const uint32_t most = 3 + (CONTEST_MOST_SIDE - 3) * (scale < 100 ? scale : 100) / 100;

    if (state_of(task)->mode->needs_whole_fields)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "a judge's tests take no --no-guess, --start or --layout");
    for (uint64_t index = 0; index < cases && !gr_cancelled(task); index++) {
        const TestField field = choose_field(random, index, most);

        write_field(task, &field, random);
    }
    gr_printf(task, "0 0\n");
    return GR_OK;
}
