/* A PDF: numbered pages, each written as soon as it is full. A page is filled from the top, first
 * with text and then with boards in equal slots. Boards are scaled to their slots; headings and
 * running text keep their size. */
#include "picture.h"

#include "engine/base/words.h"

enum {
    MARGIN = 48,
    USUAL_PER_APPENDIX_PAGE = 6,
    MOST_PARAGRAPHS_IN_A_SLOT = 3,
    /* In points. A book gives a solution more slots if its cells would be smaller. */
    LEAST_CELL_WITH_TEXT = 8,
    LEAST_CELL = 3
};

/* 300 dots an inch. */
#define DENSITY (300.0 / 72)
#define LARGEST_SCALE 1.5
/* Of a slot's side, the part that stays free between two boards. */
#define GAP_SHARE 0.09

static const struct {
    const char *name;
    Size size;
} papers[] = {{"a4", {595.276, 841.89}},
              {"a5", {419.528, 595.276}},
              {"letter", {612, 792}},
              {"6x9", {432, 648}}};

static const Font title_font = {28, true};
static const Font section_font = {18, true};
static const Font text_font = {10, false};
static const Font margin_font = {9, false};

/* What is left of a page, cut into equal slots. */
typedef struct Layout {
    unsigned slots, columns;
    Size slot;
    double gap;
    double heading_size; /* of the font above each of a book's boards; 0 if it is no book */
} Layout;

typedef struct Pages {
    Display display;
    Picture picture;
    PagesSetup setup;
    Size paper;
    char *title;
    uint64_t count; /* of pages begun */
    bool in_appendix;

    bool is_open; /* if so, the rest describes that page */
    Size page;
    double top; /* where its free part starts */
    Layout layout;
    unsigned filled; /* slots; the layout is chosen for the first */

    Sink *sink;    /* of the present call */
    GError *error; /* the first failure */
} Pages;

/* ---- Pages and text ---- */

static double write_line(Pages *pages, Font font, double x, double top, double anchor,
                         const char *line)
{
    return pages->picture.painter->write(pages->picture.surface, font, x, top, anchor, line);
}

static char **wrap(Pages *pages, Font font, double width, const char *text)
{
    return pages->picture.painter->wrap(pages->picture.surface, font, width, text);
}

static Size free_area(const Pages *pages)
{
    return (Size){pages->page.width - 2 * MARGIN, pages->page.height - MARGIN - pages->top};
}

/* The title runs along the head of the page, if it fits on a line. */
static void write_margins(Pages *pages)
{
    const double middle = pages->page.width / 2;
    g_auto(GStrv) head =
        wrap(pages, margin_font, free_area(pages).width, pages->title ? pages->title : "");
    if (g_strv_length(head) == 1)
        write_line(pages, margin_font, middle, 0.45 * MARGIN, 0.5, head[0]);
    g_autofree char *number = g_strdup_printf("%" PRIu64, pages->count);
    write_line(pages, margin_font, middle, pages->page.height - 0.72 * MARGIN, 0.5, number);
}

static void end_page(Pages *pages)
{
    if (!pages->is_open)
        return;
    pages->is_open = false;
    if (!pages->title || pages->count > 1)
        write_margins(pages);
    picture_end_page(&pages->picture, pages->sink, pages->error ? NULL : &pages->error);
}

static void begin_page(Pages *pages, bool is_turned)
{
    end_page(pages);
    pages->count++;
    pages->is_open = true;
    pages->page = is_turned ? (Size){pages->paper.height, pages->paper.width} : pages->paper;
    pages->top = MARGIN + (pages->title ? margin_font.size : 0);
    pages->filled = 0;
    pages->picture.painter->begin_page(pages->picture.surface, pages->page, DENSITY);
}

