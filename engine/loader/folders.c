/* Compiled once for the build tree and once for installing. */
#include "folders.h"

const char folder_of_plugins[] = PLUGIN_FOLDER;
const char folder_of_modules[] = MODULE_FOLDER;
