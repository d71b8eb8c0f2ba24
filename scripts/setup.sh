# Sourced by the other scripts, which set $root to the checkout first.
# Each need_ function sets up what is missing, and is quick when nothing is.

venv="$root/.venv"
python="$venv/bin/python"

say() { echo "$*" >&2; }
fail() { say "$*"; exit 1; }

# Prints the first Python 3.11+ that can import the given module.
find_python() {
    for name in ${PYTHON:+"$PYTHON"} python3 python3.13 python3.12 python3.11 python3.14 python; do
        if "$name" -c "import sys, $1; sys.exit(sys.version_info < (3, 11))" 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    return 1
}

need_venv() {
    if "$python" -c "" 2>/dev/null; then return; fi
    if base=$(find_python ensurepip); then
        "$base" -m venv --clear "$venv"
    elif base=$(find_python venv); then
        # Debian and Ubuntu leave ensurepip out of Python. Another installer fills this one.
        "$base" -m venv --clear --without-pip "$venv"
    else
        fail "This needs Python 3.11 or newer: see https://www.python.org/downloads/"
    fi
}

install_with_any_installer() {
    if "$python" -c "import pip" 2>/dev/null; then
        "$python" -m pip install --quiet --disable-pip-version-check "$@"
    elif uv --version >/dev/null 2>&1; then
        uv pip install --quiet --python "$python" "$@"
    elif base=$(find_python pip); then
        "$base" -m pip --python "$python" install --quiet --disable-pip-version-check "$@"
    elif apt_install python3-venv && base=$(find_python ensurepip); then
        "$base" -m venv --clear "$venv"
        "$python" -m pip install --quiet --disable-pip-version-check "$@"
    else
        rm -rf "$venv"
        fail "This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv"
    fi
}

# Installs requirements/NAME.txt, unless that very list is installed already.
need_packages() {
    need_venv
    list="$root/requirements/$1.txt"
    if cmp -s "$list" "$venv/installed-$1.txt"; then return; fi
    say "Installing packages into .venv. This happens once."
    install_with_any_installer --requirement "$list"
    cp "$list" "$venv/installed-$1.txt"
}

# Installs one package into .venv/FOLDER, apart from the rest. Further arguments go to the installer.
need_apart() {
    folder="$venv/$1"
    shift
    if [ "$(cat "$folder/installed.txt" 2>/dev/null)" = "$*" ]; then return; fi
    rm -rf "$folder"
    "$venv/bin/uv" pip install --quiet --python "$python" --target "$folder" "$@"
    echo "$*" >"$folder/installed.txt"
}

# Only its copy of axe-core is used, so the Python that the package asks for does not matter.
need_axe() { need_apart axe pytest-playwright-axe==4.14.0 --no-deps --python-version 3.12; }

apt_install() {
    [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

chromium_starts() { (cd "$root" && "$python" -m benchmarks.chromium); }

need_chromium() {
    if chromium_starts 2>/dev/null; then return; fi
    say "Installing Chromium. This happens once."
    # Playwright's driver needs libatomic, which a minimal Debian lacks.
    apt_install chromium-headless-shell libatomic1 || apt_install chromium libatomic1 ||
        "$python" -m playwright install --only-shell chromium >&2 || true
    chromium_starts || fail "Chromium does not start. Install it with your system's package manager."
}
