/* A line takes a whole row or column of characters, so only those boundaries get one that have a
 * wall (between regions) or a fence (between cages) somewhere along them. */
#include "table.h"

typedef enum Edge {
    EDGE_NONE,
    EDGE_FENCE,
    EDGE_WALL
} Edge;

typedef struct Table {
    const Board *board;
    Pen *pen;
    int cell_width;
    bool has_fences; /* then walls are heavy, to tell the two apart */
    bool has_paper;  /* is any cell without a fill? Then those with one stand out */
    bool line_above[GR_DRAW_RESOLUTION + 1], line_before[GR_DRAW_RESOLUTION + 1];
    int first, last; /* the panel's columns; `last` is past it */
} Table;

static const char *own_face(const Board *board, const Cell *cell)
{
    static const char *const icons[] = {
        [GR_ICON_NONE] = "", [GR_ICON_MINE] = "*", [GR_ICON_FLAG] = "⚑", [GR_ICON_DOT] = "•"};
    return cell->text ? board_words(board, cell->text) : icons[cell->icon];
}

static const char *label_at(const Board *board, int row, int column)
{
    for (size_t i = 0; i < board_label_count(board); i++) {
        const Label *label = board_label(board, i);
        if (label->row == (uint32_t)row && label->column == (uint32_t)column)
            return board_words(board, label->text);
    }
    return "";
}

static Edge edge_between(const Cell *one, const Cell *other)
{
    return one->region != other->region ? EDGE_WALL
           : one->cage != other->cage   ? EDGE_FENCE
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
        return EDGE_WALL;
    return edge_between(cell_at(table, row, column - 1), cell_at(table, row, column));
}

static Edge edge_above(const Table *table, int row, int column)
{
    if (column < table->first || column >= table->last)
        return EDGE_NONE;
    if (row == 0 || row == (int)table->board->rows)
        return EDGE_WALL;
    return edge_between(cell_at(table, row - 1, column), cell_at(table, row, column));
}

static bool has_line_before(const Table *table, int column)
{
    return column == table->first || column == table->last || table->line_before[column];
}

/* ---- Layout ---- */

