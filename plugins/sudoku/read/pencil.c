/* The forms are:
 *
 *     a grid        | 34578 57 2 | 158 ...      nine lists a row; .sdx writes `u4` for an entered 4
 *     81 lists      34578,57,2,158,...          on one line
 *     729 places    ..345.78.....5.7...         each digit in its own place, or else `.` or `0`
 *     HoDoKu's      :0003:2:5.37+1...:114 ...:  technique, its digits, grid, deleted candidates
 *
 * A list has its digits in rising order, which tells it from a number and from a row. A list of one
 * digit is a given. In HoDoKu's grid `+1` is an entered 1, and 114 deletes the 1 from r1c4.
 */
#include "pencil.h"

#include <stdlib.h>

enum {
    ALL_DIGITS = (1 << CLASSIC_SIDE) - 1,
    PLACES = CLASSIC_SIDE * CLASSIC_CELLS,
    MOST_LOST_PLACES = 50,
    FEWEST_TELLING_LISTS = 3 /* of several digits: fewer may be slips in a plain grid */
};

#define LIST_SEPARATORS GR_SEPARATORS ":!"

/* A cell's candidates as they were written. */
struct marks {
    uint32_t digits;
    bool is_entered;
};

static bool is_single(uint32_t digits)
{
    return digits && !(digits & (digits - 1));
}

static void set_cells(const struct marks *cells, struct item *item)
{
    item->kind = ITEM_PUZZLE;
    item->rules = rules_classic;
    item->rules.candidates = item->candidates;
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        const uint32_t digits = cells[cell].digits;
        const uint8_t digit = is_single(digits) ? (uint8_t)(__builtin_ctz(digits) + 1) : 0;
        item->candidates[cell] = digits;
        item->grid[cell] = cells[cell].is_entered ? 0 : digit;
        if (cells[cell].is_entered && !item->has_entries)
            item_start_entries(item);
        if (cells[cell].is_entered)
            item->entries[cell] = digit;
    }
}

/* ---- Lists ---- */

/* A run of lists that no other word breaks. Those past the 81st are only counted. */
struct lists {
    int count;
    int telling; /* those that a plain grid could not hold */
    struct marks cells[CLASSIC_CELLS];
};

/* Takes one list, with the signs by which a poster points at its cell. */
static bool take_list(gr_text *rest, struct marks *marks)
{
    gr_text ahead = *rest;
    gr_take_any(&ahead, "*#^@");
    *marks = (struct marks){.is_entered = gr_take(&ahead, 'u')};
    for (int digit = 0; digit < CLASSIC_SIDE; digit++)
        marks->digits |= (uint32_t)gr_take(&ahead, (char)('1' + digit)) << digit;
    gr_take_any(&ahead, "*#^@");
    if (!marks->digits || (ahead.length && !gr_take_any(&ahead, LIST_SEPARATORS).length))
        return false;
    *rest = ahead;
    return true;
}

/* Adds the lists at the front of `rest`, and returns how many they were. */
static int take_lists(gr_text *rest, struct lists *lists)
{
    const int before = lists->count;
    gr_take_any(rest, LIST_SEPARATORS);
    for (struct marks marks; take_list(rest, &marks); lists->count++) {
        lists->telling += marks.is_entered || !is_single(marks.digits);
        if (lists->count < CLASSIC_CELLS)
            lists->cells[lists->count] = marks;
    }
    return lists->count - before;
}

/* The frames of these grids have dots, stars and quotes for corners. */
static bool is_frame(gr_text line)
{
    return gr_text_is_only(line, GR_SEPARATORS GR_STROKES ".*'!");
}

/* The next line that is neither blank nor part of the frame. It is empty at the end. */
static gr_text take_row(gr_text *rest)
{
    gr_text line = gr_take_line(rest);
    while (line.length && is_frame(line))
        line = gr_take_line(rest);
    return line;
}

static void fail_row(gr_text rest_of_row, int found, struct item *item)
{
    if (rest_of_row.length)
        item_fail(item, rest_of_row.bytes,
                  "this is no list of candidates, with digits in rising order");
    else
        item_fail_count(item, rest_of_row.bytes, found, "list", CLASSIC_SIDE);
}

/* Its first row must have about nine lists. After a bad row it reads on to the grid's end. */
static bool read_grid(struct source source, struct item *item)
{
    struct lists lists;
    lists.count = lists.telling = 0;
    gr_text rest = source.text;
    gr_text line = gr_text_trim(gr_take_until(&rest, '\n'));
    const char *end = rest.bytes;
    gr_text bad_row = {0};
    int bad_count = 0;
    int rows = 0;
    for (; rows < CLASSIC_SIDE; rows++, end = rest.bytes) {
        line = rows ? take_row(&rest) : line;
        if (rows && !line.length && !source.is_all) {
            item->kind = ITEM_UNFINISHED;
            return true;
        }
        const int found = take_lists(&line, &lists);
        const bool is_bad = found != CLASSIC_SIDE || line.length;
        if ((is_bad && lists.telling < FEWEST_TELLING_LISTS) ||
            (!rows && abs(found - CLASSIC_SIDE) > 1))
            return false;
        if (!found)
            break;
        if (is_bad && !bad_count) {
            bad_row = line;
            bad_count = found;
        }
    }
    if (!lists.telling)
        return false;
    item->notation.is_grid = true;
    item->end = end;
    if (bad_count)
        fail_row(bad_row, bad_count, item);
    else if (rows < CLASSIC_SIDE)
        item_fail_count(item, end - 1, rows, "row", CLASSIC_SIDE);
    else
        set_cells(lists.cells, item);
    return true;
}

