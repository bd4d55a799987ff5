TESTS += tests/abi/exports.sh tests/abi/headers.sh tests/abi/versions.sh
