# Exact probabilities, and the player that is built on them. Link it with liblogic.la.
noinst_LTLIBRARIES += plugins/minesweeper/libodds.la
plugins_minesweeper_libodds_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_minesweeper_libodds_la_SOURCES = \
	plugins/minesweeper/odds/arithmetic_double.c \
	plugins/minesweeper/odds/arithmetic_vast.c \
	plugins/minesweeper/odds/graph.c \
	plugins/minesweeper/odds/odds.c \
	plugins/minesweeper/odds/route.c \
	plugins/minesweeper/odds/scratch.c \
	plugins/minesweeper/odds/survey.c \
	plugins/minesweeper/odds/tally.c \
	plugins/minesweeper/odds/web.c
