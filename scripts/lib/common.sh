# shellcheck shell=bash
# Shared by the scripts: finds the project, installs packages, builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/countersign

# install_packages PURPOSE...: installs what packages.txt lists for these purposes and is missing.
install_packages() {
    local purpose package wanted=() missing=() as_root=()
    for purpose in "$@"; do
        mapfile -t -O "${#wanted[@]}" wanted < <(
            awk -v purpose="$purpose" '$1 == purpose { for (i = 2; i <= NF; i++) print $i }' \
                "$root/scripts/lib/packages.txt")
    done
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. Install its equivalents of these Debian packages:" >&2
        echo "  ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# python_tools NAME REQUIREMENT...: prints the bin folder of a cached environment that has these.
python_tools() {
    local environment=$cache/$1
    shift
    if [[ $(cat "$environment/requirements" 2>/dev/null) != "$*" ]]; then
        python3 -m venv "$environment" >&2 && "$environment/bin/pip" install -q "$@" >&2 || return
        echo "$*" >"$environment/requirements"
    fi
    echo "$environment/bin"
}

# [preset=build-tests] build_targets TARGET...: builds in the folder that has the name of the CMake preset.
build_targets() {
    # Relative paths let checkouts in different folders share one compiler cache.
    export CCACHE_BASEDIR=$root
    # Without this, nothing that uses a precompiled header is cached.
    export CCACHE_SLOPPINESS=pch_defines,time_macros
    local tree=${preset:-build}
    [[ -f $root/$tree/build.ninja ]] || cmake -S "$root" --preset "$tree" >&2
    cmake --build "$root/$tree" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@" >&2
}
