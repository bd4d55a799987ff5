/* A character is twice as tall as wide, so it shows two square patches: a half block in one colour
 * on a background of another. Without colours, one shade character stands for both. */
#include "map.h"

#define PLAIN_OUTLINE "#"

typedef struct Patch {
    uint32_t colour;
    bool outlined;
} Patch;

typedef struct Map {
    const Board *board;
    int side;          /* of a patch, in cells */
    int rows, columns; /* of patches */
    Patch *patches;
    const char **labels; /* by character: a label's text at its start, "" for the rest of it */
} Map;

static Patch average(const Map *map, int patch_row, int patch_column)
{
    const int last_row = MIN((patch_row + 1) * map->side, (int)map->board->rows);
    const int last_column = MIN((patch_column + 1) * map->side, (int)map->board->columns);
    uint32_t sums[3] = {0};
    uint32_t count = 0;
    uint32_t outlined = 0;
    for (int row = patch_row * map->side; row < last_row; row++) {
        for (int column = patch_column * map->side; column < last_column; column++, count++) {
            const Cell *cell = board_cell_or_blank(map->board, row, column);
            const uint32_t colour = cell_average_colour(cell);
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += colour >> 8 * channel & 0xff;
            outlined += (cell->flags & GR_CELL_OUTLINED) != 0;
        }
    }
    Patch patch = {.outlined = 3 * outlined > count};
    for (int channel = 0; channel < 3; channel++)
        patch.colour |= MAX(sums[channel] / MAX(count, 1), 1) << 8 * channel;
    return patch;
}

static Patch patch_at(const Map *map, int row, int column)
{
    const bool inside = row >= 0 && row < map->rows && column >= 0 && column < map->columns;
    return inside ? map->patches[row * map->columns + column] : (Patch){.colour = GR_WHITE};
}

/* The outline takes the patches around a group, so that the group keeps its own colours. */
static bool is_on_outline(const Map *map, int row, int column)
{
    return !patch_at(map, row, column).outlined &&
           (patch_at(map, row - 1, column).outlined || patch_at(map, row + 1, column).outlined ||
            patch_at(map, row, column - 1).outlined || patch_at(map, row, column + 1).outlined);
}

static uint32_t colour_at(const Map *map, int row, int column)
{
    return is_on_outline(map, row, column) ? OUTLINE_COLOUR : patch_at(map, row, column).colour;
}

/* Labels keep their distance, or they would hide the map. */
static void place_label(Map *map, const Label *label)
{
    const char *text = board_text(map->board, label->text);
    const int length = text_columns(text);
    const int line = (int)label->row / map->side / 2;
    if (!length || length > map->columns)
        return;
    const int start = CLAMP((int)label->column / map->side - length / 2, 0, map->columns - length);
    for (int near = MAX(line - 1, 0); near <= MIN(line + 1, (map->rows - 1) / 2); near++) {
        for (int at = MAX(start - 3, 0); at < MIN(start + length + 3, map->columns); at++) {
            if (map->labels[near * map->columns + at])
                return;
        }
    }
    for (int at = start; at < start + length; at++)
        map->labels[line * map->columns + at] = at == start ? text : "";
}

static void write_character(Terminal *terminal, const Map *map, int line, int column)
{
    const char *label = map->labels[line * map->columns + column];
    const uint32_t upper = colour_at(map, 2 * line, column);
    const uint32_t lower = colour_at(map, 2 * line + 1, column);
    if (label)
        terminal_write(terminal, (Style){GR_WHITE, INK_COLOUR, true}, label);
    else if (terminal->palette != PALETTE_NONE)
        terminal_write(terminal, (Style){.fill = lower, .ink = upper}, "▀");
    else if (is_on_outline(map, 2 * line, column) || is_on_outline(map, 2 * line + 1, column))
        terminal_write(terminal, (Style){0}, PLAIN_OUTLINE);
    else
        terminal_write(terminal, (Style){0},
                       shade_of(2 * line + 1 < map->rows ? colour_mix(upper, lower, 0.5) : upper));
}

static void write_rule(Terminal *terminal, const char *left, int length, const char *right)
{
    terminal_write(terminal, frame_style, left);
    terminal_repeat(terminal, frame_style, "─", length);
    terminal_write(terminal, frame_style, right);
    terminal_end_line(terminal);
}

uint64_t map_write(Terminal *terminal, const Board *board, int width)
{
    const int side = ((int)board->columns - 1) / (width - 2) + 1;
    Map map = {.board = board,
               .side = side,
               .rows = ((int)board->rows - 1) / side + 1,
               .columns = ((int)board->columns - 1) / side + 1};
    const int lines = (map.rows + 1) / 2;
    const int patches = map.rows * map.columns;
    const int characters = lines * map.columns;
    map.patches = g_new0(Patch, patches);
    map.labels = g_new0(const char *, characters);
    for (int at = 0; at < patches; at++)
        map.patches[at] = average(&map, at / map.columns, at % map.columns);
    for (size_t i = 0; i < board_label_count(board); i++)
        place_label(&map, board_label(board, i));

    write_rule(terminal, "┌", map.columns, "┐");
    for (int line = 0; line < lines; line++) {
        terminal_write(terminal, frame_style, "│");
        for (int column = 0; column < map.columns; column++)
            write_character(terminal, &map, line, column);
        terminal_write(terminal, frame_style, "│");
        terminal_end_line(terminal);
    }
    write_rule(terminal, "└", map.columns, "┘");
    g_free(map.patches);
    g_free(map.labels);
    return (uint64_t)side * board->step;
}

int map_write_sample(Terminal *terminal, const Cell *cell)
{
    const bool outlined = cell->flags & GR_CELL_OUTLINED;
    const uint32_t colour = outlined ? OUTLINE_COLOUR : MAX(cell_average_colour(cell), 1);
    const char *plain = outlined ? PLAIN_OUTLINE : shade_of(colour);
    terminal_repeat(terminal, (Style){.fill = colour},
                    terminal->palette == PALETTE_NONE ? plain : " ", 2);
    return 2;
}
