/* A new folder of files, which is written whole or not at all. */
#ifndef ENGINE_JUDGE_FOLDER_H
#define ENGINE_JUDGE_FOLDER_H

#include "engine/base/error.h"

#include <gridrun/plugin.h>

typedef struct Folder {
    const char *path; /* NULL if it could not be made */
    GError *error;    /* the first failure, after which nothing more is written */
} Folder;

/* Makes the folder, which must not exist, unless `may_be_empty` and there is nothing in it. */
Folder folder_begin(const char *path, bool may_be_empty);
/* Adds a file, and the folders on the way to it. One that starts with `#!` can be run. */
void folder_add(Folder *folder, const char *name, gr_text contents);
/* Returns whether all went well. If not, the folder is gone, so that it blocks no second try. */
bool folder_end(Folder *folder, GError **error);

/* Removes a folder and all that is in it. It follows no link. */
void folder_remove(const char *path);

/* The path of the running program, for the files that call it later; or else "gridrun". */
char *folder_program_path(void);

#endif
