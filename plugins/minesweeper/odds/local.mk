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
	plugins/minesweeper/odds/grouping.c
