check_LTLIBRARIES += tests/sudoku/librate-support.la
tests_sudoku_librate_support_la_SOURCES = tests/sudoku/rate-support.c
rate_test_libraries = tests/sudoku/librate-support.la plugins/sudoku/rate/librate.la

rate_tests = \
	tests/sudoku/rate-agreement-test \
	tests/sudoku/rate-steps-test \
	tests/sudoku/rate-techniques-test
check_PROGRAMS += $(rate_tests)
TESTS += $(rate_tests)

tests_sudoku_rate_agreement_test_LDADD = $(rate_test_libraries)
tests_sudoku_rate_steps_test_SOURCES = tests/sudoku/rate-steps-test.c tests/sudoku/rate-reader.c
tests_sudoku_rate_steps_test_LDADD = $(rate_test_libraries)
tests_sudoku_rate_techniques_test_LDADD = $(rate_test_libraries)
