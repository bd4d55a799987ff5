/* Fields and positions in JSON. The host finds the values and cuts them into cells; this file says
 * which values are boards, and what their cells and the members beside them mean. */
#include "lines.h"
#include "tatham.h"

#include <inttypes.h>

#define SAFE_MARKS ". -_"
#define ROW_SYMBOLS "*012345678?FHM" SAFE_MARKS
#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    MOST_MEMBERS = 1000
};

static bool is_json_row(gr_text text)
{
    return text.length > 0 && gr_text_is_only(text, ROW_SYMBOLS);
}

static bool is_json_cell(const gr_json_value *value)
{
    return value && value->type < GR_JSON_LIST &&
           (value->type != GR_JSON_STRING || value->text.length <= 1);
}

/* One sound row is enough, so that a board with a faulty one is reported and not passed over. */
static bool is_board(const gr_json_value *value)
{
    gr_text text = value->text;
    gr_tatham_game game;

    if (value->type == GR_JSON_STRING && !gr_text_find(text, "\n"))
        return gr_tatham_find(&text, &game) || (is_json_row(text) && gr_text_find(text, "*"));
    while (value->type == GR_JSON_STRING && text.length > 0)
        if (is_json_row(gr_take_until(&text, '\n')))
            return true;
    for (const gr_json_value *row = value->first; row && value->type == GR_JSON_LIST;
         row = row->next)
        if (row->type == GR_JSON_STRING ? is_json_row(row->text)
                                        : row->type == GR_JSON_LIST && is_json_cell(row->first))
            return true;
    return false;
}

/* Those of gridrun's own records that hold a whole field have it in one of two members. */
static const gr_json_value *field_of_record(const gr_json_value *value)
{
    const gr_json_value *field = gr_json_member(value, "field");

    if (!gr_json_member(value, "plugin"))
        return NULL;
    return field ? field : gr_json_member(value, "hints");
}

/* Strings of one length under a board's name are meant as a board, even if no row is sound. */
static bool is_named_board(const gr_json_value *value)
{
    const gr_json_value *row = value->type == GR_JSON_LIST ? value->first : NULL;

    if (!row || !(gr_text_is_word(value->key, "position") || gr_text_is_word(value->key, "board") ||
                  gr_text_is_word(value->key, "field")))
        return false;
    while (row && row->type == GR_JSON_STRING && row->text.length == value->first->text.length &&
           !is_board(row))
        row = row->next;
    return !row;
}

static int32_t is_case(const gr_json_value *value)
{
    return is_board(value) || is_named_board(value) || field_of_record(value);
}

/* A table of numbers that has been through floating point has 2.0 for 2. */
static gr_text without_zero_decimal(gr_text text)
{
    if (text.length > 2 && gr_text_equals(gr_text_from(text, gr_text_end(text) - 2), ".0"))
        text.length -= 2;
    return text;
}

/* The whole number that the object around a board holds under one of `keys`, or -1. An object with
 * very many members is a collection of boards, and searching it for each would take quadratic time.
 */
static int64_t number_beside(const gr_json_value *board, const char *const *keys)
{
    for (; *keys && board->parent && board->parent->count <= MOST_MEMBERS; keys++) {
        const gr_json_value *member = gr_json_member(board->parent, *keys);
        gr_text digits = without_zero_decimal(member ? member->text : (gr_text){0});
        int64_t number = 0;

        if (gr_take_number(&digits, LARGEST_NUMBER, &number) && digits.length == 0)
            return number;
    }
    return -1;
}

/* A list of positions may share its number of mines, so that is looked for further out too. */
static int64_t mines_around(const gr_json_value *board)
{
    int64_t mines = -1;

    for (; board && mines < 0; board = board->parent)
        mines = number_beside(board,
                              KEYS("mines", "mine_count", "minecount", "total_mines", "num_mines"));
    return mines;
}

/* Whether a value's text, or that of any value in it, has one of `marks`. */
static bool has_mark(const gr_json_value *value, const char *marks)
{
    for (uint64_t i = 0; value->type == GR_JSON_STRING && i < value->text.length; i++)
        if (gr_is_one_of(value->text.bytes[i], marks))
            return true;
    for (const gr_json_value *item = value->first; item; item = item->next)
        if (has_mark(item, marks))
            return true;
    return false;
}

