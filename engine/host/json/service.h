/* The host's side of ext/json.h. */
#ifndef ENGINE_HOST_JSON_SERVICE_H
#define ENGINE_HOST_JSON_SERVICE_H

#include <gridrun/ext/json.h>

extern const gr_json host_json;

const gr_json_grid *json_grid(gr_task *task, const gr_json_value *value, int32_t cut);

#endif
