/* What can be known of a shared library before it is loaded. */
#ifndef ENGINE_LOADER_ELF_H
#define ENGINE_LOADER_ELF_H

#include "engine/base/error.h"

/* Is this a whole shared library for this machine? dlopen would crash on one that is cut off, and
 * calls one for another CPU missing. */
bool elf_check_library(const char *path, GError **error);

#endif
