dist_man_MANS += plugins/minesweeper/gridrun-minesweeper.1

plugin_LTLIBRARIES += plugins/minesweeper.la
plugins_minesweeper_la_SOURCES = \
	plugins/minesweeper/plugin.c \
	plugins/minesweeper/options.c \
	plugins/minesweeper/tools.c \
	plugins/minesweeper/contest/shrink.c \
	plugins/minesweeper/contest/tests.c \
	plugins/minesweeper/contest/validate.c \
	plugins/minesweeper/jobs/generate.c \
	plugins/minesweeper/jobs/hints.c \
	plugins/minesweeper/jobs/play.c \
	plugins/minesweeper/jobs/position.c \
	plugins/minesweeper/read/grids.c \
	plugins/minesweeper/read/marks.c \
	plugins/minesweeper/read/mbf.c \
	plugins/minesweeper/read/reader.c \
	plugins/minesweeper/read/rows.c \
	plugins/minesweeper/read/tatham.c \
	plugins/minesweeper/read/text.c \
	plugins/minesweeper/show/pictures.c
plugins_minesweeper_la_CFLAGS = $(PLUGIN_CFLAGS) $(GLIB_CFLAGS)
plugins_minesweeper_la_LDFLAGS = $(PLUGIN_LDFLAGS)
plugins_minesweeper_la_LIBADD = \
	plugins/minesweeper/liblogic.la plugins/minesweeper/libodds.la $(GLIB_LIBS) $(LIBM)

# The puzzle's logic, which knows nothing of the host. Tests link it too.
noinst_LTLIBRARIES += plugins/minesweeper/liblogic.la
plugins_minesweeper_liblogic_la_SOURCES = \
	plugins/minesweeper/hints/band.c \
	plugins/minesweeper/hints/clicks.c \
	plugins/minesweeper/make/board.c \
	plugins/minesweeper/make/no_guess.c \
	plugins/minesweeper/make/sweep.c \
	plugins/minesweeper/show/chance_text.c
plugins_minesweeper_liblogic_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_minesweeper_liblogic_la_LIBADD = plugins/minesweeper/libportable.la

noinst_LTLIBRARIES += plugins/minesweeper/libportable.la
plugins_minesweeper_libportable_la_SOURCES = plugins/minesweeper/hints/kernel.c
plugins_minesweeper_libportable_la_CFLAGS = $(PLUGIN_CFLAGS) -DHINT_KERNEL=hint_kernel_portable

if X86_64
noinst_LTLIBRARIES += plugins/minesweeper/libavx2.la plugins/minesweeper/libavx512.la
plugins_minesweeper_liblogic_la_LIBADD += \
	plugins/minesweeper/libavx2.la plugins/minesweeper/libavx512.la
plugins_minesweeper_libavx2_la_SOURCES = plugins/minesweeper/hints/kernel.c
plugins_minesweeper_libavx2_la_CFLAGS = \
	$(PLUGIN_CFLAGS) $(AVX2_CFLAGS) -DHINT_KERNEL=hint_kernel_avx2
plugins_minesweeper_libavx512_la_SOURCES = plugins/minesweeper/hints/kernel.c
plugins_minesweeper_libavx512_la_CFLAGS = \
	$(PLUGIN_CFLAGS) $(AVX512_CFLAGS) -DHINT_KERNEL=hint_kernel_avx512
endif
