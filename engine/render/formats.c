#include "formats.h"

#include "data/data.h"
#include "draw/drawing.h"
#include "text.h"

static bool is(const FormatChoice *choice, const char *name)
{
    return g_str_equal(choice->name, name);
}

static bool check_drawing(const FormatChoice *choice, const Plugin *plugin, GError **error)
{
    if (!plugin->draw.draw)
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "the plugin '%s' cannot draw; its formats are text, json and csv",
                         plugin->table.name);
    if (choice->terminal && (is(choice, "png") || is(choice, "pdf")))
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "%s is binary, and the output is a terminal: add --output FILE.%s",
                         is(choice, "png") ? "PNG" : "PDF", choice->name);
    return true;
}

static Display *new_display(const FormatChoice *choice, GError **error)
{
    if (is(choice, "pretty"))
        return pretty_display_new(choice->terminal, choice->continues);
    if (is(choice, "pdf"))
        return pages_display_new((unsigned)choice->per_page, error);
    return sheet_display_new(is(choice, "svg") ? PICTURE_SVG : PICTURE_PNG, error);
}

Renderer *format_renderer_new(const FormatChoice *choice, const Plugin *plugin, GError **error)
{
    if (choice->per_page && !is(choice, "pdf")) {
        error_set(error, GRIDRUN_BAD_USAGE, "--per-page is for a PDF, and the format is %s",
                  choice->name);
        return NULL;
    }
    if (is(choice, "text"))
        return text_renderer_new();
    if (is(choice, "json"))
        return data_renderer_new(GR_OUTPUT_RECORD, choice, plugin);
    if (is(choice, "csv"))
        return data_renderer_new(GR_OUTPUT_TABLE, choice, plugin);
    Display *display = check_drawing(choice, plugin, error) ? new_display(choice, error) : NULL;
    return display ? drawing_renderer_new(display) : NULL;
}

const char *format_of_path(const char *path)
{
    static const struct {
        const char *suffix, *format;
    } suffixes[] = {{".json", "json"}, {".jsonl", "json"}, {".ndjson", "json"}, {".csv", "csv"},
                    {".svg", "svg"},   {".png", "png"},    {".pdf", "pdf"}};
    const char *suffix = strrchr(path, '.');
    for (size_t i = 0; suffix && i < G_N_ELEMENTS(suffixes); i++) {
        if (g_ascii_strcasecmp(suffix, suffixes[i].suffix) == 0)
            return suffixes[i].format;
    }
    return NULL;
}