/* Wraps the text as narrowly as it can without a further line, so that the last is not one word. */
static char **wrap_evenly(Pages *pages, Font font, double width, const char *text)
{
    char **lines = wrap(pages, font, width, text);
    for (int tenths = 9; tenths > 5 && lines[0] && lines[1]; tenths--) {
        g_auto(GStrv) narrower = wrap(pages, font, width * tenths / 10, text);
        if (g_strv_length(narrower) > g_strv_length(lines))
            break;
        g_strfreev(lines);
        lines = g_steal_pointer(&narrower);
    }
    return lines;
}

static void write_title_page(Pages *pages)
{
    begin_page(pages, false);
    g_auto(GStrv) lines = wrap_evenly(pages, title_font, free_area(pages).width, pages->title);
    const double line_height = LINE_HEIGHT * title_font.size;
    const double top = 0.38 * (pages->page.height - g_strv_length(lines) * line_height);
    for (int line = 0; lines[line]; line++)
        write_line(pages, title_font, pages->page.width / 2, top + line * line_height, 0.5,
                   lines[line]);
    end_page(pages);
}

/* Writes it in the free part of the page, and goes on to further pages as needed. */
static void write_paragraph(Pages *pages, Font font, const char *text)
{
    g_auto(GStrv) lines = wrap(pages, font, free_area(pages).width, text);
    for (char **line = lines; *line; line++) {
        /* No page ends with a paragraph's first line or begins with its last. */
        const guint left = g_strv_length(line);
        const guint together = left <= 2 || (left == 3 && line == lines) ? left
                               : line == lines                           ? 2
                                                                         : 1;
        if (free_area(pages).height < together * LINE_HEIGHT * font.size)
            begin_page(pages, false);
        write_line(pages, font, MARGIN, pages->top, 0, *line);
        pages->top += LINE_HEIGHT * font.size;
    }
    pages->top += 0.4 * font.size;
}

static void write_paragraphs(Pages *pages, const Board *board)
{
    for (size_t i = 0; i < board_paragraph_count(board); i++)
        write_paragraph(pages, text_font, board_paragraph(board, i));
}

/* ---- Slots ---- */

static Layout cut_area(const Pages *pages, Size area, unsigned slots, unsigned columns)
{
    const unsigned rows = (slots - 1) / columns + 1;
    const double gap = GAP_SHARE * MIN(area.width / columns, area.height / rows);
    const Size slot = {(area.width + gap) / columns - gap, (area.height + gap) / rows - gap};
    const double heading = MIN(MIN(slot.width, slot.height) / 18.5, 13);
    return (Layout){slots, columns, slot, gap, pages->setup.is_book ? heading : 0};
}

static double heading_height(const Layout *layout)
{
    return 2 * layout->heading_size;
}

static double scale_in(const Layout *layout, Size room, Size board)
{
    const double height = room.height - heading_height(layout);
    return MIN(MIN(room.width / board.width, height / board.height), LARGEST_SCALE);
}

/* The layout that shows the page's first board largest. */
static Layout choose_layout(const Pages *pages, unsigned slots, Size board)
{
    Layout best = cut_area(pages, free_area(pages), slots, 1);
    for (unsigned columns = 2; columns <= slots; columns++) {
        const Layout other = cut_area(pages, free_area(pages), slots, columns);
        if (scale_in(&other, other.slot, board) > scale_in(&best, best.slot, board))
            best = other;
    }
    return best;
}

/* The room of one slot for 0 `rows`, and else of that many whole rows of slots. */
static Size room_of(const Layout *layout, unsigned rows)
{
    if (!rows)
        return layout->slot;
    return (Size){layout->columns * (layout->slot.width + layout->gap) - layout->gap,
                  rows * (layout->slot.height + layout->gap) - layout->gap};
}

static Size measure(Pages *pages, const Board *board)
{
    return pages->picture.painter->measure(pages->picture.surface, board);
}

/* The copy shares the board's buffers, and lacks the text that the page sets itself. */
static Board figure_of(const Pages *pages, const Board *board, bool has_paragraphs)
{
    Board figure = *board;
    figure.title = pages->setup.is_book ? 0 : board->title;
    figure.paragraphs.length = has_paragraphs ? board->paragraphs.length : 0;
    return figure;
}

