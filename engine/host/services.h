/* The table of services that every task carries. */
#ifndef ENGINE_HOST_SERVICES_H
#define ENGINE_HOST_SERVICES_H

#include <gridrun/plugin.h>

extern const gr_host host_services;

#endif