/* Looks for a run of lists among other words. `lists` is left with the first long one. */
static const char *find_lists(gr_text text, struct lists *lists)
{
    for (; text.length; gr_take_word(&text)) {
        const char *start = text.bytes;
        lists->count = lists->telling = 0;
        if (take_lists(&text, lists) > CLASSIC_CELLS / 2 && lists->telling)
            return start;
    }
    return NULL;
}

static bool read_lists(gr_text line, struct item *item)
{
    struct lists lists;
    const char *start = find_lists(line, &lists);
    if (!start)
        return false;
    /* Where spaces do not part the lists, a number beside them is not one of them. */
    for (gr_text rest = line; lists.count != CLASSIC_CELLS && rest.length;) {
        struct lists alone;
        const char *found = find_lists(gr_take_until(&rest, ' '), &alone);
        if (found) {
            start = found;
            lists = alone;
        }
    }
    if (lists.count != CLASSIC_CELLS)
        return lists.telling > CLASSIC_SIDE &&
               !item_fail_count(item, start, lists.count, "list", CLASSIC_CELLS);
    item->id = line_id(gr_text_between(line.bytes, start));
    set_cells(lists.cells, item);
    return true;
}

/* ---- 729 places ---- */

static bool read_places(gr_text line, struct item *item)
{
    gr_text rest = line;
    gr_text places = {0};
    for (; rest.length && places.length < PLACES - MOST_LOST_PLACES;
         gr_take_bytes(&rest, rest.length > 0))
        places = gr_take_while(&rest, is_digit_or_dot);
    if (places.length < PLACES - MOST_LOST_PLACES || places.length > PLACES + MOST_LOST_PLACES)
        return false;
    item->start = places.bytes;
    if (places.length != PLACES)
        return !item_fail_count(item, gr_text_end(places), (int)places.length, "candidate", PLACES);
    struct marks cells[CLASSIC_CELLS] = {0};
    for (int place = 0; place < PLACES; place++) {
        const char *at = places.bytes + place;
        if (*at == '1' + place % CLASSIC_SIDE)
            cells[place / CLASSIC_SIDE].digits |= 1U << place % CLASSIC_SIDE;
        else if (*at != '.' && *at != '0')
            return !item_fail(item, at, "among 729 candidates, only %d can stand here",
                              place % CLASSIC_SIDE + 1);
    }
    item->id = line_id(gr_text_between(line.bytes, places.bytes));
    set_cells(cells, item);
    return true;
}

/* ---- HoDoKu's library ---- */

static bool take_hodoku_grid(gr_text *rest, struct marks *cells, struct item *item)
{
    int count = 0;
    for (; rest->length && *rest->bytes != ':' && count < CLASSIC_CELLS; count++) {
        const bool is_entered = gr_take(rest, '+');
        const char digit = gr_next_character(*rest);
        const bool is_empty = !is_entered && (digit == '.' || digit == '0');
        if (!is_empty && (digit < '1' || digit > '9'))
            return item_fail(item, rest->bytes, "a cell is a digit, '.', or '+' and a digit");
        cells[count] = (struct marks){is_empty ? ALL_DIGITS : 1U << (digit - '1'), is_entered};
        gr_take_bytes(rest, 1);
    }
    const char *end = rest->bytes;
    count += (int)gr_take_until(rest, ':').length;
    return count == CLASSIC_CELLS || item_fail_count(item, end, count, "cell", CLASSIC_CELLS);
}

static bool read_hodoku(gr_text line, struct item *item)
{
    if (!gr_take(&line, ':') || gr_take_while(&line, gr_is_digit).length < 4)
        return false;
    gr_take_until(&line, ':');
    gr_take_until(&line, ':');
    struct marks cells[CLASSIC_CELLS] = {0};
    if (line.length < CLASSIC_CELLS / 2)
        return false;
    if (!take_hodoku_grid(&line, cells, item))
        return true;
    set_cells(cells, item);

    gr_text deleted = gr_take_until(&line, ':');
    if (!item->has_entries && !deleted.length)
        item->rules.candidates = NULL;
    for (gr_text word = gr_take_word(&deleted); word.length; word = gr_take_word(&deleted)) {
        if (word.length != 3 || !gr_text_is_only(word, "123456789"))
            return !item_fail(item, word.bytes,
                              "a deleted candidate is a digit, a row and a column");
        item->candidates[(word.bytes[1] - '1') * CLASSIC_SIDE + word.bytes[2] - '1'] &=
            ~(1U << (word.bytes[0] - '1'));
    }
    return true;
}

bool pencil_read(struct source source, struct item *item)
{
    gr_text rest = source.text;
    const gr_text line = gr_text_trim(gr_take_until(&rest, '\n'));
    item->end = rest.bytes;
    if (line.length >= CLASSIC_CELLS &&
        (read_hodoku(line, item) || read_places(line, item) || read_lists(line, item)))
        return true;
    return read_grid(source, item);
}
