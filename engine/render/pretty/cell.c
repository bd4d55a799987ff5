#include "cell.h"

const char *cell_symbol(const Board *board, const Cell *cell)
{
    static const char *const icons[] = {
        [GR_ICON_NONE] = "", [GR_ICON_MINE] = "*", [GR_ICON_FLAG] = "⚑", [GR_ICON_DOT] = "•"};
    return cell->text ? board_text(board, cell->text) : icons[cell->icon];
}

static bool is_split(const Cell *cell)
{
    return cell->details && cell->flags & GR_CELL_SPLIT;
}

static bool shows_candidates(const Board *board, const Cell *cell)
{
    return board_details(board, cell)->candidates && board->candidates && !is_split(cell) &&
           !*cell_symbol(board, cell);
}

/* An empty cell takes a column too. */
static int symbol_columns(const char *symbol)
{
    const int columns = symbol[0] && symbol[1] ? text_columns(symbol) : 1;
    return MAX(columns, 1);
}

/* Each half of a split cell has room for at least two digits. */
static int half_columns(const Board *board, const Cell *cell)
{
    const CellDetails *details = board_details(board, cell);
    return MAX(2, MAX(text_columns(board_text(board, details->across)),
                      text_columns(board_text(board, details->down))));
}

int cell_columns(const Board *board, const Cell *cell)
{
    return is_split(cell)                  ? 2 * half_columns(board, cell) + 1
           : shows_candidates(board, cell) ? 2 * board_candidates_a_row(board) + 1
                                           : symbol_columns(cell_symbol(board, cell)) + 1;
}

int cell_lines(const Board *board, const Cell *cell)
{
    if (!shows_candidates(board, cell))
        return 1;
    const int count = (int)g_utf8_strlen(board_text(board, board->candidates), -1);
    return (count - 1) / board_candidates_a_row(board) + 1;
}

/* A split cell reads DOWN\ACROSS. */
static void overwrite_sums(Terminal *terminal, const Board *board, const Cell *cell, int middle)
{
    const CellDetails *details = board_details(board, cell);
    const Style style = {.ink = cell_ink(cell), .bold = cell->flags & GR_CELL_BOLD};
    const char *down = board_text(board, details->down);
    terminal_overwrite(terminal, middle - text_columns(down), style, down);
    terminal_overwrite(terminal, middle, style, "\\");
    terminal_overwrite(terminal, middle + 1, style, board_text(board, details->across));
}

/* A marked candidate follows a `*`, and a struck one a `-`. */
static void overwrite_candidates(Terminal *terminal, const Board *board, const Cell *cell,
                                 int middle, int line)
{
    const CellDetails *details = board_details(board, cell);
    const int a_row = board_candidates_a_row(board);
    const char *at = board_text(board, board->candidates);
    for (int k = 0; *at; k++, at = g_utf8_next_char(at)) {
        if (k / a_row != line || !(details->candidates >> k & 1))
            continue;
        const bool is_struck = details->struck >> k & 1;
        const bool is_marked = details->marked >> k & 1;
        const Style style = {.ink = is_struck   ? STRUCK_COLOUR
                                    : is_marked ? MARKED_COLOUR
                                                : FAINT_INK_COLOUR,
                             .bold = is_struck || is_marked};
        const int column = middle - a_row + 2 * (k % a_row);
        char symbol[8];
        terminal_overwrite(terminal, column, style, is_struck ? "-" : is_marked ? "*" : "");
        terminal_overwrite(terminal, column + 1, style, g_utf8_strncpy(symbol, at, 1));
    }
}

/* What fills the cell around its text. Without colours that is a shade, where it hides nothing. */
static const char *background_of(const Terminal *terminal, const Board *board, const Cell *cell,
                                 bool has_text)
{
    const bool is_shaded = terminal->palette == PALETTE_NONE && !(cell->flags & GR_CELL_RAISED) &&
                           !cell->details && (!has_text || board_is_puzzle(board));
    return is_shaded ? shade_of(cell_fill(cell)) : " ";
}

/* What shows in the middle of a cell that has no text. */
static const char *blank_symbol(const Terminal *terminal, const Cell *cell, const char *background,
                                bool marks_blank)
{
    const bool is_plain = terminal->palette == PALETTE_NONE;
    const bool is_bare = is_plain ? *background == ' ' : cell_fill(cell) == GR_WHITE;
    return is_plain && cell->flags & GR_CELL_RAISED ? "■" : is_bare && marks_blank ? "·" : "";
}

void cell_write(Terminal *terminal, const Board *board, const Cell *cell, CellView view)
{
    const char *own = cell_symbol(board, cell);
    const char *text = *own ? own : view.label;
    const char *background = background_of(terminal, board, cell, *text);
    const Style style = {cell_fill(cell), *text ? cell_ink(cell) : TILE_COLOUR,
                         cell->flags & GR_CELL_BOLD};
    const Style bracket = {.ink = OUTLINE_COLOUR, .bold = true};
    const int start = terminal->length;
    const int spare = view.width - symbol_columns(text);
    terminal_repeat(terminal, style, background, view.width);
    if (shows_candidates(board, cell))
        overwrite_candidates(terminal, board, cell, start + view.width / 2, view.line);
    else if (view.is_middle && is_split(cell))
        overwrite_sums(terminal, board, cell, start + view.width / 2);
    else if (view.is_middle)
        terminal_overwrite(terminal, start + spare - spare / 2, style,
                           *text ? text
                                 : blank_symbol(terminal, cell, background, view.marks_blank));
    if (view.is_middle && view.marks_text && *own && spare >= 4) {
        terminal_overwrite(terminal, start + spare - spare / 2 - 1, style, "=");
        terminal_overwrite(terminal, start + view.width - spare / 2, style, "=");
    }
    /* A bracket does not take the place of the sign before a candidate. */
    if (view.opening && (!cell->details || terminal_is_blank(terminal, start)))
        terminal_overwrite(terminal, start, bracket, view.opening);
    if (view.closing && spare > 1)
        terminal_overwrite(terminal, start + view.width - 1, bracket, view.closing);
}

int cell_write_sample(Terminal *terminal, const Board *board, const Cell *cell)
{
    const bool outlined = cell->flags & GR_CELL_OUTLINED;
    const CellView view = {.width = cell_columns(board, cell) + 1,
                           .is_middle = true,
                           .label = "",
                           .opening = outlined ? "[" : NULL,
                           .closing = outlined ? "]" : NULL,
                           .marks_blank = true};
    cell_write(terminal, board, cell, view);
    return view.width;
}
