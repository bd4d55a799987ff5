/* A puzzle's picture, from what its genre says of clues and marks. Clues are black and marks blue,
 * but shading is black or grey, as in a magazine. */
#include "show.h"

#include "../forms/forms.h"

#include <inttypes.h>

enum {
    LINES_IN_A_BLOCK = 5, /* beside lists of clues, every fifth line is thick, to help counting */
    INSIDE_SHADE = 0xe3ecfa,
    SEE_THROUGH_SHADE = 0x8c8c8c /* in place of black, which would hide a clue or a border */
};

typedef struct Picture {
    gr_task *task;
    const gr_canvas *canvas;
    const gr_puzzle *puzzle;
    const int32_t *answer; /* or NULL */
    bool is_partial;       /* if so, what is known to be blank gets a small sign */
    int32_t *regions;      /* by cell */
    int32_t *texts;        /* by cell: the clue that is drawn there */
} Picture;

typedef struct Number {
    char text[TOKEN_SIZE];
} Number;

static Number number_text(int32_t number)
{
    Number result = {""};
    if (number >= 0)
        g_snprintf(result.text, sizeof result.text, "%d", number);
    return result;
}

/* The point that lies `distance` cells from the cell's centre. */
static gr_point towards(const gr_puzzle *puzzle, int32_t cell, int32_t way, double distance)
{
    const int32_t row = cell / puzzle->columns, column = cell % puzzle->columns;
    return (gr_point){row + 0.5 + distance * ((way == GR_SOUTH) - (way == GR_NORTH)),
                      column + 0.5 + distance * ((way == GR_EAST) - (way == GR_WEST))};
}

static gr_point centre_of(const gr_puzzle *puzzle, int32_t cell)
{
    return towards(puzzle, cell, GR_NORTH, 0);
}

static void draw_at(const Picture *picture, gr_shape shape, gr_point point)
{
    gr_draw_shape(picture->task, picture->canvas, shape, &point, 1);
}

/* ---- Cells ---- */

static gr_look look_of_clue(const gr_puzzle *puzzle, int32_t clue)
{
    const gr_genre *genre = puzzle->genre;
    if (clue < 0)
        return clue == GR_EMPTY ? (gr_look){0} : look_of_symbol(genre, clue);
    if (!(genre->flags & GR_CLUES_ARE_WALLS) || genre->cells == GR_CELLS_ARROWS)
        return (gr_look){0};
    const bool has_walls = clues_has_symbol(genre, GR_WALL) || genre->cells == GR_CELLS_SUMS;
    return (gr_look){.shade = has_walls ? look_of_symbol(genre, GR_WALL).shade : 0};
}

static bool shows_mark(const Picture *picture, int32_t cell)
{
    return picture->answer && picture->answer[cell] != GR_OPEN &&
           !gr_is_wall(picture->puzzle, cell);
}

static gr_look look_of_answer(const Picture *picture, int32_t cell)
{
    const gr_genre *genre = picture->puzzle->genre;
    if (!shows_mark(picture, cell) || answer_has_numbers(genre))
        return (gr_look){0};
    gr_look look = look_of_mark(genre, picture->answer[cell]);
    if (genre->edges == GR_EDGES_ALONG && picture->is_partial && picture->answer[cell])
        look.shade = INSIDE_SHADE;
    return look;
}

static bool is_dark(uint32_t colour)
{
    return colour && (colour >> 16) + (colour >> 8 & 0xff) + (colour & 0xff) < 3 * 0x80;
}

