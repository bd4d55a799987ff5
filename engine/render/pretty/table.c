/* A line takes a whole row or column of characters, so only those boundaries get one that have a
 * border between regions or between cages somewhere along them. */
#include "table.h"

typedef enum Edge {
    EDGE_NONE,
    EDGE_CAGE,
    EDGE_REGION
} Edge;

typedef struct Table {
    const Board *board;
    Terminal *terminal;
    int cell_width;
    bool has_cages;    /* then borders of regions are heavy, to tell the two apart */
    bool has_unfilled; /* is any cell without a fill? Then those with one stand out */
    bool line_above[GR_DRAW_RESOLUTION + 1], line_before[GR_DRAW_RESOLUTION + 1];
    int first, last; /* the panel's columns; `last` is past it */
} Table;

static const char *symbol_of(const Board *board, const Cell *cell)
{
    static const char *const icons[] = {
        [GR_ICON_NONE] = "", [GR_ICON_MINE] = "*", [GR_ICON_FLAG] = "⚑", [GR_ICON_DOT] = "•"};
    return cell->text ? board_text(board, cell->text) : icons[cell->icon];
}

static const char *label_at(const Board *board, int row, int column)
{
    for (size_t i = 0; i < board_label_count(board); i++) {
        const Label *label = board_label(board, i);
        if (label->row == (uint32_t)row && label->column == (uint32_t)column)
            return board_text(board, label->text);
    }
    return "";
}

static Edge edge_between(const Cell *one, const Cell *other)
{
    return one->region != other->region ? EDGE_REGION
           : one->cage != other->cage   ? EDGE_CAGE
                                        : EDGE_NONE;
}

static const Cell *cell_at(const Table *table, int row, int column)
{
    return board_cell_or_blank(table->board, row, column);
}

static Edge edge_before(const Table *table, int row, int column)
{
    if (row < 0 || row >= (int)table->board->rows)
        return EDGE_NONE;
    if (column == table->first || column == table->last)
        return EDGE_REGION;
    return edge_between(cell_at(table, row, column - 1), cell_at(table, row, column));
}

static Edge edge_above(const Table *table, int row, int column)
{
    if (column < table->first || column >= table->last)
        return EDGE_NONE;
    if (row == 0 || row == (int)table->board->rows)
        return EDGE_REGION;
    return edge_between(cell_at(table, row - 1, column), cell_at(table, row, column));
}

static bool has_line_before(const Table *table, int column)
{
    return column == table->first || column == table->last || table->line_before[column];
}

/* ---- Layout ---- */

/* Finds the lines, and the least width of a cell: its text, with one space before it. */
static void measure(Table *table)
{
    const Board *board = table->board;
    int widest = 1;
    table->last = (int)board->columns;
    for (int row = 0; row < (int)board->rows; row++) {
        for (int column = 0; column < table->last; column++) {
            const Cell *cell = cell_at(table, row, column);
            const int symbol = text_columns(symbol_of(board, cell));
            const int note = text_columns(board_text(board, cell->note));
            widest = MAX(widest, MAX(symbol, note - 1));
            table->has_unfilled |= !cell->fill;
            table->has_cages |= cell->cage != 0;
            table->line_above[row] |= cell->note || edge_above(table, row, column);
            table->line_before[column] |= edge_before(table, row, column) != EDGE_NONE;
        }
    }
    for (size_t i = 0; i < board_label_count(board); i++) {
        const int label = text_columns(board_text(board, board_label(board, i)->text));
        widest = MAX(widest, label);
    }
    table->line_above[board->rows] = true;
    table->cell_width = widest + 1;
}

/* Where a panel that starts at `first` must end. It has at least one column. */
static int end_of_panel(const Table *table, int first, int width)
{
    int last = first + 1;
    for (width -= 2 + table->cell_width; last < (int)table->board->columns; last++) {
        width -= table->cell_width + table->line_before[last];
        if (width < 0)
            break;
    }
    return last;
}

static int count_panels(const Table *table, int width)
{
    int count = 0;
    for (int first = 0; first < (int)table->board->columns; count++)
        first = end_of_panel(table, first, width);
    return count;
}