int32_t json_recognise(const gr_json_value *value)
{
    gr_text text = value->text;
    gr_tatham_game game;

    if (!is_board(value))
        return false;
    if (gr_tatham_find(&text, &game))
        return tatham_is_mines(&game);
    /* A sudoku may mark its empty cells with these too, but it has a 9. */
    return mines_around(value) >= 0 || (has_mark(value, "*?") && !has_mark(value, "9"));
}

/* Cuts a string that has the plain form of a case: `rest` is what follows its size. */
static const gr_json_grid *cut_sized_text(gr_task *task, const Header *header, gr_text rest)
{
    const uint64_t columns = (uint64_t)header->columns;
    gr_json_grid *grid = gr_alloc(task, 1, sizeof *grid);
    gr_text *cells = gr_alloc(task, rest.length + 1, sizeof *cells);

    if (!grid || !cells || check_size(task, header) != GR_OK)
        return NULL;
    *grid = (gr_json_grid){0, columns, cells};
    for (; grid->rows < (uint64_t)header->rows; grid->rows++) {
        for (gr_text row = gr_take_line(&rest); row.length > 0;
             gr_take_while(&row, gr_is_separator))
            *cells++ = gr_take_bytes(&row, 1);
        if (cells != grid->cells + (grid->rows + 1) * columns)
            break;
    }
    rest = gr_text_trim(rest);
    if (grid->rows == (uint64_t)header->rows && (rest.length == 0 || gr_text_equals(rest, "0 0")))
        return grid;
    gr_error(task, header->line.bytes,
             "this string must hold one board, of the size that it starts with");
    return NULL;
}

/* Cuts a board into cells, and fills in its size and its mines, which are -1 if not given. */
static const gr_json_grid *cut_board(gr_task *task, const gr_json_value *board, Header *header)
{
    const gr_json *json = gr_host_extension(task, GR_JSON_ID);
    gr_text rest = board->text;
    const int64_t mines = mines_around(board);
    int64_t size[3] = {0};
    const int count = line_split_size(gr_take_line(&rest), size);
    gr_text after = rest;

    /* A position's first row may look like a size, but is as long as its second. */
    if (count > 0 &&
        (mines < 0 || line_count_cells(gr_take_line(&after), "*.012345678?F") != (uint64_t)count)) {
        *header = (Header){.line = header->line, size[0], size[1], count == 3 ? size[2] : -1};
        return cut_sized_text(task, header, rest);
    }

    /* A space is a safe cell, unless other marks show that it only parts the cells. */
    const gr_json_grid *grid =
        json->grid(task, board, has_mark(board, ".-_0?FH") ? GR_JSON_WORDS : GR_JSON_CHARACTERS);

    if (!grid)
        return NULL;
    *header = (Header){.line = header->line, (int64_t)grid->rows, (int64_t)grid->columns, mines};

    const int64_t rows = number_beside(board, KEYS("rows", "height"));
    const int64_t columns = number_beside(board, KEYS("columns", "cols", "width"));

    if ((rows < 0 || rows == header->rows) && (columns < 0 || columns == header->columns))
        return grid;
    gr_error(task, board->at,
             "this board has %" PRIu64 " rows and %" PRIu64 " columns, unlike the size beside it",
             grid->rows, grid->columns);
    return NULL;
}

/* Joins the cells into rows of text, with a NUL at the end. An empty cell becomes `empty`. */
static char *join_cells(gr_task *task, const gr_json_grid *grid, const char *at, char empty)
{
    char *text = allocate_rows(task, grid->rows, grid->columns);
    char *next = text;

    for (uint64_t i = 0; text && i < grid->rows * grid->columns; i++) {
        const gr_text cell = without_zero_decimal(grid->cells[i]);

        if (cell.length > 1 || !gr_text_is_only(cell, ROW_SYMBOLS)) {
            gr_error(task, at,
                     "the cell at %" PRIu64 ",%" PRIu64 " is '%.*s'; a field has '*' and '.', and "
                     "a position has '0' to '8', '?' for a covered cell and 'F'",
                     i / grid->columns + 1, i % grid->columns + 1, gr_text_shown(cell), cell.bytes);
            return NULL;
        }
        *next++ = (char)(cell.length > 0 ? *cell.bytes : empty);
        if ((i + 1) % grid->columns == 0)
            *next++ = '\n';
        *next = '\0';
    }
    return text;
}

