/* Simpler forms of a test file. Each takes away a stretch of its fields, of one field's rows or
 * columns, or of one field's mines: long stretches first, and at last single ones. */
#include "contest.h"

#include <stdbool.h>

typedef struct ListedField {
    struct ListedField *next;
    uint64_t rows, columns, mines;
    const char *cells;
} ListedField;

typedef enum Part {
    FIELDS,
    ROWS,
    COLUMNS,
    MINES
} Part;

/* Takes away the parts from `first` up to `end`: of the file, or else of `field`. */
typedef struct Cut {
    Part part;
    const ListedField *field;
    uint64_t first, end;
} Cut;

/* Returns how many fields there are. */
static uint64_t read_fields(gr_task *task, ListedField **link)
{
    for (uint64_t count = 0;; count++) {
        const int64_t rows = gr_read_integer(task, "the number of rows", 0, CONTEST_MOST_SIDE);
        const int64_t columns =
            gr_read_integer(task, "the number of columns", 0, CONTEST_MOST_SIDE);
        ListedField *field = gr_alloc(task, 1, sizeof *field);

        if (!field || rows == 0 || columns == 0)
            return count;
        field->rows = (uint64_t)rows;
        field->columns = (uint64_t)columns;
        field->cells = gr_read_grid(task, field->rows, field->columns, ".*");
        if (!field->cells)
            return count;
        for (int64_t cell = 0; cell < rows * columns; cell++)
            field->mines += field->cells[cell] == '*';
        *link = field;
        link = &field->next;
    }
}

/* Counts `*attempt` down through the stretches of `count` parts that are `length` long. If it
 * reaches one, that becomes the cut. */
static bool find_stretch(uint64_t *attempt, uint64_t count, uint64_t length, Cut *cut)
{
    const uint64_t stretches = length > 0 ? (count + length - 1) / length : 0;

    if (*attempt >= stretches) {
        *attempt -= stretches;
        return false;
    }
    cut->first = *attempt * length;
    cut->end = cut->first + length < count ? cut->first + length : count;
    return true;
}

/* All the mines may go at once, but never all the rows or columns. */
static bool find_cut_in_field(const ListedField *field, uint64_t *attempt, Cut *cut)
{
    const uint64_t counts[] = {
        [ROWS] = field->rows, [COLUMNS] = field->columns, [MINES] = field->mines};

    for (int halvings = 0; (field->rows * field->columns) >> halvings > 0; halvings++) {
        for (Part part = ROWS; part <= MINES; part++) {
            *cut = (Cut){.part = part, .field = field};
            if (find_stretch(attempt, counts[part], counts[part] >> (halvings + (part != MINES)),
                             cut))
                return true;
        }
    }
    return false;
}

static bool find_cut(const ListedField *fields, uint64_t count, uint64_t attempt, Cut *cut)
{
    *cut = (Cut){.part = FIELDS};
    for (uint64_t length = count / 2; length > 0; length /= 2)
        if (find_stretch(&attempt, count, length, cut))
            return true;
    for (const ListedField *field = fields; field; field = field->next)
        if (find_cut_in_field(field, &attempt, cut))
            return true;
    return false;
}

static bool is_cut(const Cut *cut, Part part, uint64_t index)
{
    return cut->part == part && index >= cut->first && index < cut->end;
}

static void write_field(gr_task *task, const ListedField *field, const Cut *cut)
{
    const uint64_t fewer = cut->end - cut->first;
    uint64_t mines = 0;

    gr_printf(task, "%d %d\n", (int)(field->rows - (cut->part == ROWS ? fewer : 0)),
              (int)(field->columns - (cut->part == COLUMNS ? fewer : 0)));
    for (uint64_t row = 0; row < field->rows; row++) {
        const char *cells = field->cells + row * field->columns;
        char line[CONTEST_MOST_SIDE + 1];
        size_t length = 0;

        for (uint64_t column = 0; column < field->columns; column++)
            if (!is_cut(cut, COLUMNS, column))
                line[length++] = cells[column] == '*' && !is_cut(cut, MINES, mines++) ? '*' : '.';
        line[length++] = '\n';
        if (!is_cut(cut, ROWS, row))
            gr_write(task, line, length);
    }
}

gr_status contest_shrink(gr_task *task, uint64_t attempt)
{
    const Cut nothing = {.part = FIELDS};
    ListedField *fields = NULL;
    const uint64_t count = read_fields(task, &fields);
    uint64_t index = 0;
    Cut cut;

    if (task->status == GR_ERROR)
        return GR_ERROR;
    if (!find_cut(fields, count, attempt, &cut))
        return GR_END;
    for (const ListedField *field = fields; field; field = field->next)
        if (!is_cut(&cut, FIELDS, index++))
            write_field(task, field, field == cut.field ? &cut : &nothing);
    gr_printf(task, "0 0\n");
    return GR_OK;
}
