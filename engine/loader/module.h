/* The host's own optional parts, loaded on first use so that start-up does not pay for them. */
#ifndef ENGINE_LOADER_MODULE_H
#define ENGINE_LOADER_MODULE_H

#include "engine/base/error.h"

/* The latest failure of dlopen or dlsym, with a shortage named as such. */
const char *module_error(void);

/* The address of `symbol` in the module NAME.so, which stays loaded. On any thread. */
const void *module_symbol(const char *name, const char *symbol, GError **error);

#endif
