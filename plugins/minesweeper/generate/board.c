#include "board.h"

#include <stddef.h>
#include <string.h>

/* The cells that must stay safe: rows from `top` and columns from `left`. */
typedef struct SafeArea {
    int32_t top, left, rows, columns;
} SafeArea;

static SafeArea safe_area_of(const Board *board, bool opening)
{
    const int32_t above = opening && board->start_row > 0;
    const int32_t below = opening && board->start_row + 1 < board->rows;
    const int32_t before = opening && board->start_column > 0;
    const int32_t after = opening && board->start_column + 1 < board->columns;

    return (SafeArea){
        .top = board->start_row - above,
        .left = board->start_column - before,
        .rows = above + 1 + below,
        .columns = before + 1 + after,
    };
}

int32_t board_most_mines(const Board *board, bool opening)
{
    const SafeArea safe = safe_area_of(board, opening);

    return board->rows * board->columns - safe.rows * safe.columns;
}

static void fill_area(char *text, size_t line, SafeArea area, char cell)
{
    for (int32_t row = area.top; row < area.top + area.rows; row++)
        memset(text + (size_t)row * line + area.left, cell, (size_t)area.columns);
}

/* The rarer kind of cell is scattered over the commoner, so that at least every other free cell
 * that is drawn can be used. The safe area and the line ends are not free. */
void board_deal(const Board *board, bool opening, gr_random *random, char *text)
{
    const size_t line = (size_t)board->columns + 1;
    const size_t length = (size_t)board->rows * line;
    const SafeArea safe = safe_area_of(board, opening);
    const int32_t room = board_most_mines(board, opening);
    const bool dense = board->mines > room / 2;
    const char common = dense ? '*' : '.';
    const char rare = dense ? '.' : '*';

    memset(text, common, length);
    for (size_t end = line - 1; end < length; end += line)
        text[end] = '\n';
    fill_area(text, line, safe, rare);
    for (int32_t left = dense ? room - board->mines : board->mines; left > 0;) {
        char *cell = text + gr_random_below(random, (uint32_t)length);

        left -= *cell == common;
        *cell = (char)(*cell == common ? rare : *cell);
    }
    fill_area(text, line, safe, '.');
}
