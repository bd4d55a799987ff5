# Making 9x9 puzzles. Whatever links this also links search/libsearch.la.

noinst_LTLIBRARIES += plugins/sudoku/make/libmake.la
plugins_sudoku_make_libmake_la_SOURCES = \
	plugins/sudoku/make/carve.c \
	plugins/sudoku/make/make.c
plugins_sudoku_make_libmake_la_CFLAGS = $(PLUGIN_CFLAGS)
