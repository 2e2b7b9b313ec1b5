# shellcheck shell=sh
# Sourced by the other scripts, which set $root. Each need_* does nothing, and uses no network, once it is met.

venv="${root:?}/.venv"

fail() {
    echo "swapfish: $*" >&2
    exit 2
}

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    fail "Python 3.11 or later is needed, and none was found. Install it, then run this again."
}

need_venv() {
    # A half-made environment has no pip that runs, and a moved or copied one names its old place.
    case $("$venv/bin/pip" --version 2>/dev/null) in
        *" from $(cd -P "$venv" 2>/dev/null && pwd)/lib"* | *" from $venv/lib"*) return ;;
    esac
    find_python
    "$python" -c 'import ensurepip, venv' 2>/dev/null ||
        fail "Python's venv module is missing. On Debian or Ubuntu: sudo apt install python3-venv"
    "$python" -m venv --clear "$venv" || fail "could not make $venv. Is the folder writable?"
}

# need_packages runtime|lab|dev
need_packages() {
    wanted=$({ echo "$root"; cat "$root/pyproject.toml" "$root/constraints.txt"; } | cksum)
    if [ "$(cat "$venv/installed-$1" 2>/dev/null)" = "$wanted" ] && [ -x "$venv/bin/swapfish" ] &&
        "$venv/bin/python" -c 'import swapfish' 2>/dev/null; then
        return
    fi
    need_venv
    echo "Installing Swapfish's $1 packages into $venv ..." >&2
    if [ "$1" = runtime ]; then project=.; else project=".[$1]"; fi
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --constraint constraints.txt --editable "$project" >&2) ||
        fail "the packages could not be installed. The first run needs the internet."
    echo "$wanted" >"$venv/installed-runtime"
    if [ "$1" = dev ]; then echo "$wanted" >"$venv/installed-lab"; fi
    echo "$wanted" >"$venv/installed-$1"
}

# Only the engine's benchmark uses OpenSpiel, and only its C++ module, so it is kept in a folder of its own.
need_open_spiel() {
    spiel="$venv/open_spiel-2.0.2"
    export PYTHONPATH="$spiel${PYTHONPATH:+:$PYTHONPATH}"
    if "$venv/bin/python" -c 'import pyspiel' 2>/dev/null; then
        return
    fi
    echo "Installing OpenSpiel into $spiel ..." >&2
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps --upgrade --target "$spiel" \
        "open_spiel==${spiel##*-}" >&2 || fail "OpenSpiel could not be installed. The first run needs the internet."
}

# Python's and Node's development tools, which are then first on PATH.
need_tools() {
    need_packages dev
    PATH="$venv/bin:$PATH"
    need_node_packages "$root/client" "the client's"
}

need_peer() {
    need_packages dev
    PATH="$venv/bin:$PATH"
    need_node_packages "$root/benchmarks/school/peer" "the peer's"
}

# need_node_packages FOLDER WHOSE
need_node_packages() {
    wanted=$(cat "$1/package.json" "$1/package-lock.json" | cksum)
    if [ "$(cat "$1/node_modules/.installed" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing $2 packages ..." >&2
        (cd "$1" && npm ci --loglevel error >&2) || fail "$2 packages could not be installed."
        echo "$wanted" >"$1/node_modules/.installed"
    fi
}

# Only root can install the system's packages. Callers check afterwards, and say what is still missing.
try_apt() {
    if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
        echo "Installing $* ..." >&2
        apt-get update -qq >&2 || true
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null || true
    fi
}

has_chromium() {
    for browser in chromium chromium-browser google-chrome; do
        if command -v "$browser" >/dev/null; then
            return
        fi
    done
    return 1
}

need_chromium() {
    if [ -n "${SWAPFISH_CHROMIUM:-}" ]; then
        command -v "$SWAPFISH_CHROMIUM" >/dev/null || fail "SWAPFISH_CHROMIUM names no program: $SWAPFISH_CHROMIUM"
        return
    fi
    has_chromium || try_apt chromium
    has_chromium || fail "the browser tests need Chromium. Install it (on Debian: sudo apt install chromium)," \
        "or set SWAPFISH_CHROMIUM to the path of Chromium or Chrome."
}

# The Debian packages of the programs that tests run and this system lacks.
missing_programs() {
    command -v firefox >/dev/null || command -v firefox-esr >/dev/null || printf 'firefox-esr '
    for pair in nginx:nginx-light openssl:openssl WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb xauth:xauth \
        systemd-analyze:systemd; do
        command -v "${pair%:*}" >/dev/null || printf '%s ' "${pair#*:}"
    done
}

need_programs() {
    # Without it the tests use the whole Chromium, more slowly.
    [ -n "${SWAPFISH_CHROMIUM:-}" ] || command -v chromium-headless-shell >/dev/null || try_apt chromium-headless-shell
    PATH="$PATH:/usr/sbin"
    missing=$(missing_programs)
    [ -n "$missing" ] || return 0
    # shellcheck disable=SC2086
    try_apt $missing
    missing=$(missing_programs)
    [ -z "$missing" ] || fail "the tests need more programs. On Debian: sudo apt install $missing"
}
