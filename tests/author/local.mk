check_PROGRAMS += tests/author/library-test
tests_author_library_test_LDADD = engine/libgridrun.la
tests_author_library_test_LDFLAGS = -no-install -pthread

TESTS += tests/author/bundled.sh tests/author/conformance.sh tests/author/debugging.sh \
	tests/author/examples.sh tests/author/install.sh tests/author/library-test \
	tests/author/new-plugin.sh tests/author/sat.sh tests/author/tutorial.sh

installcheck-local:
	$(AM_TESTS_ENVIRONMENT) bash $(top_srcdir)/tests/author/installed.sh '$(bindir)' '$(includedir)'
