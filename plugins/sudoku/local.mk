# The parts that the tests link too. The 9x9 search:
noinst_LTLIBRARIES += plugins/sudoku/search/libsearch.la
plugins_sudoku_search_libsearch_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_sudoku_search_libsearch_la_SOURCES = \
	plugins/sudoku/search/plain.c \
	plugins/sudoku/search/search.c
plugins_sudoku_search_libsearch_la_LIBADD = $(call kernels,plugins/sudoku/search/sliced/kernel.c)

# The rater:
noinst_LTLIBRARIES += plugins/sudoku/rate/librate.la
plugins_sudoku_rate_librate_la_CFLAGS = $(PLUGIN_CFLAGS) -O3
plugins_sudoku_rate_librate_la_SOURCES = \
	plugins/sudoku/rate/aligned.c \
	plugins/sudoku/rate/board.c \
	plugins/sudoku/rate/bug.c \
	plugins/sudoku/rate/chains.c \
	plugins/sudoku/rate/choose.c \
	plugins/sudoku/rate/diagram.c \
	plugins/sudoku/rate/fact.c \
	plugins/sudoku/rate/fish.c \
	plugins/sudoku/rate/forcing.c \
	plugins/sudoku/rate/geometry.c \
	plugins/sudoku/rate/graph.c \
	plugins/sudoku/rate/intersections.c \
	plugins/sudoku/rate/links.c \
	plugins/sudoku/rate/loops.c \
	plugins/sudoku/rate/net.c \
	plugins/sudoku/rate/pattern.c \
	plugins/sudoku/rate/proof.c \
	plugins/sudoku/rate/rate.c \
	plugins/sudoku/rate/sets.c \
	plugins/sudoku/rate/singles.c \
	plugins/sudoku/rate/steps.c \
	plugins/sudoku/rate/wings.c \
	plugins/sudoku/rate/words.c

# The rules, the general search and the canonical form:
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

# Making 9x9 puzzles, which needs the search:
noinst_LTLIBRARIES += plugins/sudoku/libgenerate.la
plugins_sudoku_libgenerate_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_sudoku_libgenerate_la_SOURCES = plugins/sudoku/generate/classic.c

plugin_LTLIBRARIES += plugins/sudoku.la
plugins_sudoku_la_CFLAGS = $(PLUGIN_CFLAGS) $(GLIB_CFLAGS)
plugins_sudoku_la_LDFLAGS = $(PLUGIN_LDFLAGS)
plugins_sudoku_la_LIBADD = $(GLIB_LIBS) \
	plugins/sudoku/libgeneral.la \
	plugins/sudoku/libgenerate.la \
	plugins/sudoku/rate/librate.la \
	plugins/sudoku/search/libsearch.la
plugins_sudoku_la_SOURCES = \
	plugins/sudoku/contest/accept.c \
	plugins/sudoku/contest/shrink.c \
	plugins/sudoku/contest/tests.c \
	plugins/sudoku/contest/validate.c \
	plugins/sudoku/generate/general.c \
	plugins/sudoku/generate/layout.c \
	plugins/sudoku/generate/rated.c \
	plugins/sudoku/grid/notation.c \
	plugins/sudoku/modes/book.c \
	plugins/sudoku/modes/canonical.c \
	plugins/sudoku/modes/count.c \
	plugins/sudoku/modes/pieces.c \
	plugins/sudoku/modes/explain.c \
	plugins/sudoku/modes/forced.c \
	plugins/sudoku/modes/generate.c \
	plugins/sudoku/modes/minimize.c \
	plugins/sudoku/modes/rate.c \
	plugins/sudoku/modes/remark.c \
	plugins/sudoku/modes/scratch.c \
	plugins/sudoku/modes/solve.c \
	plugins/sudoku/options.c \
	plugins/sudoku/parse.c \
	plugins/sudoku/plugin.c \
	plugins/sudoku/print.c \
	plugins/sudoku/read/cells.c \
	plugins/sudoku/read/dashes.c \
	plugins/sudoku/read/grid.c \
	plugins/sudoku/read/input.c \
	plugins/sudoku/read/item.c \
	plugins/sudoku/read/json.c \
	plugins/sudoku/read/labels.c \
	plugins/sudoku/read/line.c \
	plugins/sudoku/read/opensudoku.c \
	plugins/sudoku/read/pencil.c \
	plugins/sudoku/read/progress.c \
	plugins/sudoku/read/quick.c \
	plugins/sudoku/read/reader.c \
	plugins/sudoku/read/solo.c \
	plugins/sudoku/read/title.c \
	plugins/sudoku/recognise.c \
	plugins/sudoku/show/fields.c \
	plugins/sudoku/show/picture.c \
	plugins/sudoku/show/steps.c \
	plugins/sudoku/solve.c \
	plugins/sudoku/state.c \
	plugins/sudoku/variants/clue.c \
	plugins/sudoku/variants/draw.c \
	plugins/sudoku/variants/hints.c \
	plugins/sudoku/variants/kinds.c \
	plugins/sudoku/variants/model.c \
	plugins/sudoku/variants/read/around.c \
	plugins/sudoku/variants/read/decorations.c \
	plugins/sudoku/variants/read/draft.c \
	plugins/sudoku/variants/read/fpuzzles.c \
	plugins/sudoku/variants/read/keys.c \
	plugins/sudoku/variants/read/lzstring.c \
	plugins/sudoku/variants/read/typed.c \
	plugins/sudoku/variants/terms.c \
	plugins/sudoku/variants/totals.c \
	plugins/sudoku/variants/write.c

dist_man_MANS += plugins/sudoku/gridrun-sudoku.1
