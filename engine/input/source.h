/* An input as bytes: a file, a pipe, memory or a callback. */
#ifndef ENGINE_INPUT_SOURCE_H
#define ENGINE_INPUT_SOURCE_H

#include "engine/base/error.h"

#include <gridrun/plugin.h>

typedef struct Source Source;

/* "-" is standard input. Nothing is opened yet. */
Source *source_new_path(const char *path);
/* The bytes must outlive the source. */
Source *source_new_memory(const char *name, const char *bytes, size_t length);
Source *source_new_callback(const char *name, gridrun_read_fn read, void *context);
/* Like any filter, it leaves a standard input that it has read at its end, also if that is a file.
 */
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

const char *source_name(const Source *source);
/* What source_length will say once it is open; -1 also for a missing file. */
int64_t source_expected_length(const Source *source);

/* Opens it unless it is open. All that follows needs an open source. */
bool source_open(Source *source, GError **error);
/* A file or memory can then be opened again, to be read from its start. */
void source_close(Source *source);

/* Its length, or -1 for a stream: a pipe, a terminal or a callback. */
int64_t source_length(const Source *source);
/* How many bytes have been read, by any means. On any thread. */
uint64_t source_progress(const Source *source);

/* Can source_read go ahead? Waits up to `milliseconds` for it. A callback never promises to. */
bool source_ready(const Source *source, int milliseconds);
/* Can source_ready ever say yes? */
bool source_can_poll(const Source *source);
/* Some of the next bytes. Returns their length: 0 at the end, -1 on failure. */
int64_t source_read(Source *source, char *bytes, size_t capacity, GError **error);
/* The first bytes, which stay unread. From a stream it waits only for a line or 16 bytes. */
bool source_head(Source *source, gr_text *head, GError **error);
/* As much of a stream's head as was ever read, also after it was closed. It reads nothing. */
gr_text source_kept_head(const Source *source);
/* Waits until a stream's head is longer. False if it cannot be, which need be no error. */
bool source_extend_head(Source *source, GError **error);

/* Gives a stream a length, by copying it to a temporary file. Only its head may have been read. */
bool source_make_seekable(Source *source, GError **error);
/* The same, and returns a path that opens its bytes, or NULL. The source owns the string. */
const char *source_seekable_path(Source *source, GError **error);
/* For a source with a length, on any thread. Returns less than `length` only at the end, or -1. */
int64_t source_read_at(Source *source, uint64_t offset, void *bytes, size_t length, GError **error);

#endif
