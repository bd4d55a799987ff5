# The environment of every test, compiled or not: where things are, and nothing of the user's own.
# The caller has exported abs_top_srcdir and abs_top_builddir.
# shellcheck shell=sh

export GRIDRUN="${abs_top_builddir:?}/gridrun"
export SHARED="${SHARED:-${abs_top_srcdir:?}/../shared}"
export CC="${CC:-cc}" CXX="${CXX-c++}" SANITIZE_FLAGS="${SANITIZE_FLAGS-}"

# A Rust toolchain from rustup lives under the real home.
export RUSTUP_HOME="${RUSTUP_HOME:-$HOME/.rustup}"
export HOME="$abs_top_builddir/tests/home"
export XDG_DATA_HOME="$HOME/.local/share" XDG_CONFIG_HOME="$HOME/.config"
export XDG_STATE_HOME="$HOME/.local/state" XDG_CACHE_HOME="$HOME/.cache"
mkdir -p "$HOME"

export LC_ALL=C.UTF-8
unset GRIDRUN_PLUGIN_PATH GRIDRUN_SIMD LANGUAGE NO_COLOR COLUMNS MAKEFLAGS MFLAGS MAKELEVEL

# GLib's own allocator would hide memory from the sanitizers.
export G_SLICE=always-malloc

# A sanitizer's report gets a status that gridrun never uses, so no test of failure can accept it.
export ASAN_OPTIONS="${ASAN_OPTIONS:-exitcode=99:allocator_may_return_null=1}"
known_leaks="suppressions='$abs_top_srcdir/tests/lib/leaks.supp':print_suppressions=0"
export LSAN_OPTIONS="${LSAN_OPTIONS:-$known_leaks}"
export UBSAN_OPTIONS="${UBSAN_OPTIONS:-exitcode=99:print_stacktrace=1}"
# A closed pipe ends the program without joining its threads.
export TSAN_OPTIONS="${TSAN_OPTIONS:-exitcode=99:halt_on_error=1:report_thread_leaks=0}"
