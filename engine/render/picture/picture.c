#include "picture.h"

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

/* Cairo is not told of a failed write: the sink records it, with a better message. */
static int write_to_sink(void *context, const char *bytes, uint64_t length)
{
    Picture *picture = context;
    if (picture->sink)
        sink_write(picture->sink, bytes, length);
    return 0;
}

bool picture_open(Picture *picture, PictureSetup setup, Reporter reporter, GError **error)
{
    *picture = (Picture){.painter = load_painter(error), .reporter = reporter};
    if (picture->painter)
        picture->surface = picture->painter->open(setup, write_to_sink, picture);
    return picture->painter;
}

static bool check_cause(Picture *picture, const char *cause, GError **error)
{
    picture->sink = NULL;
    return !cause || error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot draw the picture: %s", cause);
}

bool picture_end_page(Picture *picture, Sink *sink, GError **error)
{
    picture->sink = sink;
    return check_cause(picture, picture->painter->end_page(picture->surface), error);
}

bool picture_finish(Picture *picture, Sink *sink, GError **error)
{
    const char *missing = picture->painter->missing(picture->surface);
    if (sink && *missing && picture->reporter.receive)
        report(&picture->reporter, SEVERITY_WARNING, NULL,
               "no installed font has the characters '%s', so the picture shows boxes for them",
               missing);
    picture->sink = sink;
    return check_cause(picture, picture->painter->close(g_steal_pointer(&picture->surface)), error);
}

void picture_clear(Picture *picture)
{
    if (picture->surface)
        picture_finish(picture, NULL, NULL);
}
