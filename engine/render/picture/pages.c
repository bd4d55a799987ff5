/* A PDF: numbered pages, each written as soon as it is full. The appendix starts a new one. */
#include "picture.h"

enum {
    MARGIN = 48,
    USUAL_PER_APPENDIX_PAGE = 6
};

/* 300 dots an inch. */
#define DENSITY (300.0 / 72)
#define LARGEST_SCALE 1.5
/* Of a slot's side, the part that stays free between two boards. */
#define GAP_SHARE 0.09

static const Size portrait = {595.276, 841.89};

/* A page cut into equal slots. */
typedef struct Layout {
    Size page;
    unsigned columns;
    Size slot;
    double gap;
} Layout;

typedef struct Pages {
    Display display;
    Picture picture;
    unsigned per_page;
    uint64_t count; /* begun */

    /* The open page; there is none while `filled` is 0. */
    Layout layout;
    unsigned filled;
    bool in_appendix;
} Pages;

static Layout cut_page(Size page, unsigned slots, unsigned columns)
{
    const unsigned rows = (slots - 1) / columns + 1;
    const Size area = {page.width - 2 * MARGIN, page.height - MARGIN - FOOTER_HEIGHT};
    const double gap = GAP_SHARE * MIN(area.width / columns, area.height / rows);
    return (Layout){.page = page,
                    .columns = columns,
                    .slot = {(area.width + gap) / columns - gap, (area.height + gap) / rows - gap},
                    .gap = gap};
}

static double scale_in(const Layout *layout, Size board)
{
    const double scale = MIN(layout->slot.width / board.width, layout->slot.height / board.height);
    return MIN(scale, LARGEST_SCALE);
}

/* The layout that shows the page's first board largest. A page is turned only for a wide board
 * that has it to itself. */
static Layout choose_layout(unsigned slots, Size board)
{
    Layout best = cut_page(portrait, slots, 1);
    for (unsigned columns = 2; columns <= slots; columns++) {
        const Layout other = cut_page(portrait, slots, columns);
        if (scale_in(&other, board) > scale_in(&best, board))
            best = other;
    }
    if (slots == 1 && scale_in(&best, board) < 1 && board.width > 1.2 * board.height)
        return cut_page((Size){portrait.height, portrait.width}, 1, 1);
    return best;
}

static bool end_page(Pages *pages, Sink *sink, GError **error)
{
    if (!pages->filled)
        return true;
    pages->filled = 0;
    g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, pages->count);
    return picture_end_page(&pages->picture, number, sink, error);
}

static bool show(Display *display, const Board *board, Sink *sink, GError **error)
{
    Pages *pages = (Pages *)display;
    const Painter *painter = pages->picture.painter;
    const bool in_appendix = board->flags & GR_BOARD_APPENDIX;
    if (in_appendix != pages->in_appendix && !end_page(pages, sink, error))
        return false;
    pages->in_appendix = in_appendix;

    const unsigned usual = in_appendix ? USUAL_PER_APPENDIX_PAGE : 1;
    const unsigned slots = pages->per_page ? pages->per_page : usual;
    const Size size = painter->measure(pages->picture.surface, board);
    if (!pages->filled) {
        pages->layout = choose_layout(slots, size);
        pages->count++;
        painter->begin_page(pages->picture.surface, pages->layout.page, DENSITY);
    }
    const Layout *layout = &pages->layout;
    const unsigned row = pages->filled / layout->columns;
    const unsigned column = pages->filled % layout->columns;
    const double scale = scale_in(layout, size);
    const double indent = (layout->slot.width - scale * size.width) / 2;
    painter->paint(pages->picture.surface, board,
                   MARGIN + column * (layout->slot.width + layout->gap) + indent,
                   MARGIN + row * (layout->slot.height + layout->gap), scale);
    return ++pages->filled < slots || end_page(pages, sink, error);
}

static bool end(Display *display, bool is_partial, Sink *sink, GError **error)
{
    (void)is_partial;
    Pages *pages = (Pages *)display;
    if (!pages->count) {
        pages->filled = pages->count = 1;
        pages->picture.painter->begin_page(pages->picture.surface, portrait, DENSITY);
    }
    return end_page(pages, sink, error) && picture_finish(&pages->picture, sink, error);
}

static void free_display(Display *display)
{
    picture_clear(&((Pages *)display)->picture);
    g_free(display);
}

Display *pages_display_new(unsigned per_page, GError **error)
{
    g_autofree Pages *pages = g_new0(Pages, 1);
    pages->display = (Display){.show = show, .end = end, .free = free_display};
    pages->per_page = per_page;
    return picture_open(&pages->picture, PICTURE_PDF, error) ? (Display *)g_steal_pointer(&pages)
                                                             : NULL;
}
