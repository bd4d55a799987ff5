/* An ID is PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS].
 *
 * The parameters are `RxC` for boxes of R rows and C columns or `Nj` for a jigsaw of side N, then
 * `x` for diagonals and `k` for a killer. Givens and sums are numbers in row order, where `a` to
 * `z` stand for 1 to 26 cells without one and `_` parts two numbers. Regions and cages are given by
 * their walls. The edges between neighbours in a row come first, row by row, then those in a
 * column, column by column, then one closing wall; `_` is a wall, `a` to `y` are 1 to 25 open edges
 * and a wall, and `z` is 25 open edges.
 */
#include "solo.h"

enum {
    LONGEST_RUN = 25,
    GREATEST_NUMBER = 9999
};

struct scanner {
    const char *at, *end;
    struct item *item;
};

struct parameters {
    int first, second; /* `second` is 1 in a jigsaw */
    bool is_diagonal, is_killer;
};

static char next_character(const struct scanner *scanner)
{
    if (scanner->at == scanner->end)
        return '\0';
    return *scanner->at;
}

static bool accept(struct scanner *scanner, char wanted)
{
    const bool is_there = next_character(scanner) == wanted;
    scanner->at += is_there;
    return is_there;
}

static int read_number(struct scanner *scanner)
{
    int number = 0;
    while (is_digit(next_character(scanner))) {
        number = 10 * number + (*scanner->at++ - '0');
        if (number > GREATEST_NUMBER)
            number = GREATEST_NUMBER;
    }
    return number;
}

/* Stops at the `:` or `#` that should follow. */
static bool read_parameters(struct scanner *scanner, struct parameters *parameters)
{
    *parameters = (struct parameters){.first = read_number(scanner), .second = 1};
    const bool has_boxes = accept(scanner, 'x');
    if (has_boxes)
        parameters->second = read_number(scanner);
    if (accept(scanner, 'j')) {
        parameters->first *= parameters->second;
        parameters->second = 1;
    } else if (!has_boxes) {
        return false;
    }
    /* Symmetry and difficulty may follow too; they say only how the puzzle was made. */
    while (is_lower(next_character(scanner)) || is_digit(next_character(scanner))) {
        parameters->is_diagonal |= *scanner->at == 'x';
        parameters->is_killer |= *scanner->at++ == 'k';
    }
    return parameters->first > 0 && parameters->second > 0;
}

/* Whether what follows the parameters is a description or a seed, and not a title or plain cells.
 */
static bool read_description(struct scanner *scanner)
{
    const bool is_seed = accept(scanner, '#');
    if (!is_seed && !accept(scanner, ':'))
        return false;
    bool has_number = false;
    bool has_code = false;
    for (; scanner->at < scanner->end; scanner->at++) {
        const char character = *scanner->at;
        if (!is_digit(character) && !is_lower(character) && !is_one_of(character, "_,"))
            break;
        has_number |= is_digit(character) || character == 'z';
        has_code |= is_lower(character) || character == '_';
    }
    return has_number && (has_code || is_seed);
}

bool solo_find(gr_text *text)
{
    if (!memchr(text->bytes, ':', text->length) && !memchr(text->bytes, '#', text->length))
        return false;
    struct scanner scanner = {.at = text->bytes, .end = text_end(*text)};
    while (scanner.at < scanner.end) {
        const char *start = scanner.at;
        struct parameters parameters;
        if (is_digit(*start) && read_parameters(&scanner, &parameters) &&
            read_description(&scanner)) {
            while (scanner.at < scanner.end && !is_one_of(*scanner.at, " \t;\"'<"))
                scanner.at++;
            *text = text_between(start, scanner.at);
            return true;
        }
        while (scanner.at < scanner.end && !is_one_of(*scanner.at++, " \t,;#\"'"))
            continue;
    }
    return false;
}

static bool is_at_end_of_part(const struct scanner *scanner)
{
    return scanner->at == scanner->end || *scanner->at == ',';
}

static bool fail_character(struct scanner *scanner)
{
    return item_fail(scanner->item, scanner->at, "this character has no place in a game ID");
}

static bool start_part(struct scanner *scanner, const char *what)
{
    return accept(scanner, ',') ||
           item_fail(scanner->item, scanner->at, "the game ID ends before its %s", what);
}

/* Reads a number for each cell, 0 where there is none. */
static bool read_numbers(struct scanner *scanner, int greatest, uint16_t *numbers)
{
    const int cells = rules_cells(&scanner->item->rules);
    memset(numbers, 0, RULES_MAX_CELLS * sizeof *numbers);
    int count = 0;
    while (!is_at_end_of_part(scanner)) {
        const char *at = scanner->at;
        int number = 0;
        if (is_lower(*at)) {
            count += *scanner->at++ - 'a' + 1;
        } else if (is_digit(*at)) {
            number = read_number(scanner);
            if (number < 1 || number > greatest)
                return item_fail(scanner->item, at, "this number must be from 1 to %d", greatest);
            count++;
        } else if (!accept(scanner, '_')) {
            return fail_character(scanner);
        }
        if (count > cells)
            return item_fail(scanner->item, at, "the game ID has more than %d cells", cells);
        if (number)
            numbers[count - 1] = (uint16_t)number;
    }
    return count == cells || item_fail_count(scanner->item, scanner->at, count, "cell", cells);
}

/* In `leaders`, each cell points to an earlier cell of its area, or to itself if it is the first.
 */
static int leader_of(const uint16_t *leaders, int cell)
{
    while (leaders[cell] != cell)
        cell = leaders[cell];
    return cell;
}

