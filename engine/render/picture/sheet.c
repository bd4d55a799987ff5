#include "sheet.h"

#include "easel.h"

#include "engine/render/draw/shelf.h"

enum {
    MOST_BOARDS = 100,
    MOST_PIXELS = 12 * 1000 * 1000,
    MOST_PIXELS_A_SIDE = 16 * 1000,
    MARGIN = 24,
    GAP = 36,
    LEAST_WIDTH = 200
};

#define BEST_DENSITY 2.0

typedef struct Spot {
    Size size;
    bool in_appendix;
    double left, top;
} Spot;

/* The boards wait on a shelf, since the last one may still change the page's size. */
typedef struct Sheet {
    Display display;
    Easel easel;
    Shelf shelf;
    Spot spots[MOST_BOARDS];
    size_t painted;
} Sheet;

static bool show(Display *display, const Board *board, Sink *sink, GError **error)
{
    (void)sink;
    Sheet *sheet = (Sheet *)display;
    sheet->spots[sheet->shelf.count] =
        (Spot){.size = sheet->easel.painter->measure(sheet->easel.paper, board),
               .in_appendix = board->flags & GR_BOARD_APPENDIX};
    return shelf_put(&sheet->shelf, board, error);
}

/* Fills rows no wider than `width`, unless one board is. The appendix starts a row of its own. */
static Size arrange(Sheet *sheet, double width)
{
    Size used = {0};
    double left = 0;
    double top = 0;
    for (size_t i = 0; i < sheet->shelf.count; i++) {
        Spot *spot = &sheet->spots[i];
        if (i && (left + spot->size.width > width || spot->in_appendix != spot[-1].in_appendix)) {
            left = 0;
            top = used.height + GAP;
        }
        spot->left = MARGIN + left;
        spot->top = MARGIN + top;
        used.width = MAX(used.width, left + spot->size.width);
        used.height = MAX(used.height, top + spot->size.height);
        left += spot->size.width + GAP;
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
    for (size_t i = 0; i < sheet->shelf.count; i++) {
        width += sheet->spots[i].size.width + GAP;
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

static bool paint(void *context, const Board *board, GError **error)
{
    (void)error;
    Sheet *sheet = context;
    const Spot *spot = &sheet->spots[sheet->painted++];
    sheet->easel.painter->paint(sheet->easel.paper, board, spot->left, spot->top, 1);
    return true;
}

static bool end(Display *display, bool is_partial, Sink *sink, GError **error)
{
    Sheet *sheet = (Sheet *)display;
    g_autofree char *footer =
        is_partial ? g_strdup_printf("Only the first %d boards are shown.", MOST_BOARDS) : NULL;
    Size page = arrange_for_screen(sheet);
    if (footer)
        page = (Size){MAX(page.width, LEAST_WIDTH), page.height + FOOTER_HEIGHT - MARGIN};
    sheet->easel.painter->begin_page(sheet->easel.paper, page, density_for(page));
    return shelf_replay(&sheet->shelf, paint, sheet, error) &&
           easel_end_page(&sheet->easel, footer, sink, error) &&
           easel_finish(&sheet->easel, sink, error);
}

static void free_display(Display *display)
{
    Sheet *sheet = (Sheet *)display;
    easel_clear(&sheet->easel);
    shelf_clear(&sheet->shelf);
    g_free(sheet);
}

Display *sheet_display_new(PictureFormat format, GError **error)
{
    g_autofree Sheet *sheet = g_new0(Sheet, 1);
    sheet->display =
        (Display){.most_boards = MOST_BOARDS, .show = show, .end = end, .free = free_display};
    return easel_open(&sheet->easel, format, error) ? (Display *)g_steal_pointer(&sheet) : NULL;
}
