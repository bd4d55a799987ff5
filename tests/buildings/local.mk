# These two need no GLib, so that they can be built for another CPU and run under emulation.
check_PROGRAMS += tests/buildings/kernel-test tests/buildings/survey-test
TESTS += tests/buildings/kernel-test tests/buildings/survey-test
tests_buildings_kernel_test_LDADD = plugins/buildings/libmeasure.la
tests_buildings_survey_test_LDADD = plugins/buildings/libmeasure.la
