/* The output formats, by name. */
#ifndef ENGINE_RENDER_FORMATS_H
#define ENGINE_RENDER_FORMATS_H

#include "engine/pipeline/renderer.h"

#define FORMAT_NAMES "text|json|csv|pretty|svg|png|pdf"
#define PAPER_NAMES "a4|a5|letter|6x9"

typedef struct FormatChoice {
    const char *name;   /* one of FORMAT_NAMES */
    bool terminal;      /* the output is one */
    bool several_files; /* records name their file */
    bool continues;     /* it follows another shard's or plugin's output: no CSV header */
    Reporter reporter;  /* for warnings about the whole output; may be all zeros */

    bool generates;
    bool book;
    const char *title;                                   /* or NULL */
    const char *paper;                                   /* one of PAPER_NAMES, or NULL */
    uint64_t per_page, solutions_per_page, first_number; /* each 0 for the default */
} FormatChoice;

/* Is it made of boards: pretty, SVG, PNG or PDF? */
bool format_draws(const FormatChoice *choice);

/* Can the plugin serve this format, and do the options suit both? The next function asks too. */
bool format_check(const FormatChoice *choice, const Plugin *plugin, GError **error);
Renderer *format_renderer_new(const FormatChoice *choice, const Plugin *plugin, GError **error);

/* The format that the path's suffix stands for, in any case, or NULL. */
const char *format_of_path(const char *path);

#endif