/* The least width that needs no more panels, so that the last is not a sliver. */
static int even_width(const Table *table, int width)
{
    const int count = count_panels(table, width);
    while (count > 1 && width > table->cell_width && count_panels(table, width - 1) == count)
        width--;
    return width;
}

bool table_fits(const Board *board, int width)
{
    Table table = {.board = board};
    measure(&table);
    return count_panels(&table, width) == 1;
}

/* ---- Cells ---- */

static void write_blank_cell(Terminal *terminal, const Cell *cell, Style style, int before,
                             int after)
{
    const bool plain = terminal->palette == PALETTE_NONE;
    const bool raised = cell->flags & GR_CELL_RAISED;
    const char *shade = plain && !raised ? shade_of(style.fill) : " ";
    const bool is_bare = plain ? *shade == ' ' : style.fill == WHITE;
    style.ink = TILE_COLOUR;
    terminal_repeat(terminal, style, shade, before);
    terminal_write(terminal, style, plain && raised ? "■" : is_bare ? "·" : shade);
    terminal_repeat(terminal, style, shade, after);
}

/* The two brackets may each be NULL, and are written as far as there is room for them. */
static void write_cell(Terminal *terminal, const Cell *cell, const char *symbol, int width,
                       const char *opening, const char *closing)
{
    const Style style = {cell_fill(cell), cell_ink(cell), cell->flags & GR_CELL_BOLD};
    const Style bracket = {style.fill, OUTLINE_COLOUR, true};
    const int spare = width - (*symbol ? text_columns(symbol) : 1);
    const bool opens = opening;
    const bool closes = closing && spare > 1;
    const int before = spare - spare / 2 - opens;
    const int after = spare / 2 - closes;
    terminal_repeat(terminal, bracket, opening, opens);
    if (*symbol) {
        terminal_repeat(terminal, style, " ", before);
        terminal_write(terminal, style, symbol);
        terminal_repeat(terminal, style, " ", after);
    } else {
        write_blank_cell(terminal, cell, style, before, after);
    }
    terminal_repeat(terminal, bracket, closing, closes);
}

static bool is_outlined(const Table *table, int row, int column)
{
    return cell_at(table, row, column)->flags & GR_CELL_OUTLINED;
}

/* Without colours, a highlight is lost if the cell has a symbol or its fill is too pale to shade.
 */
static bool loses_fill(const Table *table, const Cell *cell, const char *symbol)
{
    return table->terminal->palette == PALETTE_NONE && table->has_unfilled && cell->fill &&
           cell->fill != WHITE && !(cell->flags & GR_CELL_RAISED) &&
           (*symbol || *shade_of(cell->fill) == ' ');
}

/* An outlined group is put in square brackets, row by row; a lost fill becomes round ones. */
static void write_cell_at(const Table *table, int row, int column)
{
    const Cell *cell = cell_at(table, row, column);
    const char *own = symbol_of(table->board, cell);
    const char *opening = NULL;
    const char *closing = NULL;
    if (is_outlined(table, row, column)) {
        opening = is_outlined(table, row, column - 1) ? NULL : "[";
        closing = is_outlined(table, row, column + 1) ? NULL : "]";
    } else if (loses_fill(table, cell, own)) {
        opening = "(";
        closing = ")";
    }
    write_cell(table->terminal, cell, *own ? own : label_at(table->board, row, column),
               table->cell_width, opening, closing);
}

int table_write_sample(Terminal *terminal, const Board *board, const Cell *cell)
{
    const char *symbol = symbol_of(board, cell);
    const int width = (*symbol ? text_columns(symbol) : 1) + 2;
    const bool outlined = cell->flags & GR_CELL_OUTLINED;
    write_cell(terminal, cell, symbol, width, outlined ? "[" : NULL, outlined ? "]" : NULL);
    return width;
}

/* ---- Lines ---- */

/* A gap in a line looks like the cell beside it. A region's border is dashed where a cage goes
 * across it. */
