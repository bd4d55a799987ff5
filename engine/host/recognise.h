/* Asks a plugin whether a file is its kind of input. */
#ifndef ENGINE_HOST_RECOGNISE_H
#define ENGINE_HOST_RECOGNISE_H

#include "json/document.h"

#include "engine/input/reader.h"
#include "engine/loader/plugin.h"

/* The start of a file as text, made when the first plugin is asked and kept for the others. */
typedef struct HeadText {
    Reader *reader;
    gr_text text;              /* from the first line that is no title */
    gr_text game;              /* the game of Tatham's that it names, or nothing */
    const gr_json_value *json; /* NULL unless it is JSON */
} HeadText;

/* The start of a file. All zeros is an empty one. It lives in a child process, as a plugin may
 * crash, and the last one is never freed. */
typedef struct Head {
    gr_text bytes;
    HeadText texts[2]; /* for plugins that take `#` as data, and as the start of a comment */
    GAsyncQueue *pool;
    Arena arena;
} Head;

/* Makes `head` that of another file. The bytes must last until the next call. */
void head_set(Head *head, gr_text bytes);
bool recognise_head(const Plugin *plugin, Head *head);

#endif