static void draw_cell(const Picture *picture, int32_t cell)
{
    static const char *const arrows[] = {"↑", "→", "↓", "←"};
    const gr_puzzle *puzzle = picture->puzzle;
    const gr_genre *genre = puzzle->genre;
    const int32_t clue = picture->texts[cell], second = puzzle->second[cell];
    const gr_look given = look_of_clue(puzzle, clue), mark = look_of_answer(picture, cell);
    const Number number = number_text(clue), across = number_text(second);
    const Number marked = number_text(
        shows_mark(picture, cell) && answer_has_numbers(genre) ? picture->answer[cell] : -1);
    const char *text = clue >= 0 ? number.text : given.text;
    gr_cell drawn = {.size = sizeof drawn,
                     .fill = mark.shade ? mark.shade : given.shade,
                     .region = (uint32_t)picture->regions[cell]};
    if (is_dark(mark.shade) && (text || genre->flags & GR_ROOMS))
        drawn.fill = SEE_THROUGH_SHADE;
    drawn.ink = is_dark(drawn.fill) ? GR_WHITE : GR_BLACK;

    char with_arrow[2 * TOKEN_SIZE];
    if (genre->cells == GR_CELLS_SUMS && (clue >= 0 || second >= 0)) {
        drawn.flags = GR_CELL_SPLIT;
        drawn.down = number.text;
        drawn.across = across.text;
    } else if (genre->cells == GR_CELLS_ARROWS && text && second >= 0) {
        g_snprintf(with_arrow, sizeof with_arrow, "%s%s", text, arrows[second % 4]);
        drawn.text = with_arrow;
    } else {
        drawn.text = text;
        drawn.flags = text && answer_has_numbers(genre) ? GR_CELL_BOLD : 0;
    }
    if (!drawn.text && (mark.text || *marked.text)) {
        drawn.text = mark.text ? mark.text : marked.text;
        drawn.ink = is_dark(drawn.fill) ? GR_WHITE : GR_BLUE;
    }
    picture->canvas->cell(picture->task, (uint64_t)(cell / puzzle->columns),
                          (uint64_t)(cell % puzzle->columns), &drawn);
}

static void draw_shapes(const Picture *picture, int32_t cell)
{
    const gr_puzzle *puzzle = picture->puzzle;
    const gr_look given = look_of_clue(puzzle, picture->texts[cell]);
    const gr_look mark = look_of_answer(picture, cell);
    const gr_point centre = centre_of(puzzle, cell);
    if (given.shape)
        draw_at(picture, (gr_shape){.kind = given.shape, .fill = given.fill}, centre);
    if (mark.shape)
        draw_at(picture, (gr_shape){.kind = mark.shape, .ink = GR_BLUE, .fill = mark.fill}, centre);
    if (!picture->is_partial || !puzzle->genre->letters || puzzle->genre->edges ||
        !shows_mark(picture, cell) || mark.shape || mark.shade || mark.text)
        return;
    /* A cell that is known to be blank has a dot, or a ring around its clue. */
    const bool has_text = picture->texts[cell] != GR_EMPTY;
    draw_at(picture,
            (gr_shape){.kind = GR_SHAPE_CIRCLE,
                       .ink = GR_BLUE,
                       .fill = has_text ? 0 : GR_BLUE,
                       .width = has_text ? 0.84 : 0.14},
            centre);
}

/* ---- Edges and clues outside ---- */

static void draw_edge(const Picture *picture, int32_t cell, int32_t way)
{
    const gr_puzzle *puzzle = picture->puzzle;
    const int32_t edges = puzzle->genre->edges, mark = picture->answer[gr_side(puzzle, cell, way)];
    const bool is_on_rim = gr_beside(puzzle, cell, way) == GR_NOWHERE;
    /* A side between two cells is drawn from the one above it or left of it. */
    if (is_on_rim ? edges != GR_EDGES_ALONG : way == GR_NORTH || way == GR_WEST)
        return;
    const gr_point middle = towards(puzzle, cell, way, 0.5);
    const bool is_level = (way % 2 == 1) == (edges == GR_EDGES_ACROSS);
    const double down = is_level ? 0 : 0.5, right = 0.5 - down;
    const gr_point ends[] = {{middle.row - down, middle.column - right},
                             {middle.row + down, middle.column + right}};
    if (mark == 1)
        gr_draw_shape(picture->task, picture->canvas,
                      (gr_shape){.kind = GR_SHAPE_LINE, .ink = GR_BLUE}, ends, 2);
    else if (mark == 0 && picture->is_partial)
        draw_at(picture, (gr_shape){.kind = GR_SHAPE_CROSS, .ink = GR_BLUE, .width = 0.18}, middle);
}

