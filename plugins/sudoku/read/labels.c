#include "labels.h"

enum {
    CODE_OF_A = 10
};

static bool is_label(int code, int place)
{
    return code == place || code == place + 1 || code == place + CODE_OF_A;
}

bool labels_head_columns(const struct line *line)
{
    if (line->summary.filled != CLASSIC_SIDE || line->summary.count > CLASSIC_SIDE + 1)
        return false;
    struct cells cells;
    cells_split(line->text, &cells);
    const uint8_t *codes = cells.code + cells.summary.blanks_before;
    for (int column = 0; column < CLASSIC_SIDE; column++)
        if (codes[column] != codes[0] + column)
            return false;
    return is_label(codes[0], 0);
}

bool labels_head_row(const struct line *line, int row)
{
    if (line->kind != LINE_ROW || line->summary.count != CLASSIC_SIDE + 1 ||
        line->summary.blanks_before)
        return false;
    struct cells cells;
    cells_split(line->text, &cells);
    for (int column = 1; column <= CLASSIC_SIDE; column++)
        if (cells.code[column] == CLASSIC_SIDE + 1)
            return false;
    /* The label must stand apart, or this may be a row with a cell too many. */
    return is_label(cells.code[0], row) && cells_are_parted_by(cells.at[0][1]);
}

void labels_drop(struct line *line)
{
    struct cells cells;
    cells_split(line->text, &cells);
    line->text = gr_text_from(line->text, cells.at[1]);
    cells_split(line->text, &cells);
    line->summary = cells.summary;
}
