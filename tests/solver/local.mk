check_PROGRAMS += tests/solver/vocabulary-test
tests_solver_vocabulary_test_SOURCES = tests/solver/oracle.c tests/solver/vocabulary-test.c
tests_solver_vocabulary_test_CFLAGS = $(ENGINE_CFLAGS)
tests_solver_vocabulary_test_LDADD = engine/libengine.la

TESTS += tests/solver/vocabulary-test tests/solver/levels.sh
