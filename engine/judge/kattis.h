/* The files of a Kattis problem package other than its tests. They follow the format's `legacy`
 * version, which both Kattis and DOMjudge read. */
#ifndef ENGINE_JUDGE_KATTIS_H
#define ENGINE_JUDGE_KATTIS_H

#include "folder.h"

#include "engine/pipeline/pipeline.h"

/* Adds the metadata, the statement, a solution and a validator. If `needs_checker`, a test may have
 * several right answers, and gridrun becomes the checker too. */
void kattis_add_files(Folder *folder, const Request *request, bool needs_checker);

/* Is the last part of `path` a name that the format allows a package to have? */
bool kattis_allows_name(const char *path);

#endif
