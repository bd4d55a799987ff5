/* An ID is PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS].
 *
 * The parameters are `RxC` for boxes of R rows and C columns, `R` for square ones or `Nj` for a
 * jigsaw of side N, then `x` for diagonals and `k` for a killer. Givens and sums are numbers in row
 * order, where `a` to `z` stand for 1 to 26 cells without one and `_` parts two numbers. Regions
 * and cages are given by their walls. The edges between neighbours in a row come first, row by row,
 * then those in a column, column by column, then one closing wall; `_` is a wall, `a` to `y` are 1
 * to 25 open edges and a wall, and `z` is 25 open edges.
 */
#include "solo.h"

#include "line.h"

enum {
    LONGEST_RUN = 25,
    GREATEST_NUMBER = 9999,
    SHORTEST_UNSIZED_DESCRIPTION = 6 /* `3:30pm` is a time */
};

static bool is_at_end_of_part(gr_text rest)
{
    return !rest.length || *rest.bytes == ',';
}

/* The side of the grid that the parameters give, or 0 if Solo has none such. */
static int side_of(const gr_tatham_game *game)
{
    const bool has_j = gr_text_find(game->options, "j");
    const bool has_height =
        gr_text_find(gr_text_between(game->parameters.bytes, game->options.bytes), "x");
    const int64_t side = has_j && !has_height ? game->width : game->width * game->height;
    return side >= RULES_MIN_SIDE && side <= RULES_MAX_SIDE && (game->width > 1 || has_j)
               ? (int)side
               : 0;
}

/* Whether it starts with letters that stand for just the cells of its grid. */
static bool has_no_givens(const gr_tatham_game *game)
{
    gr_text rest = game->description;
    const gr_text letters = gr_take_while(&rest, gr_is_lower);
    int64_t cells = 0;
    for (uint64_t i = 0; i < letters.length; i++)
        cells += letters.bytes[i] - 'a' + 1;
    return cells && cells == (int64_t)side_of(game) * side_of(game) && is_at_end_of_part(rest) &&
           gr_text_is_only((gr_text){letters.bytes, letters.length - 1}, "z");
}

/* Whether it is a description of Solo's, and not a title or plain cells. */
static bool is_description(const gr_tatham_game *game)
{
    bool has_number = false;
    bool has_code = false;
    uint64_t length = 0;
    for (; length < game->description.length &&
           !(has_number && has_code && length >= SHORTEST_UNSIZED_DESCRIPTION);
         length++) {
        const char character = game->description.bytes[length];
        if (!gr_is_digit(character) && !gr_is_lower(character) && character != '_' &&
            character != ',')
            break;
        has_number |= gr_is_digit(character) || character == 'z';
        has_code |= (gr_is_lower(character) && character != 'x') || character == '_';
    }
    const bool is_sized =
        gr_text_find(game->parameters, "x") || gr_text_find(game->parameters, "j");
    return (has_number && (has_code || game->is_seed) &&
            (is_sized || length >= SHORTEST_UNSIZED_DESCRIPTION)) ||
           has_no_givens(game);
}

/* A player may choose any word as a seed, which then looks like a title or like a row with a slip.
 * It must stand alone, and after one bare digit it must be a number that is no row of nine. */
static bool is_chosen_seed(gr_text rest, gr_tatham_game *game)
{
    const uint64_t length = rest.length;
    *game = (gr_tatham_game){.is_seed = true};
    if (!gr_tatham_take_parameters(&rest, game) || !gr_take(&rest, '#') || !side_of(game) ||
        length >= LINE_LONGER_THAN_A_ROW || !rest.length || gr_text_find(rest, "#") ||
        gr_text_find(rest, " "))
        return false;
    game->description = rest;
    if (game->parameters.length > 1)
        return gr_text_is_only(game->options, "0123456789abdeijkmrtux");
    return length > RULES_MIN_SIDE && length != CLASSIC_SIDE && gr_text_is_only(rest, "0123456789");
}

bool solo_find(gr_text *line, gr_tatham_game *game)
{
    if (!memchr(line->bytes, ':', line->length) && !memchr(line->bytes, '#', line->length))
        return false;
    if (is_chosen_seed(*line, game)) {
        gr_take_bytes(line, line->length);
        return true;
    }
    return gr_tatham_find(line, game) && (game->name.length || is_description(game));
}

static bool fail_character(gr_text rest, struct item *item)
{
    return item_fail(item, rest.bytes, "this character has no place in a game ID");
}

static bool start_part(gr_text *rest, const char *what, struct item *item)
{
    return gr_take(rest, ',') ||
           item_fail(item, rest->bytes, "the game ID ends before its %s", what);
}

