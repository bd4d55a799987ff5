/* A line takes a whole row or column of characters, so only those boundaries get one that have
 * something to show: a border between regions or between cages, or a shape. */
#include "table.h"

#include "cell.h"
#include "overlay.h"

typedef enum Edge {
    EDGE_NONE,
    EDGE_MINOR, /* between cages, or a line of the grid */
    EDGE_MAJOR  /* between regions, or the frame */
} Edge;

typedef struct Table {
    const Board *board;
    Terminal *terminal;
    Room room;
    const Overlay *overlay;
    int cell_height;
    bool has_cages;
    bool has_grid;     /* lines part all cells, since they hold several numbers each */
    bool has_unfilled; /* is any cell without a fill? Then those with one stand out */
    int first, last;   /* the panel's columns; `last` is past it */
} Table;

static const Cell *cell_at(const Table *table, int row, int column)
{
    return board_cell_or_blank(table->board, row, column);
}

static bool has_row(const Table *table, int row)
{
    return row >= 0 && row < (int)table->board->rows;
}

/* Is it a column of the board, and in the panel? */
static bool has_column(const Table *table, int column)
{
    return column >= MAX(table->first, 0) && column < MIN(table->last, (int)table->board->columns);
}

/* The edge before or above a cell. `sides` says how many of its two cells are on the board. */
static Edge edge_of(const Table *table, int sides, const Cell *one, const Cell *other)
{
    if (sides < 2)
        return sides && !(table->board->flags & GR_BOARD_NO_FRAME) ? EDGE_MAJOR : EDGE_NONE;
    return one->region != other->region                  ? EDGE_MAJOR
           : one->cage != other->cage || table->has_grid ? EDGE_MINOR
                                                         : EDGE_NONE;
}

static inline Edge edge_before(const Table *table, int row, int column)
{
    const int sides = has_column(table, column - 1) + has_column(table, column);
    return edge_of(table, has_row(table, row) ? sides : 0, cell_at(table, row, column - 1),
                   cell_at(table, row, column));
}

static inline Edge edge_above(const Table *table, int row, int column)
{
    const int sides = has_row(table, row - 1) + has_row(table, row);
    return edge_of(table, has_column(table, column) ? sides : 0, cell_at(table, row - 1, column),
                   cell_at(table, row, column));
}

static bool has_line_above(const Table *table, int row)
{
    return table->room.line_above[row + MOST_OUTSIDE];
}

static bool has_line_before(const Table *table, int column)
{
    return table->room.line_before[column + MOST_OUTSIDE];
}

/* A panel has a line at each side, where it cuts the board. */
static bool shows_line_before(const Table *table, int column)
{
    const bool is_side = column == table->first || column == table->last;
    return has_line_before(table, column) ||
           (is_side && column >= 0 && column <= (int)table->board->columns);
}

/* ---- Layout ---- */

/* The least width of a cell is that of its text, with one space before it. */
static void measure_cells(Table *table)
{
    const Board *board = table->board;
    Room *room = &table->room;
    bool has_details = false;
    for (const Cell *cell = board_cell(board, 0, 0); cell < board_cell(board, board->rows, 0);
         cell++) {
        const int note = cell->note ? text_columns(board_text(board, cell->note)) : 0;
        const int padding = cell->details && room->pads_details ? 2 : 0;
        const int columns = cell_columns(board, cell) + padding;
        const int lines = cell->details ? cell_lines(board, cell) : 1;
        room->cell_width = MAX(room->cell_width, MAX(columns, note));
        table->cell_height = MAX(table->cell_height, lines);
        table->has_unfilled |= !cell->fill;
        table->has_cages |= cell->cage != 0;
        has_details |= cell->details != 0;
    }
    for (size_t i = 0; i < board_label_count(board); i++) {
        const int label = text_columns(board_text(board, board_label(board, i)->text));
        room->cell_width = MAX(room->cell_width, label + 1);
    }
    table->has_grid = has_details && !table->has_cages;
    room->all_lines |= has_details || board->flags & GR_BOARD_DOTS;
    if (room->all_lines)
        room->cell_width = MAX(room->cell_width, 3);
}

static void measure(Table *table)
{
    const Board *board = table->board;
    Room *room = &table->room;
    measure_cells(table);
    table->last = (int)board->columns;
    for (int row = 0; row <= (int)board->rows; row++) {
        for (int column = 0; column <= table->last; column++) {
            bool *above = &room->line_above[row + MOST_OUTSIDE];
            bool *before = &room->line_before[column + MOST_OUTSIDE];
            *above = *above || room->all_lines || cell_at(table, row, column)->note ||
                     edge_above(table, row, column);
            *before = *before || room->all_lines || edge_before(table, row, column);
        }
    }
}

