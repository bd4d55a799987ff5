# The 9x9 search. The plugin and the tests link libsearch.la, which holds a kernel for each level.

noinst_LTLIBRARIES += plugins/sudoku/search/libsearch.la plugins/sudoku/search/libportable.la
plugins_sudoku_search_libsearch_la_SOURCES = \
	plugins/sudoku/search/plain.c \
	plugins/sudoku/search/search.c
plugins_sudoku_search_libsearch_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_sudoku_search_libsearch_la_LIBADD = plugins/sudoku/search/libportable.la

plugins_sudoku_search_libportable_la_SOURCES = plugins/sudoku/search/sliced/kernel.c
plugins_sudoku_search_libportable_la_CFLAGS = $(PLUGIN_CFLAGS) -DLEVEL=0

if X86_64
noinst_LTLIBRARIES += plugins/sudoku/search/libavx2.la plugins/sudoku/search/libavx512.la
plugins_sudoku_search_libsearch_la_LIBADD += \
	plugins/sudoku/search/libavx2.la \
	plugins/sudoku/search/libavx512.la

plugins_sudoku_search_libavx2_la_SOURCES = plugins/sudoku/search/sliced/kernel.c
plugins_sudoku_search_libavx2_la_CFLAGS = $(PLUGIN_CFLAGS) $(AVX2_CFLAGS) -DLEVEL=1

plugins_sudoku_search_libavx512_la_SOURCES = plugins/sudoku/search/sliced/kernel.c
plugins_sudoku_search_libavx512_la_CFLAGS = $(PLUGIN_CFLAGS) $(AVX512_CFLAGS) -DLEVEL=2
endif
