/* How a case's values reach its record, which `task->rendering` points to. */
#ifndef ENGINE_RENDER_DATA_VALUES_H
#define ENGINE_RENDER_DATA_VALUES_H

#include "record.h"

#define PRINTED_FIELD "text"

/* The host's side of ext/describe.h. A call that would spoil the record fails the run instead. */
extern const gr_record host_record;

/* For a plugin without that extension: makes what it has printed the value of PRINTED_FIELD. */
void values_add_printed(Record *record);

bool values_name_is_reserved(const char *name);

#endif
