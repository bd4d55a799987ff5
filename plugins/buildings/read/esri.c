/* Esri's ASCII grid: lines of a key and a value, and then the heights. */
#include <ctype.h>
#include <math.h>

#include "../measure/plan.h"
#include "text.h"

typedef enum Key {
    KEY_COLUMNS,
    KEY_ROWS,
    KEY_X_CORNER,
    KEY_Y_CORNER,
    KEY_X_CENTRE,
    KEY_Y_CENTRE,
    KEY_CELL_SIZE,
    KEY_CELL_WIDTH,
    KEY_CELL_HEIGHT,
    KEY_NO_DATA,
    KEY_COUNT
} Key;

enum {
    MOST_TITLE_LINES = 8,
    MOST_TITLE_BYTES = 1 << 14,
    DEFAULT_NO_DATA = -9999, /* by Esri's definition of the format */
};

static const struct {
    const char *name;
    Key meaning;
} spellings[] = {
    {"ncols", KEY_COLUMNS},      {"nrows", KEY_ROWS},         {"xllcorner", KEY_X_CORNER},
    {"yllcorner", KEY_Y_CORNER}, {"xllcenter", KEY_X_CENTRE}, {"yllcenter", KEY_Y_CENTRE},
    {"xllcentre", KEY_X_CENTRE}, {"yllcentre", KEY_Y_CENTRE}, {"cellsize", KEY_CELL_SIZE},
    {"dx", KEY_CELL_WIDTH},      {"dy", KEY_CELL_HEIGHT},     {"nodata_value", KEY_NO_DATA},
    {"nodata", KEY_NO_DATA},
};

typedef struct Header {
    double values[KEY_COUNT];
    const char *places[KEY_COUNT]; /* of the values in the text; NULL for a key that is absent */
    char no_data_word[sizeof((HeightSyntax){0}).no_data_word];
    bool has_commas; /* does a comma stand between a key and its value, as in a spreadsheet? */
} Header;

/* KEY_COUNT if the word is no key. */
static Key key_of(gr_text word)
{
    for (size_t index = 0; index < sizeof spellings / sizeof *spellings; index++)
        if (gr_text_is_word(word, spellings[index].name))
            return spellings[index].meaning;
    return KEY_COUNT;
}

static bool starts_with_number(gr_text word)
{
    double value;
    bool is_plain = true;
    return number_scan(word.bytes, gr_text_end(word), ',', &value, &is_plain) != word.bytes;
}

/* Where the header starts in `text`; or its end if it holds nothing but titles; or else NULL. */
static const char *find_header(gr_text text)
{
    for (int line = 0; line <= MOST_TITLE_LINES; line++) {
        const gr_text word = next_word(&text, ',');
        gr_text rest = first_line(text);
        if (word.length == 0)
            return word.bytes;
        if (starts_with_number(word))
            break;
        if (key_of(word) == KEY_NO_DATA ||
            (key_of(word) != KEY_COUNT && starts_with_number(next_word(&rest, ','))))
            return word.bytes;
        text = gr_text_from(text, gr_text_end(rest));
    }
    return NULL;
}

bool esri_recognise(gr_text text)
{
    const char *const start = text.length > 0 ? find_header(text) : NULL;
    return start && start != gr_text_end(text);
}

bool esri_skip_to_header(gr_task *task)
{
    gr_text text = peek_at_word(task, ',');
    /* From a pipe, the titles may come before the rest. */
    for (uint64_t seen = 0; text.length > seen && seen < MOST_TITLE_BYTES;) {
        const char *const start = find_header(text);
        if (start != gr_text_end(text)) {
            gr_advance(task, start ? start : text.bytes);
            return start;
        }
        seen = text.length;
        text = gr_peek(task, seen + 1);
    }
    return false;
}

/* Does `text` start with a number such as `,5`, and not with a separating comma? */
static bool has_leading_mark(const Header *found, gr_text text)
{
    return !found->has_commas && gr_take(&text, ',') && gr_is_digit(gr_next_character(text));
}

/* Reads the value that `text` goes on with, on its line. Commas around it are a spreadsheet's. */
static gr_status read_value(gr_task *task, gr_text name, gr_text text, Header *found)
{
    const Key meaning = key_of(name);
    gr_text line = first_line(text);
    const bool is_apart = gr_take_any(&line, " \t;").length > 0;
    if (!is_apart || meaning <= KEY_ROWS || !has_leading_mark(found, line))
        found->has_commas |= gr_text_find(gr_take_while(&line, gr_is_separator), ",") != NULL;
    gr_text word = next_word(&line, ' ');
    while (word.length > 0 && word.bytes[word.length - 1] == ',')
        word.length--;

    double value = NAN;
    const bool is_number = number_parse(word, &value);
    const bool is_word = !is_number && word.length > 0 &&
                         word.length < sizeof found->no_data_word && !starts_with_number(word);
    for (size_t at = 0; is_word && at < word.length; at++)
        found->no_data_word[at] = (char)tolower((unsigned char)word.bytes[at]);
    if (meaning == KEY_NO_DATA ? !is_number && !is_word : !is_number || !isfinite(value))
        return gr_error(task, word.bytes, "expected a number after '%.*s'", gr_text_shown(name),
                        name.bytes);
    if (found->places[meaning] && value != found->values[meaning])
        return gr_error(task, name.bytes, "'%.*s' is given twice", gr_text_shown(name), name.bytes);
    found->values[meaning] = value;
    found->places[meaning] = word.bytes;
    gr_advance(task, line.bytes);
    return GR_OK;
}