static void open_edge(uint16_t *leaders, int side, int edge)
{
    const int line = edge / (side - 1);
    const int place = edge % (side - 1);
    const bool is_in_row = line < side;
    const int cell = is_in_row ? line * side + place : place * side + line - side;
    const int one = leader_of(leaders, cell);
    const int other = leader_of(leaders, cell + (is_in_row ? 1 : side));
    leaders[one > other ? one : other] = (uint16_t)(one > other ? other : one);
}

struct areas {
    int count;
    uint16_t of_cell[RULES_MAX_CELLS], size[RULES_MAX_CELLS];
};

static void number_areas(const uint16_t *leaders, int cells, struct areas *areas)
{
    for (int cell = 0; cell < cells; cell++) {
        areas->of_cell[cell] =
            leaders[cell] == cell ? (uint16_t)areas->count++ : areas->of_cell[leaders[cell]];
        areas->size[areas->of_cell[cell]]++;
    }
}

static bool read_walls(struct scanner *scanner, struct areas *areas)
{
    const int side = scanner->item->rules.side;
    const int edges = 2 * side * (side - 1);
    uint16_t leaders[RULES_MAX_CELLS];
    for (int cell = 0; cell < RULES_MAX_CELLS; cell++)
        leaders[cell] = (uint16_t)cell;
    int edge = 0;
    for (; !is_at_end_of_part(scanner); scanner->at++) {
        const char code = *scanner->at;
        if (code != '_' && !is_lower(code))
            return fail_character(scanner);
        int open = code == '_' ? 0 : code - 'a' + 1;
        const bool has_wall = open <= LONGEST_RUN;
        open = has_wall ? open : LONGEST_RUN;
        if (edge + open > edges)
            return item_fail(scanner->item, scanner->at, "the game ID has too many walls");
        for (; open > 0; open--)
            open_edge(leaders, side, edge++);
        edge += has_wall;
    }
    number_areas(leaders, side * side, areas);
    return edge > edges || item_fail(scanner->item, scanner->at, "the game ID has too few walls");
}

static bool read_regions(struct scanner *scanner)
{
    struct item *item = scanner->item;
    struct areas areas = {0};
    const char *start = scanner->at + 1;
    if (!start_part(scanner, "regions") || !read_walls(scanner, &areas))
        return false;
    for (int cell = 0; cell < rules_cells(&item->rules); cell++) {
        const int size = areas.size[areas.of_cell[cell]];
        if (size != item->rules.side)
            return item_fail(item, start, "the region at r%dc%d has size %d where %d is expected",
                             cell / item->rules.side + 1, cell % item->rules.side + 1, size,
                             item->rules.side);
        item->regions[cell] = (uint8_t)areas.of_cell[cell];
    }
    item->rules.regions = item->regions;
    return true;
}

static bool read_cages(struct scanner *scanner)
{
    struct item *item = scanner->item;
    const int side = item->rules.side;
    struct areas areas = {0};
    uint16_t sums[RULES_MAX_CELLS];
    const char *start = scanner->at + 1;
    if (!start_part(scanner, "cages") || !read_walls(scanner, &areas) ||
        !start_part(scanner, "sums") || !read_numbers(scanner, side * (side + 1) / 2, sums))
        return false;
    int sum_counts[RULES_MAX_CELLS] = {0};
    for (int cell = 0; cell < side * side; cell++) {
        item->cages.of_cell[cell] = areas.of_cell[cell];
        if (sums[cell]) {
            item->cages.sum[areas.of_cell[cell]] = sums[cell];
            sum_counts[areas.of_cell[cell]]++;
        }
    }
    for (int cell = 0; cell < side * side; cell++)
        if (sum_counts[areas.of_cell[cell]] != 1 || areas.size[areas.of_cell[cell]] > side)
            return item_fail(item, start, "the cage at r%dc%d needs one sum and at most %d cells",
                             cell / side + 1, cell % side + 1, side);
    item->cages.count = areas.count;
    item->rules.cages = &item->cages;
    return true;
}

bool solo_read(gr_text id, struct item *item)
{
    struct scanner scanner = {id.bytes, text_end(id), item};
    struct parameters parameters;
    read_parameters(&scanner, &parameters);
    if (!accept(&scanner, ':'))
        return item_fail(item, scanner.at,
                         "this is a random seed of Solo; give the game ID instead");
    const long side = (long)parameters.first * parameters.second;
    const bool is_jigsaw = parameters.second == 1;
    if (side < RULES_MIN_SIDE || side > RULES_MAX_SIDE || parameters.first == 1)
        return item_fail(item, id.bytes, "the size of this game ID is not one from 4x4 to 25x25");
    item->rules = (struct rules){.side = (uint8_t)side,
                                 .box_rows = (uint8_t)(is_jigsaw ? 0 : parameters.first),
                                 .box_columns = (uint8_t)(is_jigsaw ? 0 : parameters.second),
                                 .diagonal = parameters.is_diagonal};

    uint16_t givens[RULES_MAX_CELLS];
    item->game_id.before = text_between(id.bytes, scanner.at);
    if (!read_numbers(&scanner, (int)side, givens))
        return false;
    const char *after_givens = scanner.at;
    if ((is_jigsaw && !read_regions(&scanner)) || (parameters.is_killer && !read_cages(&scanner)))
        return false;
    item->game_id.after = text_between(after_givens, scanner.at);
    if (scanner.at < scanner.end)
        item_warn(item, scanner.at, "what follows the game ID is skipped");
    for (int cell = 0; cell < side * side; cell++)
        item->grid[cell] = (uint8_t)givens[cell];
    item->kind = ITEM_PUZZLE;
    return true;
}
