#include "easel.h"

#include "engine/loader/module.h"

static const Painter *load_painter(GError **error)
{
#ifdef HAVE_CAIRO
    return module_symbol(PAINTER_MODULE, PAINTER_SYMBOL, error);
#else
    error_set(error, GRIDRUN_PLUGIN_FAILED,
              "this gridrun was built without Cairo, which draws SVG, PNG and PDF: install "
              "libcairo2-dev and build it again, or use --format pretty");
    return NULL;
#endif
}

/* The sink keeps its own failure, which says more than Cairo's would. */
static int write_to_sink(void *context, const char *bytes, uint64_t length)
{
    Easel *easel = context;
    if (easel->sink)
        sink_write(easel->sink, bytes, length);
    return 0;
}

bool easel_open(Easel *easel, PictureFormat format, GError **error)
{
    *easel = (Easel){.painter = load_painter(error)};
    if (easel->painter)
        easel->paper = easel->painter->open(format, write_to_sink, easel);
    return easel->painter;
}

static bool conclude(Easel *easel, const char *cause, GError **error)
{
    easel->sink = NULL;
    return !cause || error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot draw the picture: %s", cause);
}

bool easel_end_page(Easel *easel, const char *footer, Sink *sink, GError **error)
{
    easel->sink = sink;
    return conclude(easel, easel->painter->end_page(easel->paper, footer), error);
}

bool easel_finish(Easel *easel, Sink *sink, GError **error)
{
    easel->sink = sink;
    return conclude(easel, easel->painter->close(g_steal_pointer(&easel->paper)), error);
}

void easel_clear(Easel *easel)
{
    if (easel->paper)
        easel_finish(easel, NULL, NULL);
}
