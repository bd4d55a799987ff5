/* The hint kernels and the click counter against plain twins. It needs no library, so it can be
 * cross-compiled. The padding round each buffer is full of mines, which must not count. */
#include "plugins/minesweeper/hints/band.h"
#include "plugins/minesweeper/hints/clicks.h"
#include "tests/lib/tap.h"

#include <gridrun/random.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const int widths[] = {1,  2,  3,  7,  14, 15, 16,  17,  18,  30,  31,
                             32, 33, 62, 63, 64, 65, 100, 127, 128, 129, 1000};
static const int heights[] = {1, 2, 3, 4, 17, 64, 150};
static const uint32_t percents_mined[] = {0, 8, 20, 60, 100};

typedef struct TestField {
    int rows, columns;
    size_t length;
    char *text, *expected, *actual;
} TestField;

/* The cell of one of the field's buffers, or NULL outside. */
static char *cell_at(const TestField *field, char *buffer, int row, int column)
{
    if (row < 0 || row >= field->rows || column < 0 || column >= field->columns)
        return NULL;
    return buffer + (size_t)row * (field->columns + 1) + column;
}

static int count_around(const TestField *field, char *buffer, int row, int column, char wanted)
{
    int count = 0;

    for (int k = 0; k < 9; k++) {
        const char *cell = cell_at(field, buffer, row + k / 3 - 1, column + k % 3 - 1);

        count += cell && *cell == wanted;
    }
    return count;
}

static char *padded(size_t length)
{
    const size_t size = length + 2 * (size_t)HINTS_PADDING;
    char *memory = malloc(size);

    if (!memory)
        abort();
    return (char *)memset(memory, '*', size) + HINTS_PADDING;
}

static TestField random_field(gr_random *random, int rows, int columns, uint32_t percent)
{
    const size_t length = (size_t)rows * (columns + 1);
    const TestField field = {rows, columns, length, padded(length), padded(length), padded(length)};

    for (size_t i = 0; i < length; i++)
        field.text[i] = gr_random_below(random, 100) < percent ? '*' : '.';
    for (size_t i = columns; i < length; i += columns + 1)
        field.text[i] = '\n';
    memcpy(field.expected, field.text, length);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (*cell_at(&field, field.text, row, column) == '.')
                *cell_at(&field, field.expected, row, column) =
                    (char)('0' + count_around(&field, field.text, row, column, '*'));
    return field;
}

static bool gives_hints(const HintKernel *kernel, const TestField *field, int piece_rows)
{
    memset(field->actual, 0, field->length);
    for (int first = 0; first < field->rows; first += piece_rows) {
        const bool last = first + piece_rows >= field->rows;
        const Band band = {
            .columns = field->columns,
            .above_held = cell_at(field, field->text, first - 2, 0),
            .held = cell_at(field, field->text, first - 1, 0),
            .text = cell_at(field, field->text, first, 0),
            .rows = last ? field->rows - first : piece_rows,
            .ends_field = last,
        };

        if (!kernel->is_clean(band.text, band.rows, band.columns))
            return false;
        band_write_hints(&band, kernel, cell_at(field, field->actual, first - (first > 0), 0));
    }
    return memcmp(field->actual, field->expected, field->length) == 0;
}

/* Spoils the text by one stray byte, and by one line end out of place. */
static bool notices_faults(const HintKernel *kernel, const TestField *field, gr_random *random)
{
    static const char strays[] = "\n\r ,+/0\xaa\xae";
    char *cell = cell_at(field, field->text, (int)gr_random_below(random, field->rows),
                         (int)gr_random_below(random, field->columns));
    char *line_end = field->text + field->length - 1;
    const char saved = *cell;

    *cell = strays[gr_random_below(random, sizeof strays)];
    const bool stray_passed = kernel->is_clean(field->text, field->rows, field->columns);
    *cell = '\n';
    *line_end = saved;
    const bool shift_passed = kernel->is_clean(field->text, field->rows, field->columns);
    *cell = saved;
    *line_end = '\n';
    return !stray_passed && !shift_passed;
}