/* Where number `index` of a list of `count` stands, outside the cell at that rim. */
static gr_point outside_point(const gr_puzzle *puzzle, int32_t cell, int32_t rim, int32_t index,
                              int32_t count)
{
    return towards(puzzle, cell, rim, count - index);
}

/* A faint line parts a list from the one before it, so that the eye can follow either. */
static void draw_guide(const Picture *picture, int32_t rim, int32_t index)
{
    const gr_puzzle *puzzle = picture->puzzle;
    const int32_t length =
        MAX(gr_outside(puzzle, rim, index - 1)->count, gr_outside(puzzle, rim, index)->count);
    const gr_point ends[][2] = {{{0, index}, {-length, index}}, {{index, 0}, {index, -length}}};
    gr_draw_shape(
        picture->task, picture->canvas,
        (gr_shape){.kind = GR_SHAPE_LINE, .flags = GR_SHAPE_UNDER, .ink = GR_GREY, .width = 0.02},
        ends[rim == GR_WEST], 2);
}

static void draw_outside(const Picture *picture, int32_t rim)
{
    const gr_puzzle *puzzle = picture->puzzle;
    for (int32_t index = 0; index < clues_rim_length(puzzle, rim); index++) {
        const gr_list *list = gr_outside(puzzle, rim, index);
        if (index && puzzle->genre->outside == GR_OUTSIDE_LISTS)
            draw_guide(picture, rim, index);
        for (int32_t i = 0; i < list->count; i++) {
            const Number number = number_text(list->items[i]);
            draw_at(picture, (gr_shape){.kind = GR_SHAPE_TEXT, .text = number.text},
                    outside_point(puzzle, gr_rim_cell(puzzle, rim, index), rim, i, list->count));
        }
    }
}

/* ---- The board ---- */

static int32_t region_of(const Picture *picture, int32_t cell)
{
    const gr_puzzle *puzzle = picture->puzzle;
    if (puzzle->genre->flags & GR_PARTED_MARKS && picture->answer)
        return MAX(picture->answer[cell], 0);
    if (puzzle->genre->flags & GR_ROOMS)
        return puzzle->rooms[cell];
    if (puzzle->genre->outside != GR_OUTSIDE_LISTS)
        return 0;
    return cell / puzzle->columns / LINES_IN_A_BLOCK * GR_MOST_SIDE +
           cell % puzzle->columns / LINES_IN_A_BLOCK;
}

/* A room's number is drawn in its first cell, wherever the input had it. */
static void place_clues(const Picture *picture)
{
    const gr_puzzle *puzzle = picture->puzzle;
    memcpy(picture->texts, puzzle->clues, (size_t)puzzle->cells * sizeof *puzzle->clues);
    if (puzzle->genre->cells != GR_CELLS_ROOM_NUMBERS)
        return;
    g_autofree int32_t *firsts = g_new0(int32_t, puzzle->cells);
    for (int32_t cell = puzzle->cells; cell--;)
        firsts[puzzle->rooms[cell]] = cell;
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        picture->texts[cell] = GR_EMPTY;
        if (puzzle->clues[cell] != GR_EMPTY)
            picture->texts[firsts[puzzle->rooms[cell]]] = puzzle->clues[cell];
    }
}

void show_default_board(gr_task *task, const gr_canvas *canvas, const gr_board *board,
                        const gr_puzzle *puzzle, const int32_t *answer)
{
    g_autofree int32_t *regions = g_new(int32_t, puzzle->cells);
    g_autofree int32_t *texts = g_new(int32_t, puzzle->cells);
    Picture picture = {task, canvas, puzzle, answer, false, regions, texts};
    place_clues(&picture);
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        regions[cell] = region_of(&picture, cell);
        picture.is_partial = picture.is_partial || (answer && !answer_knows(puzzle, answer, cell));
    }
    canvas->board(task, board);
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        draw_cell(&picture, cell);
        draw_shapes(&picture, cell);
    }
    for (int32_t side = 0; answer && puzzle->genre->edges && side < 4 * puzzle->cells; side++)
        draw_edge(&picture, side / 4, side % 4);
    for (const int32_t *rim = clues_rims(puzzle->genre); *rim != GR_NOWHERE; rim++)
        draw_outside(&picture, *rim);
}

