/* What a path stands for: a file that can be replaced, a stream, or the same file as another. */
#ifndef ENGINE_BASE_PATH_H
#define ENGINE_BASE_PATH_H

#include "error.h"

/* Unlike realpath, this also follows a link to a file that does not exist yet, and it stops at a
 * descriptor's name, such as /dev/stdout. */
char *path_follow_links(const char *path);
/* The descriptor of this process that the path names, or -1. */
int path_descriptor(const char *path);

/* Is this a device, a pipe or an open descriptor, which is written to and never replaced? */
bool path_is_stream(const char *path);
/* Opens a stream for writing, or returns -1. A descriptor is duplicated, so that it shares its
 * position with whoever writes there next, and may be a socket. */
int path_open_stream(const char *path);

/* The first of `paths`, to NULL, that is the same regular file as `path` or would become it; or
 * NULL. The entry that is the very pointer `path` is passed over, and "-" is standard input. */
const char *path_find_twin(const char *const *paths, const char *path);
/* Returns false, with an error of bad usage, if `path`, which is to be written, has a twin. */
bool path_check_alone(const char *const *paths, const char *path, GError **error);

#endif
