include tests/sudoku/search.mk

check_PROGRAMS += tests/sudoku/general-test tests/sudoku/minlex-test
TESTS += tests/sudoku/general-test tests/sudoku/minlex-test
tests_sudoku_general_test_LDADD = plugins/sudoku/libgeneral.la
tests_sudoku_minlex_test_LDADD = plugins/sudoku/libgeneral.la
include tests/sudoku/rate.mk

TESTS += \
	tests/sudoku/contest.sh \
	tests/sudoku/formats.sh \
	tests/sudoku/hints.sh \
	tests/sudoku/read.sh \
	tests/sudoku/read-marks.sh \
	tests/sudoku/read-structured.sh \
	tests/sudoku/read-variants.sh \
	tests/sudoku/setting.sh \
	tests/sudoku/shared.sh \
	tests/sudoku/sizes.sh \
	tests/sudoku/solve.sh \
	tests/sudoku/study.sh \
	tests/sudoku/variants.sh