/* Wipes the opening that holds a zero, by flooding. `stack` has room for every cell. */
static void wipe_opening(const TestField *field, char *zero, char **stack)
{
    size_t count = 0;

    *zero = ' ';
    stack[count++] = zero;
    while (count > 0) {
        const int offset = (int)(stack[--count] - field->actual);

        for (int k = 0; k < 9; k++) {
            char *cell = cell_at(field, field->actual, offset / (field->columns + 1) + k / 3 - 1,
                                 offset % (field->columns + 1) + k % 3 - 1);

            if (cell && *cell == '0')
                stack[count++] = cell;
            if (cell)
                *cell = ' ';
        }
    }
}

/* Clicks every opening, and then every safe cell that is left. */
static ClickTotals plain_clicks(const TestField *field)
{
    char **stack = calloc(field->length, sizeof *stack);
    ClickTotals totals = {0};

    if (!stack)
        abort();
    memcpy(field->actual, field->expected, field->length);
    for (size_t i = 0; i < field->length; i++) {
        if (field->actual[i] == '0') {
            wipe_opening(field, field->actual + i, stack);
            totals.openings++;
        }
    }
    totals.clicks = totals.openings;
    for (size_t i = 0; i < field->length; i++) {
        totals.mines += field->actual[i] == '*';
        totals.clicks += field->actual[i] >= '1';
    }
    free(stack);
    return totals;
}

static bool counts_clicks(const TestField *field)
{
    ClickCounter *counter = click_counter_new(field->columns);

    if (!counter)
        abort();
    for (int row = 0; row < field->rows; row++)
        click_counter_add_row(counter, cell_at(field, field->expected, row, 0));

    const ClickTotals actual = click_counter_totals(counter);
    const ClickTotals expected = plain_clicks(field);

    free(counter);
    return actual.mines == expected.mines && actual.openings == expected.openings &&
           actual.clicks == expected.clicks;
}

typedef struct Failures {
    int hints[3], pieces[3], faults[3], clicks;
} Failures;

static void try_field(gr_random *random, int rows, int columns, uint32_t percent,
                      Failures *failures)
{
    const TestField field = random_field(random, rows, columns, percent);

    for (int level = 0; level < tap_simd_level_count(); level++) {
        failures->hints[level] += !gives_hints(GR_SIMD_CHOOSE(level, hint_kernel), &field, rows);
        failures->pieces[level] += !gives_hints(GR_SIMD_CHOOSE(level, hint_kernel), &field,
                                                1 + (int)gr_random_below(random, 4));
        failures->faults[level] +=
            !notices_faults(GR_SIMD_CHOOSE(level, hint_kernel), &field, random);
    }
    failures->clicks += !counts_clicks(&field);
    free(field.text - HINTS_PADDING);
    free(field.expected - HINTS_PADDING);
    free(field.actual - HINTS_PADDING);
}

int main(void)
{
    gr_random random = gr_random_stream(10189, 0);
    Failures failures = {0};

    for (size_t w = 0; w < COUNT(widths); w++)
        for (size_t h = 0; h < COUNT(heights); h++)
            for (size_t p = 0; p < COUNT(percents_mined); p++)
                try_field(&random, heights[h], widths[w], percents_mined[p], &failures);
    for (int level = 0; level < tap_simd_level_count(); level++) {
        const char *name = tap_simd_level_name(level);

        tap_check(failures.hints[level] == 0, "%s: the hints equal a plain count", name);
        tap_check(failures.pieces[level] == 0, "%s: so do those of a field in pieces", name);
        tap_check(failures.faults[level] == 0, "%s: text that is not clean is noticed", name);
    }
    tap_equal(failures.clicks, 0, "mines, openings and 3BV equal those of a flood fill");
    return tap_done();
}