static Table new_table(const Board *board, Terminal *terminal)
{
    return (Table){.board = board,
                   .terminal = terminal,
                   .room = {.bottom = (int)board->rows, .right = (int)board->columns}};
}

/* Where a panel that starts at `first` must end. It has at least one column. */
static int end_of_panel(const Table *table, int first, int width)
{
    int last = first + 1;
    for (width -= 2 + table->room.cell_width; last < table->room.right; last++) {
        width -= table->room.cell_width + has_line_before(table, last);
        if (width < 0)
            break;
    }
    return last;
}

static int count_panels(const Table *table, int width)
{
    int count = 0;
    for (int first = table->room.left; first < table->room.right; count++)
        first = end_of_panel(table, first, width);
    return count;
}

/* The least width that needs no more panels, so that the last is not a sliver. */
static int even_width(const Table *table, int width)
{
    const int count = count_panels(table, width);
    while (count > 1 && width > table->room.cell_width && count_panels(table, width - 1) == count)
        width--;
    return width;
}

bool table_fits(const Board *board, int width)
{
    Table table = new_table(board, NULL);
    measure(&table);
    return count_panels(&table, width) == 1;
}

/* ---- Cells ---- */

static const char *label_at(const Board *board, int row, int column)
{
    for (size_t i = 0; i < board_label_count(board); i++) {
        const Label *label = board_label(board, i);
        if (label->row == (uint32_t)row && label->column == (uint32_t)column)
            return board_text(board, label->text);
    }
    return "";
}

static bool is_outlined(const Table *table, int row, int column)
{
    return cell_at(table, row, column)->flags & GR_CELL_OUTLINED;
}

/* Without colours, a highlight is lost if the cell has a symbol or its fill is too pale to shade.
 * A puzzle's shaded cell keeps its shade around the symbol. */
static bool loses_fill(const Table *table, const Cell *cell)
{
    const bool hides_shade = *cell_symbol(table->board, cell) && !board_is_puzzle(table->board);
    return table->terminal->palette == PALETTE_NONE && table->has_unfilled && cell->fill &&
           cell->fill != GR_WHITE && !(cell->flags & GR_CELL_RAISED) &&
           (hides_shade || *shade_of(cell->fill) == ' ');
}

/* An outlined group is put in square brackets, row by row; a lost fill becomes round ones. */
static void write_cell_at(const Table *table, int row, int column, int line)
{
    const Board *board = table->board;
    const Cell *cell = cell_at(table, row, column);
    CellView view = {.width = table->room.cell_width,
                     .line = line,
                     .is_middle = line == table->cell_height / 2,
                     .label = label_at(board, row, column),
                     .marks_text = table->cell_height > 1,
                     .marks_blank = has_row(table, row) && has_column(table, column) &&
                                    !(board->flags & GR_BOARD_DOTS) && !table->has_grid};
    if (is_outlined(table, row, column)) {
        view.opening = is_outlined(table, row, column - 1) ? NULL : "[";
        view.closing = is_outlined(table, row, column + 1) ? NULL : "]";
    } else if (view.is_middle && loses_fill(table, cell)) {
        view.opening = "(";
        view.closing = ")";
    }
    cell_write(table->terminal, board, cell, view);
}

/* ---- Lines ---- */

static Weight weight_of(const Table *table, Edge edge)
{
    return edge == EDGE_MAJOR && (table->has_cages || table->has_grid) ? WEIGHT_HEAVY
                                                                       : WEIGHT_LIGHT;
}

/* A gap in a line looks like the cell beside it. A region's border is dashed where a cage goes
 * across it. */
static void write_edge(const Table *table, Edge edge, const Cell *one, const Cell *other,
                       bool upright, int length)
{
    Terminal *terminal = table->terminal;
    if (edge == EDGE_NONE) {
        const uint32_t fill = one->fill == other->fill ? cell_fill(one) : GR_WHITE;
        const bool is_shaded =
            terminal->palette == PALETTE_NONE && !*cell_symbol(table->board, one);
        terminal_repeat(terminal, (Style){.fill = fill}, is_shaded ? shade_of(fill) : " ", length);
        return;
    }
    const bool is_crossed = one->cage && one->cage == other->cage;
    const char *solid =
        box_character(weight_of(table, edge), upright ? ARM_UP | ARM_DOWN : ARM_LEFT | ARM_RIGHT);
    terminal_repeat(terminal, frame_style, !is_crossed ? solid : upright ? "╏" : "╍", length);
}

/* Where lines of the grid meet a heavy one that runs straight on; else NULL. */
static const char *mixed_junction(unsigned major, unsigned all)
{
    static const char *const upright[] = {NULL, "┨", "┠", "╂"};
    static const char *const level[] = {NULL, "┷", "┯", "┿"};
    return major == (ARM_UP | ARM_DOWN)      ? upright[all / ARM_LEFT]
           : major == (ARM_LEFT | ARM_RIGHT) ? level[all % ARM_LEFT]
                                             : NULL;
}

