# These two need no GLib, so that they can be built for another CPU and run under emulation.
check_PROGRAMS += tests/buildings/kernel-test tests/buildings/city-test
TESTS += tests/buildings/kernel-test tests/buildings/city-test
tests_buildings_kernel_test_LDADD = plugins/buildings/libmeasure.la
tests_buildings_city_test_LDADD = plugins/buildings/libmeasure.la

check_PROGRAMS += tests/buildings/listen-tool
tests_buildings_listen_tool_SOURCES = tests/buildings/listen.c

TESTS += \
	tests/buildings/contest.sh \
	tests/buildings/esri.sh \
	tests/buildings/geodesy.sh \
	tests/buildings/geotiff.sh \
	tests/buildings/ground.sh \
	tests/buildings/labels.sh \
	tests/buildings/offline.sh \
	tests/buildings/plain.sh \
	tests/buildings/reading.sh \
	tests/buildings/results.sh \
	tests/buildings/shared.sh
