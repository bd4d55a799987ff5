dist_man_MANS += plugins/buildings/gridrun-buildings.1

# Measuring is a library of its own, free of the ABI, so that the tests can drive it directly.
noinst_LTLIBRARIES += plugins/buildings/libmeasure.la
plugins_buildings_libmeasure_la_SOURCES = \
	plugins/buildings/measure/band.c plugins/buildings/measure/city.c \
	plugins/buildings/measure/labeller.c plugins/buildings/measure/list.c \
	plugins/buildings/measure/plan.c
plugins_buildings_libmeasure_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_buildings_libmeasure_la_LIBADD = $(LIBM) $(call kernels,plugins/buildings/kernel/runs.c \
	plugins/buildings/kernel/samples.c plugins/buildings/kernel/text.c)

plugin_LTLIBRARIES += plugins/buildings.la
plugins_buildings_la_SOURCES = \
	plugins/buildings/options.c plugins/buildings/parse.c plugins/buildings/plugin.c \
	plugins/buildings/print.c plugins/buildings/solve.c plugins/buildings/contest/accept.c \
	plugins/buildings/contest/tests.c plugins/buildings/contest/shrink.c \
	plugins/buildings/contest/validate.c plugins/buildings/read/esri.c \
	plugins/buildings/read/frame.c plugins/buildings/read/heights.c \
	plugins/buildings/read/layer.c plugins/buildings/read/match.c \
	plugins/buildings/read/number.c plugins/buildings/read/plain.c \
	plugins/buildings/read/raster.c plugins/buildings/show/data.c \
	plugins/buildings/show/picture.c plugins/buildings/show/labels.c \
	plugins/buildings/show/warnings.c
plugins_buildings_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_buildings_la_LDFLAGS = $(PLUGIN_LDFLAGS)
plugins_buildings_la_LIBADD = plugins/buildings/libmeasure.la $(DL_LIBS)

if HAVE_GDAL
module_LTLIBRARIES += plugins/buildings/buildings-gdal.la
plugins_buildings_buildings_gdal_la_SOURCES = \
	plugins/buildings/gdal/earth.c plugins/buildings/gdal/inspect.c plugins/buildings/gdal/read.c \
	plugins/buildings/gdal/resample.c plugins/buildings/gdal/session.c \
	plugins/buildings/gdal/write.c
plugins_buildings_buildings_gdal_la_CFLAGS = $(MODULE_CFLAGS) $(GDAL_CFLAGS) -pthread
plugins_buildings_buildings_gdal_la_LDFLAGS = $(MODULE_LDFLAGS)
plugins_buildings_buildings_gdal_la_LIBADD = $(GDAL_LIBS) $(LIBM)
endif
