/* One JSON document, and the search for the cases in it. Nothing here needs a run. */
#ifndef ENGINE_HOST_JSON_DOCUMENT_H
#define ENGINE_HOST_JSON_DOCUMENT_H

#include "module.h"

#include "engine/base/arena.h"
#include "engine/base/error.h"

/* How sure it is that a text is JSON, by its first characters. */
typedef enum JsonStart {
    JSON_NONE,
    JSON_PERHAPS, /* `[[5, 3`, which may be a grid in another notation, unless it is cut off */
    JSON_STRINGS, /* `["53..7`: it must be sound, but may be only one row of a grid */
    JSON_OBJECTS  /* `{"` or `[{"` */
} JsonStart;

/* `is_settled` is cleared if the text ends before it tells. */
JsonStart json_start(gr_text text, bool *is_settled);

/* Parses into `arena`. False if there is no parser to be had; a fault of the text is in `parse`. */
bool json_parse(JsonParse *parse, Arena *arena, GError **error);

/* The same for the start of a file, which is closed where it breaks off. NULL on any failure. */
const gr_json_value *json_parse_head(gr_text text, Arena *arena);

/* The name of the plugin that wrote `value`, if it is one of gridrun's records. Else it is empty.
 */
gr_text json_record_plugin(const gr_json_value *value);

/* The first case or record in `root`, or with `after` the one that follows that. Else NULL. */
const gr_json_value *json_find_case(const gr_json_value *root, const gr_json_value *after,
                                    gr_json_test is_case);

#endif