static void write_edge(const Table *table, Edge edge, const Cell *one, const Cell *other,
                       bool upright, int length)
{
    static const char *const light[] = {"─", "│"};
    static const char *const heavy[] = {"━", "┃"};
    static const char *const dashed[] = {"╍", "╏"};
    Terminal *terminal = table->terminal;
    if (edge == EDGE_NONE) {
        const uint32_t fill = one->fill == other->fill ? cell_fill(one) : WHITE;
        const bool is_shaded = terminal->palette == PALETTE_NONE && !*symbol_of(table->board, one);
        terminal_repeat(terminal, (Style){.fill = fill}, is_shaded ? shade_of(fill) : " ", length);
        return;
    }
    const bool is_crossed = one->cage && one->cage == other->cage;
    const char *const *lines = edge == EDGE_CAGE || !table->has_cages ? light
                               : is_crossed                           ? dashed
                                                                      : heavy;
    terminal_repeat(terminal, frame_style, lines[upright], length);
}

static void write_junction(const Table *table, int row, int column)
{
    /* By the arms, as bits: up, down, left, right. */
    static const char *const light[] = {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                        "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    static const char *const heavy[] = {" ", "╹", "╻", "┃", "╸", "┛", "┓", "┫",
                                        "╺", "┗", "┏", "┣", "━", "┻", "┳", "╋"};
    const Edge arms[] = {edge_before(table, row - 1, column), edge_before(table, row, column),
                         edge_above(table, row, column - 1), edge_above(table, row, column)};
    unsigned region_arms = 0;
    unsigned lines = 0;
    for (unsigned arm = 0; arm < G_N_ELEMENTS(arms); arm++) {
        region_arms |= (unsigned)(arms[arm] == EDGE_REGION) << arm;
        lines |= (unsigned)(arms[arm] != EDGE_NONE) << arm;
    }
    if (lines)
        terminal_write(table->terminal, frame_style,
                       region_arms && table->has_cages ? heavy[region_arms] : light[lines]);
    else
        write_edge(table, EDGE_NONE, cell_at(table, row - 1, column - 1),
                   cell_at(table, row, column), true, 1);
}

/* A cell's note stands in the line above it. */
static void write_line_above(const Table *table, int row)
{
    for (int column = table->first; column < table->last; column++) {
        const Cell *cell = cell_at(table, row, column);
        const char *note = board_text(table->board, cell->note);
        if (has_line_before(table, column))
            write_junction(table, row, column);
        terminal_write(table->terminal, frame_style, note);
        write_edge(table, edge_above(table, row, column), cell_at(table, row - 1, column), cell,
                   false, table->cell_width - text_columns(note));
    }
    write_junction(table, row, table->last);
    terminal_end_line(table->terminal);
}

static void write_row(const Table *table, int row)
{
    for (int column = table->first; column <= table->last; column++) {
        const Cell *cell = cell_at(table, row, column);
        if (has_line_before(table, column))
            write_edge(table, edge_before(table, row, column), cell_at(table, row, column - 1),
                       cell, true, 1);
        if (column < table->last)
            write_cell_at(table, row, column);
    }
    terminal_end_line(table->terminal);
}

static void write_panel(const Table *table)
{
    const Board *board = table->board;
    if (table->last - table->first < (int)board->columns) {
        g_autofree char *heading = g_strdup_printf("columns %d to %d of %u", table->first + 1,
                                                   table->last, board->columns);
        terminal_write(table->terminal, (Style){0}, heading);
        terminal_end_line(table->terminal);
    }
    for (int row = 0; row <= (int)board->rows; row++) {
        if (table->line_above[row])
            write_line_above(table, row);
        if (row < (int)board->rows)
            write_row(table, row);
    }
}

void table_write(Terminal *terminal, const Board *board, int width)
{
    Table table = {.board = board, .terminal = terminal};
    measure(&table);
    /* A space after the text too centres it, where there is room. */
    const int fewest = count_panels(&table, width);
    table.cell_width++;
    if (count_panels(&table, width) > fewest)
        table.cell_width--;
    width = even_width(&table, width);
    for (table.first = 0; table.first < (int)board->columns; table.first = table.last) {
        table.last = end_of_panel(&table, table.first, width);
        write_panel(&table);
    }
}