static void write_junction(const Table *table, int row, int column)
{
    const Edge arms[] = {edge_before(table, row - 1, column), edge_before(table, row, column),
                         edge_above(table, row, column - 1), edge_above(table, row, column)};
    unsigned major = 0;
    unsigned all = 0;
    for (unsigned arm = 0; arm < G_N_ELEMENTS(arms); arm++) {
        major |= (unsigned)(arms[arm] == EDGE_MAJOR) << arm;
        all |= (unsigned)(arms[arm] != EDGE_NONE) << arm;
    }
    const Weight weight = weight_of(table, major ? EDGE_MAJOR : EDGE_MINOR);
    const bool is_corner = (has_row(table, row - 1) || has_row(table, row)) &&
                           (has_column(table, column - 1) || has_column(table, column));
    const Cell *cell = cell_at(table, row, column);
    const bool is_even = cell_at(table, row - 1, column)->fill == cell->fill &&
                         cell_at(table, row, column - 1)->fill == cell->fill;
    if (table->has_grid && mixed_junction(major, all))
        terminal_write(table->terminal, frame_style, mixed_junction(major, all));
    else if (all)
        terminal_write(table->terminal, frame_style,
                       box_character(weight, weight == WEIGHT_HEAVY ? major : all));
    else if (is_corner && table->board->flags & GR_BOARD_DOTS)
        terminal_write(table->terminal, frame_style, "·");
    else if (is_even)
        write_edge(table, EDGE_NONE, cell_at(table, row - 1, column - 1), cell, true, 1);
    else
        terminal_write(table->terminal, frame_style, " ");
}

/* Writes the shapes over the line, which is at `y` in half cells, and sends it. */
static void end_line(const Table *table, int y, bool is_middle)
{
    int start = 0;
    for (int x = 2 * table->first; board_shape_count(table->board) && x <= 2 * table->last; x++) {
        const int width = x % 2 ? table->room.cell_width : shows_line_before(table, x / 2);
        overlay_write(table->overlay, table->terminal, y, x, start, width, is_middle);
        start += width;
    }
    terminal_end_line(table->terminal);
}

/* A cell's note stands in the line above it. */
static void write_line_above(const Table *table, int row)
{
    for (int column = table->first; column <= table->last; column++) {
        const Cell *cell = cell_at(table, row, column);
        const char *note = board_text(table->board, cell->note);
        if (shows_line_before(table, column))
            write_junction(table, row, column);
        if (column == table->last)
            break;
        if (*note)
            terminal_write(table->terminal, frame_style, note);
        write_edge(table, edge_above(table, row, column), cell_at(table, row - 1, column), cell,
                   false, table->room.cell_width - text_columns(note));
    }
    end_line(table, 2 * row, true);
}

static void write_row(const Table *table, int row, int line)
{
    for (int column = table->first; column <= table->last; column++) {
        if (shows_line_before(table, column))
            write_edge(table, edge_before(table, row, column), cell_at(table, row, column - 1),
                       cell_at(table, row, column), true, 1);
        if (column < table->last)
            write_cell_at(table, row, column, line);
    }
    end_line(table, 2 * row + 1, line == table->cell_height / 2);
}

static void write_panel(const Table *table)
{
    const Room *room = &table->room;
    const int first = MAX(table->first, 0);
    const int last = MIN(table->last, (int)table->board->columns);
    if (table->last - table->first < room->right - room->left && first < last) {
        g_autofree char *heading =
            g_strdup_printf("columns %d to %d of %u", first + 1, last, table->board->columns);
        terminal_write(table->terminal, (Style){0}, heading);
        terminal_end_line(table->terminal);
    }
    for (int row = room->top; row <= room->bottom; row++) {
        if (has_line_above(table, row))
            write_line_above(table, row);
        for (int line = 0; row < room->bottom && line < table->cell_height; line++)
            write_row(table, row, line);
    }
}

void table_write(Terminal *terminal, const Board *board, int width)
{
    Table table = new_table(board, terminal);
    g_autoptr(Overlay) overlay = overlay_new(board, &table.room);
    table.overlay = overlay;
    measure(&table);
    /* A space after the text too centres it, where there is room. A puzzle's cells stay as near to
     * square as they can. */
    const int fewest = count_panels(&table, width);
    const bool widens =
        table.room.cell_width < 3 || !(board_is_puzzle(board) || table.room.all_lines);
    table.room.cell_width += widens;
    if (count_panels(&table, width) > fewest)
        table.room.cell_width--;
    width = even_width(&table, width);
    for (table.first = table.room.left; table.first < table.room.right; table.first = table.last) {
        table.last = end_of_panel(&table, table.first, width);
        write_panel(&table);
    }
}
