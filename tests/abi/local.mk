TESTS += tests/abi/exports.sh tests/abi/frozen.sh tests/abi/headers.sh tests/abi/seeds.sh \
	tests/abi/versions.sh
