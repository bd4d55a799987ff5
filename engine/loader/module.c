#include "module.h"

#include "folders.h"

#include <dlfcn.h>

const char *module_error(void)
{
    const char *message = dlerror();
    const char *shortage = error_shortage(message ? message : "");
    return shortage ? shortage : message;
}

const void *module_symbol(const char *name, const char *symbol, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/%s.so", folder_of_modules, name);
    void *module = dlopen(path, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    const void *address = module ? dlsym(module, symbol) : NULL;
    if (!address)
        error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot load gridrun's %s module: %s", name,
                  module_error());
    if (module)
        dlclose(module);
    return address;
}
