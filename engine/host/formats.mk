# The formats that the host reads for every plugin.
engine_sources += \
	engine/host/json/document.c engine/host/json/grid.c engine/host/json/service.c \
	engine/host/recognise.c engine/host/tatham.c

if HAVE_JSON
module_LTLIBRARIES += engine/json.la
engine_json_la_SOURCES = engine/host/json/module.c
engine_json_la_CFLAGS = $(MODULE_CFLAGS) $(JSON_CFLAGS)
engine_json_la_LDFLAGS = $(MODULE_LDFLAGS)
engine_json_la_LIBADD = $(JSON_LIBS)
endif