/* The title is at the left and the subtitle at the right, in line with the sides of a board that
 * is wide enough for them. */
static void write_heading(Pages *pages, const Board *board, double middle, double top, double width)
{
    const double size = pages->layout.heading_size;
    width = MAX(width, MIN(pages->layout.slot.width, 16 * size));
    const double used = write_line(pages, (Font){size, true}, middle - width / 2, top, 0,
                                   board_text(board, board->title));
    /* The two lines have one base line. A long subtitle is made smaller until it fits. */
    for (int tenths = 9; tenths >= 4; tenths--) {
        const Font font = {size * tenths / 10, false};
        g_auto(GStrv) lines =
            wrap(pages, font, width - used - size, board_text(board, board->subtitle));
        if (g_strv_length(lines) == 1) {
            write_line(pages, font, middle + width / 2, top + 1.065 * (size - font.size), 1,
                       lines[0]);
            break;
        }
    }
}

/* Paints the board at the next free slot, and returns where it ends. */
static double paint(Pages *pages, const Board *board, const Board *figure, Size room)
{
    const Layout *layout = &pages->layout;
    const unsigned row = pages->filled / layout->columns;
    const unsigned column = pages->filled % layout->columns;
    const Size size = measure(pages, figure);
    const double scale = scale_in(layout, room, size);
    const double middle = MARGIN + column * (layout->slot.width + layout->gap) + room.width / 2;
    const double top = pages->top + row * (layout->slot.height + layout->gap);
    if (pages->setup.is_book)
        write_heading(pages, board, middle, top, scale * size.width);
    pages->picture.painter->paint(pages->picture.surface, figure, middle - scale * size.width / 2,
                                  top + heading_height(layout), scale);
    return top + heading_height(layout) + scale * size.height;
}

static bool has_text_in_cells(const Board *board)
{
    for (size_t at = 0; at < (size_t)board->rows * board->columns; at++) {
        if (board_cell(board, 0, 0)[at].text)
            return true;
    }
    return false;
}

/* How many whole rows of slots a book's solution needs to stay legible; 0 if one slot will do. */
static unsigned rows_for_solution(const Layout *layout, const Board *board, Size size)
{
    const double cell =
        size.width / (board->columns + board->overhang.left + board->overhang.right);
    const double least = has_text_in_cells(board) ? LEAST_CELL_WITH_TEXT : LEAST_CELL;
    unsigned rows = 0;
    while (board->rows && rows < layout->slots / layout->columns &&
           cell * scale_in(layout, room_of(layout, rows), size) < least)
        rows++;
    return rows;
}

/* A page is turned only for a wide board that has it to itself, and never in a book. */
static bool turns_page(const Pages *pages, unsigned slots, Size board)
{
    return !pages->setup.is_book && slots == 1 && board.width > 1.2 * board.height &&
           board.width > pages->paper.width - 2 * MARGIN;
}

static void put_in_slot(Pages *pages, const Board *board, unsigned slots, bool may_grow)
{
    const Board figure = figure_of(pages, board, true);
    const Size size = measure(pages, &figure);
    const Layout *layout = &pages->layout;
    for (;; end_page(pages)) {
        if (!pages->is_open)
            begin_page(pages, turns_page(pages, slots, size));
        if (!pages->filled)
            pages->layout = may_grow ? cut_area(pages, free_area(pages), slots, 2)
                                     : choose_layout(pages, slots, size);
        const unsigned rows = may_grow ? rows_for_solution(layout, board, size) : 0;
        const unsigned taken = rows ? rows * layout->columns : 1;
        while (rows && pages->filled % layout->columns)
            pages->filled++;
        if (pages->filled + taken <= slots) {
            /* A puzzle that has a page to itself stands a little above the middle. */
            if (slots == 1 && pages->setup.is_book)
                pages->top += 0.3 * (layout->slot.height - heading_height(layout) -
                                     size.height * scale_in(layout, layout->slot, size));
            paint(pages, board, &figure, room_of(layout, rows));
            pages->filled += taken;
            break;
        }
    }
    if (pages->filled == slots)
        end_page(pages);
}