/* A field may show its hints, which must then be right. One of only 0 and 1 has 1 for a mine. */
static gr_status make_field(gr_task *task, const Header *header, char *text, Case *input)
{
    const size_t length = strlen(text);
    const char mine = strspn(text, "01\n") == length ? '1' : '*';
    char *plain = allocate_rows(task, (size_t)header->rows, (size_t)header->columns);
    int64_t mines = 0;

    if (!plain)
        return GR_ERROR;
    for (size_t i = 0; i < length; i++) {
        plain[i] = (char)(text[i] == mine ? '*' : text[i] == '\n' ? '\n' : '.');
        mines += text[i] == mine;
    }
    *input = (Case){CASE_FIELD,
                    .field = whole_field(plain, (size_t)header->rows, (size_t)header->columns)};

    char *hints = allocate_rows(task, (size_t)header->rows, (size_t)header->columns);

    if (!hints)
        return GR_ERROR;
    band_write_hints(&input->field.band, &hint_kernel_portable, hints);
    for (size_t i = 0; i < length && mine == '*'; i++)
        if (text[i] > '0' && text[i] <= '8' && text[i] != hints[i])
            return gr_error(task, header->line.bytes,
                            "a number in this field does not count the '*' around it; if it is a "
                            "position, write its covered cells as '?'");
    if (header->mines >= 0 && header->mines != mines)
        return gr_error(task, header->line.bytes,
                        "this field shows %" PRId64 " mines where %" PRId64
                        " are given; if it is a position, write its covered cells as '?'",
                        mines, header->mines);
    return GR_OK;
}

/* Pairs of numbers under such a name would pass for a board with two columns. */
static bool lists_coordinates(const gr_json_value *value)
{
    const gr_json_value *pair = value->first;

    return (gr_text_find(value->key, "mines") || gr_text_find(value->key, "flags")) && pair &&
           pair->count == 2 && pair->first->type == GR_JSON_NUMBER;
}

static gr_status read_board(gr_task *task, const gr_json_value *board, Case *input)
{
    Header header = {.line = {board->at, 0}};
    const gr_json_grid *grid = cut_board(task, board, &header);

    if (!grid || check_size(task, &header) != GR_OK)
        return GR_ERROR;

    char *text = join_cells(task, grid, board->at, has_mark(board, "*") ? '.' : '?');

    if (!text)
        return GR_ERROR;
    if (!strpbrk(text, "?FHM")) {
        const int64_t row = number_beside(board, KEYS("start_row"));
        const int64_t column = number_beside(board, KEYS("start_column"));

        if (make_field(task, &header, text, input) != GR_OK)
            return GR_ERROR;
        if (row > header.rows || column > header.columns || (row > 0) != (column > 0) || row == 0)
            return gr_error(task, board->at,
                            "start_row and start_column must name a cell, from 1,1");
        input->field.start = row > 0 ? (Cell){(int32_t)row, (int32_t)column} : (Cell){0};
        return GR_OK;
    }
    header.kind = HEADER_POSITION;
    if (strpbrk(text, "*" SAFE_MARKS))
        return gr_error(task, board->at,
                        "a position has only '0' to '8', '?' and 'F'; a field has '*' and '.'");
    if (header.mines < 0)
        return gr_error(
            task, board->at,
            "a position needs its number of mines: {\"mines\": 10, \"position\": [...]}");
    if (check_size(task, &header) != GR_OK)
        return GR_ERROR;
    make_position(&header, text, input);
    return GR_OK;
}

const gr_json_value *json_next(gr_task *task, Reader *reader)
{
    const gr_json *json = gr_host_extension(task, GR_JSON_ID);
    const gr_json_value *value = json->next(task, is_case);

    reader->in_json = value || task->status != GR_OK;
    return value;
}

gr_status json_decode(gr_task *task, const gr_json_value *value, Case *input)
{
    gr_text text = value->text;
    gr_tatham_game game;

    if (lists_coordinates(value))
        return gr_error(task, value->at,
                        "a list of coordinates is not read; give the board's rows");
    if (!gr_tatham_find(&text, &game))
        return read_board(task, field_of_record(value) ? field_of_record(value) : value, input);
    if (gr_tatham_find(&text, &(gr_tatham_game){0}))
        return gr_error(task, value->at, "give each game ID a string of its own");
    return tatham_decode(task, &game, value->at, input);
}
