TESTS += \
	tests/input/json.sh \
	tests/input/tatham.sh \
	tests/input/titles.sh
