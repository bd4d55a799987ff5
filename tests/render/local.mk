check_PROGRAMS += tests/render/number-test
tests_render_number_test_CFLAGS = $(ENGINE_CFLAGS)
tests_render_number_test_LDADD = engine/libengine.la $(LIBM)

TESTS += \
	tests/render/number-test tests/render/data.sh tests/render/pictures.sh tests/render/pretty.sh \
	tests/render/progress.sh tests/render/shapes.sh tests/render/book.sh
