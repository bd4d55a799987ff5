# One Makefile for the whole tree. This file holds what every part shares; each folder's local.mk
# appends its own targets to the lists below. See docs/contributing.md.

ACLOCAL_AMFLAGS = -I m4
AM_MAKEFLAGS = --no-print-directory

plugindir = $(libdir)/gridrun/plugins
moduledir = $(libdir)/gridrun/modules

# config.h is forced in, so that a bundled plugin includes nothing that a stranger's cannot.
AM_CPPFLAGS = -D_GNU_SOURCE -include config.h -I$(top_srcdir)/include -I$(top_srcdir)

# Without contraction, floating point gives the same bits on every vector path.
AM_CFLAGS = -std=c11 -ffp-contract=off $(OPTIMIZE_CFLAGS) $(WARNING_CFLAGS) $(SANITIZE_FLAGS)

# A module's own symbols stay inside it and bind to each other, never to a namesake in libc.
MODULE_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden
MODULE_LDFLAGS = -module -avoid-version -shared -Wl,-Bsymbolic -Wl,--exclude-libs,ALL \
	$(NO_UNDEFINED_LDFLAGS)
PLUGIN_CFLAGS = $(MODULE_CFLAGS)
PLUGIN_LDFLAGS = $(MODULE_LDFLAGS) -export-symbols-regex '^gridrun_plugin$$'

# Libtool makes a shared object of something that is never installed only if it has an -rpath.
TEST_PLUGIN_LDFLAGS = $(MODULE_LDFLAGS) -rpath /nowhere

engine_sources =
cli_sources =
bin_PROGRAMS =
noinst_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
lib_LTLIBRARIES =
noinst_LTLIBRARIES =
check_LTLIBRARIES =
plugin_LTLIBRARIES =
module_LTLIBRARIES =
dist_man_MANS =
dist_doc_DATA =
TESTS =
BUILT_SOURCES =
EXTRA_DIST =
CLEANFILES =
DISTCLEANFILES =

include kernels.mk
include include/local.mk
include engine/local.mk
include engine/host/formats.mk
include engine/rules/local.mk
include engine/rules/reason/local.mk
include engine/cli/local.mk
include engine/render/local.mk
include engine/judge/local.mk
include engine/author/local.mk
include engine/sat/local.mk
include plugins/sudoku/local.mk
include plugins/minesweeper/local.mk
include plugins/buildings/local.mk
include plugins/pencil/local.mk
include docs/local.mk
include docs/pictures/local.mk
include tests/lib/local.mk
include tests/oracles/local.mk
include tests/build/local.mk
include tests/engine/local.mk
include tests/input/local.mk
include tests/render/local.mk
include tests/judge/local.mk
include tests/author/local.mk
include tests/abi/local.mk
include tests/rules/local.mk
include tests/solver/local.mk
include tests/sudoku/local.mk
include tests/minesweeper/local.mk
include tests/buildings/local.mk
include tests/fuzz/local.mk
include tests/bench/local.mk
include scripts/local.mk
