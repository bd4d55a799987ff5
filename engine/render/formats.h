/* The output formats, by name. */
#ifndef ENGINE_RENDER_FORMATS_H
#define ENGINE_RENDER_FORMATS_H

#include "engine/pipeline/renderer.h"

#define FORMAT_NAMES "text|json|csv|pretty|svg|png|pdf"

typedef struct FormatChoice {
    const char *name;   /* one of FORMAT_NAMES */
    bool terminal;      /* the output is one */
    bool several_files; /* records name their file */
    bool continues;     /* a shard after the first: no CSV header */
    uint64_t per_page;  /* 0 for the default */
} FormatChoice;

Renderer *format_renderer_new(const FormatChoice *choice, const Plugin *plugin, GError **error);

/* The format that the path's suffix stands for, in any case, or NULL. */
const char *format_of_path(const char *path);

#endif