/* Reads a number for each cell, 0 where there is none. */
static bool read_numbers(gr_text *rest, int greatest, uint16_t *numbers, struct item *item)
{
    const int cells = rules_cells(&item->rules);
    memset(numbers, 0, RULES_MAX_CELLS * sizeof *numbers);
    int count = 0;
    while (!is_at_end_of_part(*rest)) {
        const char *at = rest->bytes;
        int64_t number = 0;
        if (gr_is_lower(*at)) {
            count += *gr_take_bytes(rest, 1).bytes - 'a' + 1;
        } else if (gr_take_number(rest, GREATEST_NUMBER, &number)) {
            if (number < 1 || number > greatest)
                return item_fail(item, at, "this number must be from 1 to %d", greatest);
            count++;
        } else if (!gr_take(rest, '_')) {
            return fail_character(*rest, item);
        }
        if (count > cells)
            return item_fail(item, at, "the game ID has more than %d cells", cells);
        if (number)
            numbers[count - 1] = (uint16_t)number;
    }
    return count == cells || item_fail_count(item, rest->bytes, count, "cell", cells);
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

static bool read_walls(gr_text *rest, struct areas *areas, struct item *item)
{
    const int side = item->rules.side;
    const int edges = 2 * side * (side - 1);
    uint16_t leaders[RULES_MAX_CELLS];
    for (int cell = 0; cell < RULES_MAX_CELLS; cell++)
        leaders[cell] = (uint16_t)cell;
    int edge = 0;
    for (; !is_at_end_of_part(*rest); gr_take_bytes(rest, 1)) {
        const char code = *rest->bytes;
        if (code != '_' && !gr_is_lower(code))
            return fail_character(*rest, item);
        int open = code == '_' ? 0 : code - 'a' + 1;
        const bool has_wall = open <= LONGEST_RUN;
        open = has_wall ? open : LONGEST_RUN;
        if (edge + open > edges)
            return item_fail(item, rest->bytes, "the game ID has too many walls");
        for (; open > 0; open--)
            open_edge(leaders, side, edge++);
        edge += has_wall;
    }
    number_areas(leaders, side * side, areas);
    return edge > edges || item_fail(item, rest->bytes, "the game ID has too few walls");
}

static bool read_regions(gr_text *rest, struct item *item)
{
    struct areas areas = {0};
    const char *start = rest->bytes + 1;
    if (!start_part(rest, "regions", item) || !read_walls(rest, &areas, item))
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

static bool read_cages(gr_text *rest, struct item *item)
{
    const int side = item->rules.side;
    struct areas areas = {0};
    uint16_t sums[RULES_MAX_CELLS];
    const char *start = rest->bytes + 1;
    if (!start_part(rest, "cages", item) || !read_walls(rest, &areas, item) ||
        !start_part(rest, "sums", item) || !read_numbers(rest, side * (side + 1) / 2, sums, item))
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

/* Symmetry and difficulty may be among the options too. They say only how the puzzle was made. */
static bool read_parameters(const gr_tatham_game *game, struct item *item)
{
    const int side = side_of(game);
    const bool is_jigsaw = gr_text_find(game->options, "j") || game->height == 1;
    if (game->is_seed)
        return item_fail(
            item, gr_text_end(game->parameters),
            "this is a random seed, which holds no puzzle; copy the game ID from Game > Specific");
    if (!side)
        return item_fail(item, game->parameters.bytes,
                         "the size of this game ID is not one from 4x4 to 25x25");
    item->rules = (struct rules){.side = (uint8_t)side,
                                 .box_rows = (uint8_t)(is_jigsaw ? 0 : game->width),
                                 .box_columns = (uint8_t)(is_jigsaw ? 0 : game->height),
                                 .diagonal = gr_text_find(game->options, "x")};
    return true;
}

/* `RX,Y,N` enters the digit N, or clears the cell with 0. The others change pencil marks, but for
 * the one that shows the solution. */
static void replay(gr_text move, struct item *item)
{
    const int side = item->rules.side;
    int64_t column = 0;
    int64_t row = 0;
    int64_t digit = 0;
    if (gr_take(&move, 'R') && gr_take_number(&move, side, &column) && gr_take(&move, ',') &&
        gr_take_number(&move, side, &row) && gr_take(&move, ',') &&
        gr_take_number(&move, side + 1, &digit) && column < side && row < side && digit <= side &&
        !item->grid[row * side + column])
        item->entries[row * side + column] = (uint8_t)digit;
}

bool solo_read(const gr_tatham_game *game, struct item *item)
{
    gr_text rest = game->description;
    uint16_t givens[RULES_MAX_CELLS];
    item->start = game->parameters.bytes;
    item->game_id.before =
        gr_text_between(game->parameters.bytes, gr_text_end(game->parameters) + 1);
    if (!read_parameters(game, item) || !read_numbers(&rest, item->rules.side, givens, item))
        return false;
    const char *after_givens = rest.bytes;
    if ((!item->rules.box_rows && !read_regions(&rest, item)) ||
        (gr_text_find(game->options, "k") && !read_cages(&rest, item)))
        return false;
    item->game_id.after = gr_text_between(after_givens, rest.bytes);
    if (rest.length)
        item_warn(item, rest.bytes, "what follows the game ID is skipped");
    for (int cell = 0; cell < rules_cells(&item->rules); cell++)
        item->grid[cell] = (uint8_t)givens[cell];
    if (game->move_count)
        item_start_entries(item);
    for (uint64_t move = 0; move < game->move_count; move++)
        replay(game->moves[move], item);
    item->kind = ITEM_PUZZLE;
    return true;
}
