noinst_LTLIBRARIES += plugins/sudoku/rate/librate.la
plugins_sudoku_rate_librate_la_CFLAGS = $(PLUGIN_CFLAGS) -O3
plugins_sudoku_rate_librate_la_SOURCES = \
	plugins/sudoku/rate/aligned.c \
	plugins/sudoku/rate/board.c \
	plugins/sudoku/rate/chains.c \
	plugins/sudoku/rate/choose.c \
	plugins/sudoku/rate/fact.c \
	plugins/sudoku/rate/fish.c \
	plugins/sudoku/rate/forcing.c \
	plugins/sudoku/rate/geometry.c \
	plugins/sudoku/rate/graph.c \
	plugins/sudoku/rate/grave.c \
	plugins/sudoku/rate/intersections.c \
	plugins/sudoku/rate/ladder.c \
	plugins/sudoku/rate/links.c \
	plugins/sudoku/rate/loops.c \
	plugins/sudoku/rate/net.c \
	plugins/sudoku/rate/pattern.c \
	plugins/sudoku/rate/proof.c \
	plugins/sudoku/rate/rate.c \
	plugins/sudoku/rate/sets.c \
	plugins/sudoku/rate/singles.c \
	plugins/sudoku/rate/wings.c \
	plugins/sudoku/rate/words.c
