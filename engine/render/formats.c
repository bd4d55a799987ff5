#include "formats.h"

#include "data/data.h"
#include "text.h"

Renderer *format_renderer_new(const FormatChoice *choice, const Plugin *plugin, GError **error)
{
    if (g_str_equal(choice->name, "text"))
        return text_renderer_new();
    if (g_str_equal(choice->name, "json"))
        return data_renderer_new(GR_OUTPUT_RECORD, choice, plugin);
    if (g_str_equal(choice->name, "csv"))
        return data_renderer_new(GR_OUTPUT_TABLE, choice, plugin);
    error_set(error, GRIDRUN_BAD_USAGE, "unknown format `%s`", choice->name);
    return NULL;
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