static gr_status read_header(gr_task *task, Header *found)
{
    for (;;) {
        if (has_leading_mark(found, peek_at_word(task, ' ')))
            return GR_OK;
        gr_text text = peek_at_word(task, ',');
        if (text.length == 0)
            return task->status == GR_ERROR ? GR_ERROR : GR_OK;
        const gr_text word = next_word(&text, ',');
        if (starts_with_number(word) || gr_text_is_word(word, found->no_data_word))
            return GR_OK;
        if (key_of(word) == KEY_COUNT)
            return gr_error(task, word.bytes,
                            "'%.*s' is neither a height nor a key of an Esri ASCII grid",
                            gr_text_shown(word), word.bytes);
        if (read_value(task, word, text, found) != GR_OK)
            return GR_ERROR;
    }
}

static gr_status check_count(gr_task *task, const Header *found, Key which, const char *name,
                             int limit)
{
    const double value = found->values[which];
    if (!found->places[which])
        return gr_error(task, NULL, "the header has no '%s'", name);
    if (value < 1 || value > limit || value != floor(value))
        return gr_error(task, found->places[which],
                        "'%s' must be a whole number from 1 to the limit of %d", name, limit);
    return GR_OK;
}

static gr_status place(gr_task *task, const Header *found, Frame *grid)
{
    const double *const values = found->values;
    const char *const *const places = found->places;
    const Key width = places[KEY_CELL_WIDTH] ? KEY_CELL_WIDTH : KEY_CELL_SIZE;
    const Key height = places[KEY_CELL_HEIGHT] ? KEY_CELL_HEIGHT : KEY_CELL_SIZE;
    const char *const at = places[width] ? places[width] : places[height];
    if (at && !(places[width] && places[height]))
        return gr_error(task, at, "'dx' and 'dy' must be given together");
    if (at && !(values[width] > 0 && values[height] > 0))
        return gr_error(task, values[width] > 0 ? places[height] : at,
                        "the cell size must be above 0");

    *grid = frame_unplaced((uint64_t)values[KEY_ROWS], (uint64_t)values[KEY_COLUMNS]);
    grid->has_cell_size = at;
    grid->has_origin = (places[KEY_X_CORNER] || places[KEY_X_CENTRE]) &&
                       (places[KEY_Y_CORNER] || places[KEY_Y_CENTRE]);
    if (at)
        frame_set_cell_size(grid, values[width], values[height]);
    grid->x = places[KEY_X_CENTRE] ? values[KEY_X_CENTRE] - grid->step_x / 2 : values[KEY_X_CORNER];
    grid->y +=
        places[KEY_Y_CENTRE] ? values[KEY_Y_CENTRE] + grid->step_y / 2 : values[KEY_Y_CORNER];
    return GR_OK;
}

/* Commas are decimal marks, unless the first line of heights cannot be read that way. */
static char comma_role(gr_text line)
{
    const bool is_spaced = count_words(line, ' ') > 1;
    const char *const first = line.length > 0 ? memchr(line.bytes, ',', line.length) : NULL;
    if (!first)
        return ' ';
    const bool has_point = memchr(line.bytes, '.', line.length);
    return has_point || first[1] <= ' ' || (!is_spaced && count_words(line, ',') > 2) ? ',' : ' ';
}

/* Should each line hold one row? Not if rows are wrapped over shorter lines, or share one. */
static bool expects_row_lines(gr_task *task, const Frame *grid, gr_text text, char comma)
{
    const gr_text line = gr_take_line(&text);
    const uint64_t first = count_words(line, comma),
                   second = count_words(gr_take_line(&text), comma);
    if (first == grid->rows && first != grid->columns && first > 1 && grid->columns > 1) {
        gr_warn(task, line.bytes,
                "this line has 'nrows' heights, and not 'ncols': are they swapped?");
        return false;
    }
    return first < grid->rows * grid->columns &&
           (first >= grid->columns || second >= grid->columns);
}

gr_status esri_begin(gr_task *task, Gdal *gdal, const char *name, Raster *raster,
                     HeightSyntax *syntax)
{
    Frame *const grid = &raster->frame;
    Header found = {.values[KEY_NO_DATA] = DEFAULT_NO_DATA};
    if (read_header(task, &found) != GR_OK ||
        check_count(task, &found, KEY_COLUMNS, "ncols", MAX_COLUMNS) != GR_OK ||
        check_count(task, &found, KEY_ROWS, "nrows", MAX_ROWS) != GR_OK ||
        place(task, &found, grid) != GR_OK ||
        raster_inspect_sidecars(task, gdal, name, raster) != GR_OK)
        return GR_ERROR;

    const char *const at =
        found.places[found.places[KEY_CELL_WIDTH] ? KEY_CELL_WIDTH : KEY_CELL_SIZE];
    const gr_text line = first_line(gr_peek(task, 0));
    *syntax = (HeightSyntax){
        .comma = comma_role(line),
        .may_be_negative = true,
        .no_data = found.values[KEY_NO_DATA],
    };
    /* One comma between two whole numbers is all there is to go by in a grid of two columns. */
    if (grid->columns == 2 && count_words(line, ' ') == 1 && count_words(line, ',') == 2)
        syntax->comma = ',';
    memcpy(syntax->no_data_word, found.no_data_word, sizeof found.no_data_word);
    syntax->has_row_lines = expects_row_lines(task, grid, gr_peek(task, 0), syntax->comma);
    return frame_check(task, at, grid);
}

gr_status esri_end(gr_task *task, const Frame *grid, const HeightText *cut)
{
    gr_advance(task, gr_text_end(cut->last_span->text));
    gr_text text = peek_at_word(task, cut->syntax.comma);
    if (text.length > 0)
        return heights_refuse_surplus(task, grid, cut, next_word(&text, cut->syntax.comma));
    return task->status == GR_ERROR ? GR_ERROR : GR_OK;
}
