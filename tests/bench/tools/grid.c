/* Prints a pattern as a puzzle, or the answer to one too large for the oracles to hold.
 *
 *   grid-tool fields PATTERN ROWS COLUMNS COUNT   input for minesweeper
 *   grid-tool hints PATTERN ROWS COLUMNS          the answer to one field, with `--lang en`
 *   grid-tool heights PATTERN ROWS COLUMNS        input for buildings
 *   grid-tool walls PATTERN ROWS COLUMNS          its answer, for a checkerboard, comb or spiral
 */
#include "pattern.h"
#include "tool.h"

/* A row and its two neighbours, with zeros all round the grid. */
struct window {
    const struct pattern *pattern;
    int row;
    uint16_t *above, *here, *below;
    uint16_t *memory;
};

static struct window window_open(const struct pattern *pattern)
{
    const size_t stride = (size_t)pattern->columns + 2;
    uint16_t *memory = allocate(3 * stride, sizeof *memory);
    pattern->fill_row(pattern, 0, memory + 1);
    return (struct window){
        .pattern = pattern,
        .row = -1,
        .below = memory + 1,
        .here = memory + 1 + stride,
        .above = memory + 1 + 2 * stride,
        .memory = memory,
    };
}

/* Moves to the next row. After the last, it frees the window and returns false. */
static bool window_advance(struct window *window)
{
    const struct pattern *pattern = window->pattern;
    if (++window->row == pattern->rows) {
        free(window->memory);
        return false;
    }
    uint16_t *spare = window->above;
    window->above = window->here;
    window->here = window->below;
    window->below = spare;
    if (window->row + 1 < pattern->rows)
        pattern->fill_row(pattern, window->row + 1, spare);
    else
        memset(spare, 0, (size_t)pattern->columns * sizeof *spare);
    return true;
}

/* Each writes the window's row as text, without a newline, and returns where the text ends. */
typedef char *row_writer(const struct window *window, int columns, char *restrict text);

static char *write_mines(const struct window *window, int columns, char *restrict text)
{
    for (int x = 0; x < columns; x++)
        text[x] = window->here[x] ? '*' : '.';
    return text + columns;
}

static int mines_in_column(const struct window *window, int x)
{
    return !!window->above[x] + !!window->here[x] + !!window->below[x];
}

static char *write_hints(const struct window *window, int columns, char *restrict text)
{
    for (int x = 0; x < columns; x++) {
        const int mines = mines_in_column(window, x - 1) + mines_in_column(window, x) +
                          mines_in_column(window, x + 1);
        text[x] = (char)(window->here[x] ? '*' : '0' + mines);
    }
    return text + columns;
}

static char *write_heights(const struct window *window, int columns, char *restrict text)
{
    for (int x = 0; x < columns; x++) {
        const int height = window->here[x];
        if (height < 10)
            *text++ = (char)('0' + height);
        else
            text += sprintf(text, "%d", height);
        *text++ = ' ';
    }
    return text - 1;
}

static void print_rows(const struct pattern *pattern, row_writer *write_row)
{
    char *text = allocate(pattern->columns, sizeof "65535 ");
    for (struct window window = window_open(pattern); window_advance(&window);) {
        char *end = write_row(&window, pattern->columns, text);
        *end++ = '\n';
        fwrite(text, 1, (size_t)(end - text), stdout);
    }
    free(text);
}

static void print_puzzle(const struct pattern *pattern, row_writer *write_row)
{
    printf("%d %d\n", pattern->rows, pattern->columns);
    print_rows(pattern, write_row);
}

/* These patterns are one unit high, so their wall is their outline. */
static void print_walls(const struct pattern *pattern, bool is_one_block)
{
    long long wall = 0;
    for (struct window window = window_open(pattern); window_advance(&window);) {
        const uint16_t *here = window.here;
        int sides = 0;
        for (int x = 0; x < pattern->columns; x++)
            sides += here[x] * (4 - here[x - 1] - here[x + 1] - window.above[x] - window.below[x]);
        wall += sides;
    }
    printf("%lld\n%lld\n1 %lld\n", is_one_block ? 1 : wall / 4, wall, is_one_block ? wall : 4);
}

int main(int argc, char **argv)
{
    static const char usage[] =
        "usage: grid-tool fields|hints|heights|walls PATTERN ROWS COLUMNS [COUNT]";
    if (argc < 5)
        fail("%s", usage);
    struct pattern pattern =
        pattern_named(argv[2], positive_number(argv[3]), positive_number(argv[4]));

    if (is_command(argc, argv, "fields", 4)) {
        for (const int count = positive_number(argv[5]); pattern.seed < count; pattern.seed++)
            print_puzzle(&pattern, write_mines);
        puts("0 0");
    } else if (is_command(argc, argv, "hints", 3)) {
        puts("Field #1:");
        print_rows(&pattern, write_hints);
    } else if (is_command(argc, argv, "heights", 3)) {
        print_puzzle(&pattern, write_heights);
    } else if (is_command(argc, argv, "walls", 3)) {
        print_walls(&pattern, strcmp(argv[2], "checkerboard") != 0);
    } else {
        fail("%s", usage);
    }
    return finish_output();
}
