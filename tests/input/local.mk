check_PROGRAMS += tests/input/scan-test
TESTS += \
	tests/input/scan-test \
	tests/input/edits.sh \
	tests/input/json.sh \
	tests/input/reported.sh \
	tests/input/tatham.sh \
	tests/input/titles.sh
