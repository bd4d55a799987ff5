/* Where this build's parts are: in the build tree for ./gridrun, else under the prefix. */
#ifndef ENGINE_LOADER_FOLDERS_H
#define ENGINE_LOADER_FOLDERS_H

extern const char folder_of_plugins[];
extern const char folder_of_modules[];

#endif
