# The rules, the general search and the canonical form, which the tests link too.
noinst_LTLIBRARIES += plugins/sudoku/libgeneral.la
plugins_sudoku_libgeneral_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_sudoku_libgeneral_la_SOURCES = \
	plugins/sudoku/general/board.c \
	plugins/sudoku/general/clauses.c \
	plugins/sudoku/general/general.c \
	plugins/sudoku/general/matching.c \
	plugins/sudoku/general/sums.c \
	plugins/sudoku/grid/minlex.c \
	plugins/sudoku/grid/rules.c

plugin_LTLIBRARIES += plugins/sudoku.la
plugins_sudoku_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_sudoku_la_LDFLAGS = $(PLUGIN_LDFLAGS)
plugins_sudoku_la_LIBADD = \
	plugins/sudoku/libgeneral.la \
	plugins/sudoku/make/libmake.la \
	plugins/sudoku/rate/librate.la \
	plugins/sudoku/search/libsearch.la
plugins_sudoku_la_SOURCES = \
	plugins/sudoku/batch.c \
	plugins/sudoku/contest/accept.c \
	plugins/sudoku/contest/statement.c \
	plugins/sudoku/contest/tests.c \
	plugins/sudoku/contest/validate.c \
	plugins/sudoku/grid/notation.c \
	plugins/sudoku/jobs/explain.c \
	plugins/sudoku/jobs/generate.c \
	plugins/sudoku/jobs/minimize.c \
	plugins/sudoku/jobs/solve.c \
	plugins/sudoku/jobs/workshop.c \
	plugins/sudoku/plugin.c \
	plugins/sudoku/read/cells.c \
	plugins/sudoku/read/dashes.c \
	plugins/sudoku/read/grid.c \
	plugins/sudoku/read/item.c \
	plugins/sudoku/read/labels.c \
	plugins/sudoku/read/line.c \
	plugins/sudoku/read/opensudoku.c \
	plugins/sudoku/read/parse.c \
	plugins/sudoku/read/quick.c \
	plugins/sudoku/read/reader.c \
	plugins/sudoku/read/solo.c \
	plugins/sudoku/read/title.c \
	plugins/sudoku/settings.c \
	plugins/sudoku/show/drawing.c \
	plugins/sudoku/show/fields.c \
	plugins/sudoku/show/text.c

dist_man_MANS += plugins/sudoku/gridrun-sudoku.1
