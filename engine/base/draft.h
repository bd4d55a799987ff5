/* A file that takes its place only when it is complete.
 *
 * Until then it has no name, so nothing is left behind however the process ends.
 */
#ifndef ENGINE_BASE_DRAFT_H
#define ENGINE_BASE_DRAFT_H

#include "error.h"

typedef struct Draft {
    char *path; /* what it will replace, or NULL for a temporary file */
    int descriptor;
} Draft;

/* An empty file, open for reading and writing. `path` may also be a device or a pipe, or NULL. */
Draft *draft_new(const char *path, GError **error);
/* On any thread. A read returns less than `length` only at the end, or -1. */
int64_t draft_read_at(Draft *draft, uint64_t offset, void *bytes, size_t length, GError **error);
bool draft_write_at(Draft *draft, uint64_t offset, const void *bytes, size_t length,
                    GError **error);
/* Puts it in place and on the disk. A link is followed. A file that it replaces keeps its owner,
 * group and permissions, and is overwritten if it cannot be renamed over. */
bool draft_commit(Draft *draft, GError **error);
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

#endif
