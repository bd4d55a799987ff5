engine_sources += \
	engine/base/arena.c engine/base/buffer.c engine/base/cgroup.c engine/base/path.c \
	engine/base/diagnostic.c engine/base/draft.c \
	engine/base/error.c engine/base/options.c engine/base/sink.c engine/base/words.c \
	engine/input/block.c engine/input/encoding.c engine/input/reader.c engine/input/source.c \
	engine/input/tidy.c engine/input/title.c \
	engine/loader/elf.c engine/loader/module.c engine/loader/plugin.c \
	engine/loader/probe.c engine/loader/search.c \
	engine/host/files.c engine/host/grid.c engine/host/guard.c engine/host/job.c engine/host/run.c \
	engine/host/scan.c engine/host/services.c engine/host/task.c \
	engine/pipeline/parse.c engine/pipeline/pipeline.c engine/pipeline/queue.c \
	engine/pipeline/render.c engine/pipeline/request.c engine/pipeline/sizing.c \
	engine/pipeline/slot.c engine/pipeline/solve.c engine/pipeline/warnings.c \
	engine/pipeline/watchdog.c engine/pipeline/workers.c engine/pipeline/write.c \
	engine/render/text.c \
	engine/library/catalogue.c engine/library/destination.c engine/library/handle.c \
	engine/library/inputs.c engine/library/machine.c engine/library/recognise.c \
	engine/library/run.c engine/library/settings.c engine/library/suffix.c

ENGINE_CFLAGS = $(AM_CFLAGS) $(GLIB_CFLAGS) -fvisibility=hidden
ENGINE_LIBS = $(GLIB_LIBS) $(DL_LIBS) -lpthread

noinst_LTLIBRARIES += engine/libengine.la engine/libcli.la
engine_libengine_la_SOURCES = $(engine_sources)
engine_libengine_la_CFLAGS = $(ENGINE_CFLAGS)
engine_libengine_la_LIBADD = $(call kernels,engine/input/newlines.c) $(ENGINE_LIBS)
engine_libcli_la_SOURCES = $(cli_sources)
engine_libcli_la_CFLAGS = $(ENGINE_CFLAGS)

# The program is linked twice, statically, so that neither copy is a wrapper script: ./gridrun
# finds its parts in the build tree, and the one for installing finds them under the prefix.
noinst_LTLIBRARIES += engine/libin-tree.la engine/libinstalled.la
engine_libin_tree_la_SOURCES = engine/loader/folders.c
engine_libin_tree_la_CFLAGS = $(ENGINE_CFLAGS) \
	-DPLUGIN_FOLDER='"$(abs_top_builddir)/plugins/.libs"' \
	-DMODULE_FOLDER='"$(abs_top_builddir)/engine/.libs"'
engine_libinstalled_la_SOURCES = engine/loader/folders.c
engine_libinstalled_la_CFLAGS = $(ENGINE_CFLAGS) -DPLUGIN_FOLDER='"$(plugindir)"' \
	-DMODULE_FOLDER='"$(moduledir)"'

# This file changes whenever the folders do, also by `make install prefix=...`.
engine/folders.stamp: FORCE
	@$(MKDIR_P) engine; echo '$(abs_top_builddir) $(prefix) $(libdir) $(includedir)' >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
FORCE:
$(engine_libin_tree_la_OBJECTS) $(engine_libinstalled_la_OBJECTS): engine/folders.stamp

noinst_PROGRAMS += gridrun
gridrun_SOURCES =
gridrun_CFLAGS = $(ENGINE_CFLAGS)
gridrun_LDADD = engine/libcli.la engine/libengine.la engine/libin-tree.la

bin_PROGRAMS += engine/gridrun
engine_gridrun_SOURCES =
engine_gridrun_LDADD = engine/libcli.la engine/libengine.la engine/libinstalled.la

lib_LTLIBRARIES += engine/libgridrun.la
engine_libgridrun_la_SOURCES =
engine_libgridrun_la_LIBADD = engine/libengine.la engine/libinstalled.la
engine_libgridrun_la_LDFLAGS = -version-info 2:0:1 -export-symbols-regex '^gridrun_' \
	$(NO_UNDEFINED_LDFLAGS)

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = engine/gridrun.pc
engine/gridrun.pc: engine/gridrun.pc.in engine/folders.stamp Makefile
	$(AM_V_GEN)$(SED) -e 's|@prefix[@]|$(prefix)|' -e 's|@libdir[@]|$(libdir)|' \
		-e 's|@includedir[@]|$(includedir)|' -e 's|@plugindir[@]|$(plugindir)|' \
		-e 's|@VERSION[@]|$(VERSION)|' $(top_srcdir)/engine/gridrun.pc.in >$@

CLEANFILES += engine/folders.stamp engine/gridrun.pc
