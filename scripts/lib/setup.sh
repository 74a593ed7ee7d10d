# shellcheck shell=bash disable=SC2034  # the variables are for the scripts that source this
# The set-up that the scripts share. It prints to standard error only, which keeps --json output clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/ridgepoint

packages=(
    g++ cmake ninja-build ccache mold ca-certificates curl python3 python3-venv
    qt6-base-dev qt6-base-private-dev qt6-svg-dev qt6-qpa-plugins libqt6opengl6-dev libqscintilla2-qt6-dev
    fonts-inter fonts-jetbrains-mono
    libsqlite3-dev libsqlitecpp-dev libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libfmt-dev libmd4c-dev
    libzip-dev libzstd-dev libprotozero-dev libgumbo-dev libmd4c-html0-dev libmd-dev libutfcpp-dev
    catch2 librapidcheck-dev libical-dev zlib1g-dev
)
anki_wheel=anki==26.9.3

say() { echo "ridgepoint: $*" >&2; }

# Exit status 3 is "something is missing on this machine".
give_up() {
    say "$@"
    exit 3
}

# One name a line. A package that an installed one provides counts, as Ubuntu has merged some of Debian's.
installed_packages() {
    dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' | tr -s ', ' '\n'
}

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        [[ -f $root/build/build.ninja ]] ||
            say "this is not Debian or Ubuntu, so install the likes of these yourself: $*"
        return
    fi
    local missing as_root=()
    mapfile -t missing < <(printf '%s\n' "$@" | grep -vxFf <(installed_packages))
    ((${#missing[@]} > 0)) || return 0

    say "installing ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || give_up "there is no sudo. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || say "could not refresh every package list; trying with those there are"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
        give_up "could not install those packages. Check the network and the messages above, then try again."
}

# Makes a folder a virtual environment with just these pinned packages.
install_python_tools() {
    local folder=$1
    [[ $(cat "$folder/installed" 2>/dev/null) != "${*:2}" ]] || return 0
    say "installing ${*:2} into $folder"
    python3 -m venv --clear "$folder"
    "$folder/bin/pip" install --quiet --disable-pip-version-check "${@:2}" >&2 ||
        give_up "could not install ${*:2}. Check the network and the messages above, then try again."
    echo "${*:2}" >"$folder/installed"
}

# Builds the targets given. RIDGEPOINT_PRESET=strict makes warnings errors.
build() (
    cd "$root" || exit
    mkdir -p build
    exec 9>build/.lock >&2
    flock 9
    if [[ ! -f build/build.ninja || -n ${RIDGEPOINT_PRESET:-} ]]; then
        say "building; the first time takes several minutes"
        cmake --preset "${RIDGEPOINT_PRESET:-default}" --log-level=WARNING || give_up "CMake failed; see above."
    fi
    # With nothing to do, Ninja's chatter is left out.
    ninja -C build -j "$(nproc)" "$@" | sed -u -E '/^ninja: (Entering|no work)|Re-checking globbed/d' ||
        give_up "the build failed; see above."
)

# Runs the program with none of the user's own data or clock, which have no bearing on what it fetches.
set_up_with() {
    env -u RIDGEPOINT_NOW RIDGEPOINT_HOME="$root/build/no-home" "$root/build/bin/ridgepoint" "$@" >/dev/null
}

# At once where there is a toolkit. One named by RIDGEPOINT_CUDA is the user's choice, right or wrong.
find_or_fetch_cuda() {
    [[ -n ${RIDGEPOINT_CUDA:-} ]] || set_up_with install-cuda
}
