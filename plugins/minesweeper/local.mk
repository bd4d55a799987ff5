dist_man_MANS += plugins/minesweeper/gridrun-minesweeper.1

plugin_LTLIBRARIES += plugins/minesweeper.la
plugins_minesweeper_la_SOURCES = \
	plugins/minesweeper/plugin.c \
	plugins/minesweeper/options.c \
	plugins/minesweeper/parse.c \
	plugins/minesweeper/solve.c \
	plugins/minesweeper/print.c \
	plugins/minesweeper/contest/shrink.c \
	plugins/minesweeper/contest/tests.c \
	plugins/minesweeper/contest/validate.c \
	plugins/minesweeper/modes/chances.c \
	plugins/minesweeper/modes/convert.c \
	plugins/minesweeper/modes/generate.c \
	plugins/minesweeper/modes/hints.c \
	plugins/minesweeper/modes/moves.c \
	plugins/minesweeper/modes/no_guess.c \
	plugins/minesweeper/modes/play.c \
	plugins/minesweeper/read/field.c \
	plugins/minesweeper/read/header.c \
	plugins/minesweeper/read/json.c \
	plugins/minesweeper/read/lines.c \
	plugins/minesweeper/read/marks.c \
	plugins/minesweeper/read/mbf.c \
	plugins/minesweeper/read/rows.c \
	plugins/minesweeper/read/tatham.c \
	plugins/minesweeper/show/field.c \
	plugins/minesweeper/show/games.c \
	plugins/minesweeper/show/layouts.c \
	plugins/minesweeper/show/pictures.c \
	plugins/minesweeper/show/position.c
plugins_minesweeper_la_CFLAGS = $(PLUGIN_CFLAGS) $(GLIB_CFLAGS)
plugins_minesweeper_la_LDFLAGS = $(PLUGIN_LDFLAGS)
plugins_minesweeper_la_LIBADD = \
	plugins/minesweeper/liblogic.la plugins/minesweeper/libodds.la $(GLIB_LIBS) $(LIBM)

# The puzzle's logic, which knows nothing of the host. Tests link it too.
noinst_LTLIBRARIES += plugins/minesweeper/liblogic.la
plugins_minesweeper_liblogic_la_SOURCES = \
	plugins/minesweeper/hints/band.c \
	plugins/minesweeper/hints/clicks.c \
	plugins/minesweeper/generate/board.c \
	plugins/minesweeper/generate/no_guess.c \
	plugins/minesweeper/generate/one_pass.c \
	plugins/minesweeper/generate/sweep.c \
	plugins/minesweeper/show/chance_text.c
plugins_minesweeper_liblogic_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_minesweeper_liblogic_la_LIBADD = $(call kernels,plugins/minesweeper/hints/kernel.c)
