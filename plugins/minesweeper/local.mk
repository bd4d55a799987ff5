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
	plugins/minesweeper/show/export.c \
	plugins/minesweeper/show/picture.c \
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

# Exact probabilities, and the player that is built on them. Link it with liblogic.la.
noinst_LTLIBRARIES += plugins/minesweeper/libodds.la
plugins_minesweeper_libodds_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_minesweeper_libodds_la_SOURCES = \
	plugins/minesweeper/odds/arithmetic_double.c \
	plugins/minesweeper/odds/arithmetic_wide.c \
	plugins/minesweeper/odds/graph.c \
	plugins/minesweeper/odds/many_regions.c \
	plugins/minesweeper/odds/odds.c \
	plugins/minesweeper/odds/ordering.c \
	plugins/minesweeper/odds/arena.c \
	plugins/minesweeper/odds/grid.c \
	plugins/minesweeper/odds/counting.c \
	plugins/minesweeper/odds/grouping.c \
	plugins/minesweeper/play/coins.c \
	plugins/minesweeper/play/endgame.c \
	plugins/minesweeper/play/game.c \
	plugins/minesweeper/play/guess.c \
	plugins/minesweeper/play/layouts.c \
	plugins/minesweeper/play/lookahead.c \
	plugins/minesweeper/play/evaluation.c \
	plugins/minesweeper/play/player.c \
	plugins/minesweeper/play/analysis.c

# `make fit-weights` fits the lookahead's weights anew, and prints them beside the present ones.
check_PROGRAMS += plugins/minesweeper/play/fit
plugins_minesweeper_play_fit_LDADD = \
	plugins/minesweeper/libodds.la plugins/minesweeper/liblogic.la $(LIBM)

FIT_GAMES = 200000
FIT_SEED = 1001

.PHONY: fit-weights
fit-weights: plugins/minesweeper/play/fit$(EXEEXT)
	$(AM_V_at)plugins/minesweeper/play/fit $(FIT_GAMES) $(FIT_SEED)