static uint64_t usual_flags(const gr_genre *genre)
{
    if (genre->edges == GR_EDGES_ALONG)
        return GR_BOARD_DOTS | GR_BOARD_NO_FRAME;
    const bool has_lines = genre->edges != GR_EDGES_NONE || genre->flags & GR_PARTED_MARKS;
    return GR_BOARD_FRAME | (has_lines ? GR_BOARD_DASHED : GR_BOARD_LINES);
}

void show_board(gr_task *task, const gr_canvas *canvas, const int32_t *answer, const char *caption,
                uint64_t flags)
{
    const gr_puzzle *puzzle = work_of(task)->puzzle;
    const gr_genre *genre = puzzle->genre;
    g_autofree char *title = g_strdup_printf(
        "%s %" PRIu64, flags & GR_BOARD_APPENDIX ? "Solution" : genre->title, task->number);
    g_autoptr(GString) below = g_string_new(NULL);
    if (genre->number && !(flags & GR_BOARD_APPENDIX))
        g_string_printf(below, "%c%s: %d%s", g_ascii_toupper(*genre->number), genre->number + 1,
                        puzzle->number, caption ? " · " : "");
    g_string_append(below, caption ? caption : "");
    const gr_board board = {.size = sizeof board,
                            .rows = (uint64_t)puzzle->rows,
                            .columns = (uint64_t)puzzle->columns,
                            .flags = flags | usual_flags(genre),
                            .title = title,
                            .caption = below->len ? below->str : NULL};
    (genre->draw ? genre->draw : show_default_board)(task, canvas, &board, puzzle, answer);
}

/* ---- Steps ---- */

/* It must not cover the edges that a step draws. */
static void highlight(gr_task *task, const gr_canvas *canvas, gr_point point, uint32_t flags)
{
    flags |= work_of(task)->puzzle->genre->edges ? GR_SHAPE_UNDER : 0;
    gr_draw_shape(task, canvas, (gr_shape){.kind = GR_SHAPE_HIGHLIGHT, .flags = flags}, &point, 1);
}

void show_highlights(gr_task *task, const gr_canvas *canvas, const gr_step *step)
{
    const gr_puzzle *puzzle = work_of(task)->puzzle;
    const uint32_t flags = step->kind == GR_STEP_CLASH ? GR_SHAPE_BOLD : 0;
    for (const gr_clue *clue = step->clues; clue < step->clues + step->clue_count; clue++) {
        const bool is_outside = clue->kind == GR_CLUE_OUTSIDE;
        const int32_t count = is_outside ? clue->numbers.count : clue->cells.count;
        for (int32_t i = 0; i < count; i++)
            highlight(task, canvas,
                      is_outside ? outside_point(puzzle, clue->cell, clue->second ^ 2, i, count)
                                 : centre_of(puzzle, clue->cells.items[i]),
                      flags);
    }
    for (int32_t i = 0; i < step->cells.count; i++)
        highlight(task, canvas, centre_of(puzzle, step->cells.items[i]), GR_SHAPE_BOLD);
}

void show_step_number(gr_task *task, const gr_canvas *canvas, const gr_step *step, int32_t number)
{
    /* White behind a number keeps it legible on shading, but would cut into an edge. */
    const uint32_t backing = work_of(task)->puzzle->genre->edges ? 0 : GR_WHITE;
    const Number text = number_text(number);
    for (int32_t i = 0; i < step->cells.count && step->kind == GR_STEP_FORCED; i++) {
        gr_point point = centre_of(work_of(task)->puzzle, step->cells.items[i]);
        point.row += 0.28;
        point.column += 0.18;
        gr_draw_shape(
            task, canvas,
            (gr_shape){.kind = GR_SHAPE_TEXT, .fill = backing, .width = 0.3, .text = text.text},
            &point, 1);
    }
}
