# These need no GLib, so that they can be cross-compiled and run under an emulator.

check_PROGRAMS += tests/sudoku/search-test tests/sudoku/make-test
TESTS += tests/sudoku/search-test tests/sudoku/make-test
tests_sudoku_search_test_LDADD = plugins/sudoku/search/libsearch.la
tests_sudoku_make_test_LDADD = plugins/sudoku/libgenerate.la plugins/sudoku/search/libsearch.la
