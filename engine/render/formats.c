#include "formats.h"

#include "data/data.h"
#include "draw/drawing.h"
#include "text.h"

#include "engine/base/words.h"

enum {
    LONGEST_TITLE = 120
};

static bool is(const FormatChoice *choice, const char *name)
{
    return g_str_equal(choice->name, name);
}

bool format_draws(const FormatChoice *choice)
{
    return !is(choice, "text") && !is(choice, "json") && !is(choice, "csv");
}

static bool makes_book(const FormatChoice *choice, const Plugin *plugin)
{
    return choice->book || (choice->generates && is(choice, "pdf") && plugin->book.draw);
}

/* The first option that was given and is only for a PDF, or NULL. */
static const char *option_for_pdf(const FormatChoice *choice)
{
    return choice->book                 ? "book"
           : choice->title              ? "title"
           : choice->paper              ? "paper"
           : choice->per_page           ? "per-page"
           : choice->solutions_per_page ? "solutions-per-page"
                                        : NULL;
}

static bool check_options(const FormatChoice *choice, GError **error)
{
    if (option_for_pdf(choice) && !is(choice, "pdf"))
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "--%s is for a PDF, and the format is %s: add --output FILE.pdf",
                         option_for_pdf(choice), choice->name);
    if (choice->first_number && !(format_draws(choice) && (choice->book || choice->generates)))
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "--first-number is for --book, or for pictures with --generate");
    if (choice->title && words_column(choice->title, strlen(choice->title)) - 1 > LONGEST_TITLE)
        return error_set(error, GRIDRUN_BAD_USAGE, "--title takes at most %d characters",
                         LONGEST_TITLE);
    return true;
}

bool format_check(const FormatChoice *choice, const Plugin *plugin, GError **error)
{
    if (!check_options(choice, error))
        return false;
    if (choice->book && !plugin->book.draw)
        return error_set(error, GRIDRUN_BAD_USAGE, "the plugin '%s' makes no books",
                         plugin->table.name);
    if (format_draws(choice) && !makes_book(choice, plugin) && !plugin->draw.draw)
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "the plugin '%s' cannot draw; its formats are text, json and csv",
                         plugin->table.name);
    if (choice->terminal && (is(choice, "png") || is(choice, "pdf")))
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "%s is binary, and the output is a terminal: add --output FILE.%s",
                         is(choice, "png") ? "PNG" : "PDF", choice->name);
    return true;
}

static Display *new_display(const FormatChoice *choice, bool is_book, GError **error)
{
    if (is(choice, "pretty"))
        return pretty_display_new(choice->terminal, choice->continues);
    if (!is(choice, "pdf"))
        return sheet_display_new(is(choice, "svg") ? PICTURE_SVG : PICTURE_PNG, choice->reporter,
                                 error);
    const uint64_t solutions = choice->solutions_per_page;
    const PagesSetup setup = {.is_book = is_book,
                              .title = choice->title,
                              .paper = choice->paper,
                              .per_page = (unsigned)choice->per_page,
                              .solutions_per_page =
                                  (unsigned)(solutions ? solutions : choice->per_page)};
    return pages_display_new(&setup, choice->reporter, error);
}

Renderer *format_renderer_new(const FormatChoice *choice, const Plugin *plugin, GError **error)
{
    if (!format_check(choice, plugin, error))
        return NULL;
    if (is(choice, "text"))
        return text_renderer_new();
    if (!format_draws(choice))
        return data_renderer_new(is(choice, "csv") ? GR_OUTPUT_TABLE : GR_OUTPUT_RECORD, choice,
                                 plugin);
    const bool is_book = makes_book(choice, plugin);
    Display *display = new_display(choice, is_book, error);
    return display ? drawing_renderer_new(display, is_book, MAX(choice->first_number, 1)) : NULL;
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
