/* The host's side of ext/files.h. */
#ifndef ENGINE_HOST_FILES_H
#define ENGINE_HOST_FILES_H

#include <gridrun/ext/files.h>

extern const gr_files host_files;

#endif