/* Finds the lines, and the least width of a cell: its text, with one space before it. */
static void survey(Table *table)
{
    const Board *board = table->board;
    int widest = 1;
    table->last = (int)board->columns;
    for (int row = 0; row < (int)board->rows; row++) {
        for (int column = 0; column < table->last; column++) {
            const Cell *cell = cell_at(table, row, column);
            const int face = text_columns(own_face(board, cell));
            const int note = text_columns(board_words(board, cell->note));
            widest = MAX(widest, MAX(face, note - 1));
            table->has_paper |= !cell->fill;
            table->has_fences |= cell->cage != 0;
            table->line_above[row] |= cell->note || edge_above(table, row, column);
            table->line_before[column] |= edge_before(table, row, column) != EDGE_NONE;
        }
    }
    for (size_t i = 0; i < board_label_count(board); i++) {
        const int label = text_columns(board_words(board, board_label(board, i)->text));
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
    survey(&table);
    return count_panels(&table, width) == 1;
}

/* ---- Cells ---- */

static void write_blank_cell(Pen *pen, const Cell *cell, Style style, int before, int after)
{
    const bool plain = pen->palette == PALETTE_NONE;
    const bool raised = cell->flags & GR_CELL_RAISED;
    const char *shade = plain && !raised ? shade_of(style.fill) : " ";
    const bool is_bare = plain ? *shade == ' ' : style.fill == PAPER_COLOUR;
    style.ink = TILE_COLOUR;
    pen_repeat(pen, style, shade, before);
    pen_write(pen, style, plain && raised ? "■" : is_bare ? "·" : shade);
    pen_repeat(pen, style, shade, after);
}

/* The two brackets may each be NULL, and are written as far as there is room for them. */
static void write_cell(Pen *pen, const Cell *cell, const char *face, int width, const char *opening,
                       const char *closing)
{
    const Style style = {cell_fill(cell), cell_ink(cell), cell->flags & GR_CELL_BOLD};
    const Style bracket = {style.fill, OUTLINE_COLOUR, true};
    const int spare = width - (*face ? text_columns(face) : 1);
    const bool opens = opening;
    const bool closes = closing && spare > 1;
    const int before = spare - spare / 2 - opens;
    const int after = spare / 2 - closes;
    pen_repeat(pen, bracket, opening, opens);
    if (*face) {
        pen_repeat(pen, style, " ", before);
        pen_write(pen, style, face);
        pen_repeat(pen, style, " ", after);
    } else {
        write_blank_cell(pen, cell, style, before, after);
    }
    pen_repeat(pen, bracket, closing, closes);
}

static bool is_outlined(const Table *table, int row, int column)
{
    return cell_at(table, row, column)->flags & GR_CELL_OUTLINED;
}

/* Without colours, a fill that makes a cell stand out would be lost where no shade can show it. */
static bool loses_fill(const Table *table, const Cell *cell, const char *face)
{
    return table->pen->palette == PALETTE_NONE && table->has_paper && cell->fill &&
           cell->fill != PAPER_COLOUR && !(cell->flags & GR_CELL_RAISED) &&
           (*face || *shade_of(cell->fill) == ' ');
}

/* An outlined group is put in square brackets, row by row; a lost fill becomes round ones. */
static void write_cell_at(const Table *table, int row, int column)
{
    const Cell *cell = cell_at(table, row, column);
    const char *own = own_face(table->board, cell);
    const char *opening = NULL;
    const char *closing = NULL;
    if (is_outlined(table, row, column)) {
        opening = is_outlined(table, row, column - 1) ? NULL : "[";
        closing = is_outlined(table, row, column + 1) ? NULL : "]";
    } else if (loses_fill(table, cell, own)) {
        opening = "(";
        closing = ")";
    }
    write_cell(table->pen, cell, *own ? own : label_at(table->board, row, column),
               table->cell_width, opening, closing);
}

int table_write_sample(Pen *pen, const Board *board, const Cell *cell)
{
    const char *face = own_face(board, cell);
    const int width = (*face ? text_columns(face) : 1) + 2;
    const bool outlined = cell->flags & GR_CELL_OUTLINED;
    write_cell(pen, cell, face, width, outlined ? "[" : NULL, outlined ? "]" : NULL);
    return width;
}

/* ---- Lines ---- */

/* A gap in a line looks like the cell beside it. A wall is dashed where a cage goes across it. */
static void write_edge(const Table *table, Edge edge, const Cell *one, const Cell *other,
                       bool upright, int length)
{
    static const char *const light[] = {"─", "│"};
    static const char *const heavy[] = {"━", "┃"};
    static const char *const dashed[] = {"╍", "╏"};
    Pen *pen = table->pen;
    if (edge == EDGE_NONE) {
        const uint32_t fill = one->fill == other->fill ? cell_fill(one) : PAPER_COLOUR;
        const bool is_shaded = pen->palette == PALETTE_NONE && !*own_face(table->board, one);
        pen_repeat(pen, (Style){.fill = fill}, is_shaded ? shade_of(fill) : " ", length);
        return;
    }
    const bool is_crossed = one->cage && one->cage == other->cage;
    const char *const *lines = edge == EDGE_FENCE || !table->has_fences ? light
                               : is_crossed                             ? dashed
                                                                        : heavy;
    pen_repeat(pen, frame_style, lines[upright], length);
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
    unsigned walls = 0;
    unsigned lines = 0;
    for (unsigned arm = 0; arm < G_N_ELEMENTS(arms); arm++) {
        walls |= (unsigned)(arms[arm] == EDGE_WALL) << arm;
        lines |= (unsigned)(arms[arm] != EDGE_NONE) << arm;
    }
    if (lines)
        pen_write(table->pen, frame_style,
                  walls && table->has_fences ? heavy[walls] : light[lines]);
    else
        write_edge(table, EDGE_NONE, cell_at(table, row - 1, column - 1),
                   cell_at(table, row, column), true, 1);
}

/* A cell's note stands in the line above it. */
static void write_line_above(const Table *table, int row)
{
    for (int column = table->first; column < table->last; column++) {
        const Cell *cell = cell_at(table, row, column);
        const char *note = board_words(table->board, cell->note);
        if (has_line_before(table, column))
            write_junction(table, row, column);
        pen_write(table->pen, frame_style, note);
        write_edge(table, edge_above(table, row, column), cell_at(table, row - 1, column), cell,
                   false, table->cell_width - text_columns(note));
    }
    write_junction(table, row, table->last);
    pen_end_line(table->pen);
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
    pen_end_line(table->pen);
}

static void write_panel(const Table *table)
{
    const Board *board = table->board;
    if (table->last - table->first < (int)board->columns) {
        g_autofree char *heading = g_strdup_printf("columns %d to %d of %u", table->first + 1,
                                                   table->last, board->columns);
        pen_write(table->pen, (Style){0}, heading);
        pen_end_line(table->pen);
    }
    for (int row = 0; row <= (int)board->rows; row++) {
        if (table->line_above[row])
            write_line_above(table, row);
        if (row < (int)board->rows)
            write_row(table, row);
    }
}

void table_write(Pen *pen, const Board *board, int width)
{
    Table table = {.board = board, .pen = pen};
    survey(&table);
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
