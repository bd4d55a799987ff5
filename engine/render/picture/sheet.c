#include "picture.h"

#include "engine/render/draw/board_spool.h"

enum {
    MOST_BOARDS = 100,
    MOST_PIXELS = 12 * 1000 * 1000,
    MOST_PIXELS_A_SIDE = 16 * 1000,
    MARGIN = 24,
    GAP = 36,
    FOOTER_HEIGHT = 24,
    LEAST_WIDTH = 220
};

#define BEST_DENSITY 2.0

typedef struct Position {
    Size size;
    bool in_appendix;
    double left, top;
} Position;

/* The boards wait in a spool, since the last one may still change the page's size. */
typedef struct Sheet {
    Display display;
    Picture picture;
    BoardSpool boards;
    Position positions[MOST_BOARDS];
    size_t painted;
} Sheet;

static bool show(Display *display, const Board *board, Sink *sink, GError **error)
{
    (void)sink;
    Sheet *sheet = (Sheet *)display;
    sheet->positions[sheet->boards.count] =
        (Position){.size = sheet->picture.painter->measure(sheet->picture.surface, board),
                   .in_appendix = board->flags & GR_BOARD_APPENDIX};
    return board_spool_put(&sheet->boards, board, error);
}

/* Fills rows no wider than `width`, unless one board is. The appendix starts a row of its own. */
static Size arrange(Sheet *sheet, double width)
{
    Size used = {0};
    double left = 0;
    double top = 0;
    for (size_t i = 0; i < sheet->boards.count; i++) {
        Position *position = &sheet->positions[i];
        if (i && (left + position->size.width > width ||
                  position->in_appendix != position[-1].in_appendix)) {
            left = 0;
            top = used.height + GAP;
        }
        position->left = MARGIN + left;
        position->top = MARGIN + top;
        used.width = MAX(used.width, left + position->size.width);
        used.height = MAX(used.height, top + position->size.height);
        left += position->size.width + GAP;
    }
    return (Size){used.width + 2 * MARGIN, used.height + 2 * MARGIN};
}

/* Tries each count of boards in the first row, for the page that shows largest on a screen. */
static Size arrange_for_screen(Sheet *sheet)
{
    const Size screen = {16, 10};
    double width = 0;
    double best_width = 0;
    double best_scale = 0;
    for (size_t i = 0; i < sheet->boards.count; i++) {
        width += sheet->positions[i].size.width + GAP;
        const Size page = arrange(sheet, width);
        const double scale = MIN(screen.width / page.width, screen.height / page.height);
        if (scale > best_scale) {
            best_scale = scale;
            best_width = width;
        }
    }
    return arrange(sheet, best_width);
}

/* Whole densities keep lines sharp. */
static double density_for(Size page)
{
    double density = BEST_DENSITY;
    while (page.width * page.height * density * density > MOST_PIXELS ||
           MAX(page.width, page.height) * density > MOST_PIXELS_A_SIDE)
        density = density > 1 ? 1 : 0.95 * density;
    return density;
}

static bool paint(void *context, Board *board, GError **error)
{
    (void)error;
    Sheet *sheet = context;
    const Position *position = &sheet->positions[sheet->painted++];
    sheet->picture.painter->paint(sheet->picture.surface, board, position->left, position->top, 1);
    return true;
}

static bool end(Display *display, bool is_partial, Sink *sink, GError **error)
{
    Sheet *sheet = (Sheet *)display;
    g_autofree char *footer =
        is_partial ? g_strdup_printf("Only the first %d boards are shown.", MOST_BOARDS) : NULL;
    Size page = arrange_for_screen(sheet);
    if (footer)
        page = (Size){MAX(page.width, LEAST_WIDTH), page.height + FOOTER_HEIGHT};
    sheet->picture.painter->begin_page(sheet->picture.surface, page, density_for(page));
    if (footer)
        sheet->picture.painter->write(sheet->picture.surface, (Font){.size = 10}, page.width / 2,
                                      page.height - FOOTER_HEIGHT - MARGIN / 2.0, 0.5, footer);
    return board_spool_replay(&sheet->boards, paint, sheet, error) &&
           picture_end_page(&sheet->picture, sink, error) &&
           picture_finish(&sheet->picture, sink, error);
}

static void free_display(Display *display)
{
    Sheet *sheet = (Sheet *)display;
    picture_clear(&sheet->picture);
    board_spool_clear(&sheet->boards);
    g_free(sheet);
}

Display *sheet_display_new(PictureFormat format, Reporter reporter, GError **error)
{
    g_autofree Sheet *sheet = g_new0(Sheet, 1);
    sheet->display =
        (Display){.most_boards = MOST_BOARDS, .show = show, .end = end, .free = free_display};
    return picture_open(&sheet->picture, (PictureSetup){.format = format}, reporter, error)
               ? (Display *)g_steal_pointer(&sheet)
               : NULL;
}