/* The board takes the upper part of a page, and its paragraphs run on below it. */
static void put_above_paragraphs(Pages *pages, const Board *board)
{
    if (!pages->is_open || pages->filled)
        begin_page(pages, false);
    const Size area = free_area(pages);
    const Board figure = figure_of(pages, board, false);
    const bool is_brief = board_paragraph_count(board) <= MOST_PARAGRAPHS_IN_A_SLOT;
    pages->layout =
        cut_area(pages, (Size){area.width, (is_brief ? 0.75 : 0.55) * area.height}, 1, 1);
    pages->top = paint(pages, board, &figure, pages->layout.slot) + 1.5 * text_font.size;
    write_paragraphs(pages, board);
    end_page(pages);
}

/* The section's first boards go below its text, if half of the page is left for them. */
static void begin_section(Pages *pages, const char *title, const Board *board)
{
    begin_page(pages, false);
    write_paragraph(pages, section_font, title);
    if (board)
        write_paragraphs(pages, board);
    pages->top += (board ? 1.6 : 0.4) * text_font.size;
    if (pages->top > pages->page.height / 2)
        end_page(pages);
}

/* ---- The display ---- */

static bool pass_on_error(Pages *pages, GError **error)
{
    if (pages->error)
        g_propagate_error(error, g_error_copy(pages->error));
    return !pages->error;
}

static bool show(Display *display, const Board *board, Sink *sink, GError **error)
{
    Pages *pages = (Pages *)display;
    const PagesSetup *setup = &pages->setup;
    pages->sink = sink;
    if (pages->title && !pages->count)
        write_title_page(pages);
    if (board->flags & GR_BOARD_APPENDIX && !pages->in_appendix) {
        pages->in_appendix = true;
        end_page(pages);
        if (setup->is_book)
            begin_section(pages, "Solutions", NULL);
    }
    const unsigned chosen = pages->in_appendix ? setup->solutions_per_page : setup->per_page;
    const unsigned slots = chosen ? chosen : pages->in_appendix ? USUAL_PER_APPENDIX_PAGE : 1;
    if (board->is_section)
        begin_section(pages, board_text(board, board->title), board);
    else if (board_paragraph_count(board) > (slots > 1 ? MOST_PARAGRAPHS_IN_A_SLOT : 0))
        put_above_paragraphs(pages, board);
    else
        put_in_slot(pages, board, slots, setup->is_book && pages->in_appendix && !chosen);
    return pass_on_error(pages, error);
}

static bool end(Display *display, bool is_partial, Sink *sink, GError **error)
{
    (void)is_partial;
    Pages *pages = (Pages *)display;
    pages->sink = sink;
    if (pages->title && !pages->count)
        write_title_page(pages);
    if (!pages->count)
        begin_page(pages, false);
    end_page(pages);
    return pass_on_error(pages, error) && picture_finish(&pages->picture, sink, error);
}

static void free_display(Display *display)
{
    Pages *pages = (Pages *)display;
    picture_clear(&pages->picture);
    g_clear_error(&pages->error);
    g_free(pages->title);
    g_free(pages);
}

Display *pages_display_new(const PagesSetup *setup, Reporter reporter, GError **error)
{
    Pages *pages = g_new0(Pages, 1);
    pages->display = (Display){.show = show, .end = end, .free = free_display};
    pages->setup = *setup;
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        if (!i || g_strcmp0(papers[i].name, setup->paper) == 0)
            pages->paper = papers[i].size;
    }
    if (setup->title && *setup->title) {
        g_autofree char *printable = words_printable(setup->title);
        pages->title = g_utf8_normalize(printable, -1, G_NORMALIZE_NFC);
    }
    const PictureSetup picture = {PICTURE_PDF, setup->is_book, pages->title};
    if (picture_open(&pages->picture, picture, reporter, error))
        return &pages->display;
    free_display(&pages->display);
    return NULL;
}
