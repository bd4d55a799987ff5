/* The host's side of ext/sat.h. The solver itself is loaded when the first formula is made. */
#ifndef ENGINE_SAT_SERVICE_H
#define ENGINE_SAT_SERVICE_H

#include <gridrun/ext/sat.h>

extern const gr_sat host_sat;

#endif
