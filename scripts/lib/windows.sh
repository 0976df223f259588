# shellcheck shell=bash disable=SC2154 # common.sh sets root and cache.
# Shared by the scripts for Windows: builds its libraries from Debian's source packages, each at most once.

windows=$cache/windows
toolchain=$root/packaging/windows/toolchain.cmake
host=x86_64-w64-mingw32
cores=$(getconf _NPROCESSORS_ONLN)
export WINDOWS_PREFIX=$windows/prefix

# apt_sources ARGUMENT...: apt-get on the source packages of the system's own archives, with lists of its own.
apt_sources() {
    apt-get -qq -o "Dir::Etc::SourceList=$windows/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$windows/apt/lists" -o "Dir::Cache=$windows/apt" \
        -o "APT::Sandbox::User=$(id -un)" -o Acquire::Retries=5 "$@"
}

list_sources() {
    mkdir -p "$windows/apt/lists/partial"
    # shellcheck disable=SC2016 # The fields are apt's, not the shell's.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Identifier: Packages' |
        sort -u >"$windows/apt/sources.list"
    apt_sources update
}

# with_cmake OPTION...: the usual recipe. It runs in the build folder, and finds the sources in $sources.
with_cmake() {
    [[ -f build.ninja ]] || cmake -S "$sources" -B . -G Ninja --toolchain "$toolchain" \
        -DCMAKE_INSTALL_PREFIX="$WINDOWS_PREFIX" -DCMAKE_INSTALL_LIBDIR:STRING=lib -DCMAKE_BUILD_TYPE=MinSizeRel \
        -DBUILD_SHARED_LIBS=ON -DBUILD_TESTING=OFF "$@"
    cmake --build . --parallel "$cores"
    cmake --install . --strip
}

# build_library PACKAGE: runs recipe_PACKAGE, unless it has run to its end with these sources and this text.
# A build that was cut off goes on where it stopped.
build_library() {
    local package=$1 recipe=recipe_${1//[-.]/_} place=$windows/libraries/$1 wanted
    mkdir -p "$place"
    wanted=$({ (cd "$windows/apt" && apt_sources source --print-uris "$package") && declare -f "$recipe"; } | sha256sum)
    [[ $(cat "$place/built" 2>/dev/null) != "$wanted" ]] || return 0
    echo "Building $package for Windows. Its log is $place/log." >&2
    if [[ $(cat "$place/begun" 2>/dev/null) != "$wanted" ]]; then
        rm -rf "${place:?}"/*
        (cd "$place" && apt_sources source --download-only "$package" && dpkg-source --no-check -x ./*.dsc sources) >"$place/log"
        echo "$wanted" >"$place/begun"
    fi
    mkdir -p "$place/build"
    (cd "$place/build" && sources=$place/sources "$recipe") >>"$place/log" 2>&1
    install -D -m 644 "$place/sources/debian/copyright" "$WINDOWS_PREFIX/notices/$package.txt"
    rm -rf "$place/build" "$place/sources" "$place/begun"
    echo "$wanted" >"$place/built"
}

build_libraries() {
    local package
    # shellcheck source=packaging/windows/recipes.sh
    source "$root/packaging/windows/recipes.sh"
    list_sources
    for package in "${libraries[@]}"; do
        build_library "$package"
    done
}

# These are only headers, so those of this computer serve.
copy_header_libraries() {
    mkdir -p "$WINDOWS_PREFIX/include" "$WINDOWS_PREFIX/share/cmake"
    cp -rp /usr/include/{nlohmann,valijson,tl,qcoro6} "$WINDOWS_PREFIX/include"
    cp -rp /usr/share/cmake/{nlohmann_json,valijson,tl-expected} "$WINDOWS_PREFIX/share/cmake"
}

# copy_loaded_by FOLDER FILE...: copies the libraries that these files load, and those that they load in turn.
# One that is neither ours nor the compiler's comes with Windows.
copy_loaded_by() {
    local target=$1 name file folders
    shift
    folders=("$WINDOWS_PREFIX/bin" "/usr/$host/lib" "$(dirname "$("$host-g++-posix" -print-libgcc-file-name)")")
    for name in $("$host-objdump" -p "$@" | awk '/DLL Name:/ { print $3 }' | sort -u); do
        # A program may spell the name in other capitals than the file has.
        file=$(find "${folders[@]}" -maxdepth 1 -iname "$name" -print -quit)
        if [[ -n $file && ! -f $target/${file##*/} ]]; then
            "$host-strip" -o "$target/${file##*/}" "$file"
            copy_loaded_by "$target" "$file"
        fi
    done
}

# gather_runtime FOLDER PROGRAM...: fills the folder with all that the programs need beside them.
gather_runtime() {
    local target=$1 plugin package
    shift
    rm -rf "$target"
    for plugin in platforms/qwindows tls/qschannelbackend imageformats/q{jpeg,tiff}; do
        install -D "$WINDOWS_PREFIX/plugins/$plugin.dll" "$target/$plugin.dll"
    done
    copy_loaded_by "$target" "$@" "$target"/*/*.dll
    install -D -m 644 -t "$target/translations" /usr/share/qt6/translations/qtbase_{de,es,fr}.qm
    install -D -m 644 -t "$target/tessdata" /usr/share/tesseract-ocr/*/tessdata/{eng,deu}.traineddata
    cp -r "$WINDOWS_PREFIX/notices" "$target/third-party"
    for package in bootstrap-icons libexpected-dev libvalijson-dev nlohmann-json3-dev qcoro-qt6-dev python3-stdnum \
        tesseract-ocr-eng libz-mingw-w64 gcc-mingw-w64-base mingw-w64-common; do
        cp "/usr/share/doc/$package/copyright" "$target/third-party/$package.txt"
    done
    install -D -m 644 -t "$target/third-party/licences" /usr/share/common-licenses/{Apache-2.0,GPL-[23],LGPL-2.1,LGPL-3}
}

# build_for_windows TARGET...: builds in build-windows, and leaves the programs there ready to run.
build_for_windows() {
    local tree=$root/build-windows
    install_packages build windows
    build_libraries
    copy_header_libraries
    [[ -f $tree/build.ninja ]] || cmake -S "$root" --preset build-windows >&2
    preset=build-windows build_targets "$@"
    gather_runtime "$tree/runtime" "$tree"/bin/countersign*.exe
}
