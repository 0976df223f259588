# shellcheck shell=bash disable=SC2034,SC2154 # scripts/lib/windows.sh sets and reads the variables.
# How each of Debian's source packages is built for Windows. scripts/lib/windows.sh runs the recipes.

# Each needs only those before it.
libraries=(libpng1.6 libjpeg-turbo freetype qt6-base qt6-imageformats icu openssl sqlite3 postgresql-15 libxml2
    libzip libxlsxwriter libcsv xxhash openjpeg2 poppler leptonlib tesseract)

# one_dll NAME ARGUMENT...: links a library whose own build cannot make one for Windows from here.
one_dll() {
    local name=$1
    shift
    "$host-gcc-posix" -O2 -shared -s -o "$WINDOWS_PREFIX/bin/lib$name.dll" \
        "-Wl,--out-implib,$WINDOWS_PREFIX/lib/lib$name.dll.a" "$@"
}

recipe_libpng1_6() {
    with_cmake -DPNG_STATIC=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
}

recipe_libjpeg_turbo() {
    with_cmake -DENABLE_STATIC=OFF -DWITH_TURBOJPEG=OFF -DWITH_SIMD=OFF
}

recipe_freetype() {
    with_cmake -DFT_DISABLE_{HARFBUZZ,BROTLI,BZIP2}=ON
}

recipe_qt6_base() {
    # Debian leaves out the headers that tablets need. The libraries that read pictures and fonts are Debian's,
    # because Qt's own copies lack the fixes for hostile files.
    with_cmake -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DINPUT_opengl=no -DINPUT_openssl=no -DFEATURE_schannel=ON \
        -DFEATURE_{dbus,sql,printsupport,xml,icu,vulkan,tabletevent,tuiotouch,direct2d1_1,pkg_config}=OFF \
        -DFEATURE_{mdiarea,wizard,fontdialog,fontcombobox,lcdnumber,dial,undoview,columnview,vnc}=OFF \
        -DFEATURE_{textodfwriter,networkdiskcache,sctp,dnslookup,androiddeployqt,gif}=OFF \
        -DFEATURE_system_{zlib,png,jpeg,freetype}=ON
}

recipe_qt6_imageformats() {
    with_cmake -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DFEATURE_webp=OFF
}

recipe_icu() {
    # ICU's own build needs a second one for its tools, only to make the data that the sources hold ready.
    local part data symbol
    cp "$sources"/source/data/in/icudt*l.dat .
    data=$(echo icudt*l.dat)
    symbol=${data%l.dat}_dat
    printf '.section .rdata,"dr"\n.globl %s\n.balign 16\n%s:\n.incbin "%s"\n' "$symbol" "$symbol" "$data" >data.s
    for part in common i18n; do
        mkdir -p "$part"
        sed 's/cpp$/o/' "$sources/source/$part/sources.txt" |
            xargs make -C "$part" -j "$cores" "VPATH=$sources/source/$part" "CXX=$host-g++-posix" \
                "CXXFLAGS=-O2 -std=gnu++17 -DU_ATTRIBUTE_DEPRECATED= -DU_${part^^}_IMPLEMENTATION" \
                "CPPFLAGS=-I$sources/source/common -I$sources/source/$part"
        install -D -m 644 -t "$WINDOWS_PREFIX/include/unicode" "$sources/source/$part"/unicode/*.h
    done
    one_dll icuuc common/*.o data.s -shared-libgcc -lstdc++
    one_dll icuin i18n/*.o "-L$WINDOWS_PREFIX/lib" -licuuc -shared-libgcc -lstdc++
}

recipe_openssl() {
    # No configuration or module is read from a folder that somebody else could make.
    [[ -f Makefile ]] || CC=gcc-posix "$sources/Configure" mingw64 "--cross-compile-prefix=$host-" \
        "--prefix=$WINDOWS_PREFIX" --libdir=lib "--openssldir=C:/Program Files/Common Files/SSL" -O1 \
        no-{tests,module,engine,legacy,autoload-config,dso}
    make -j "$cores" build_libs
    make install_dev
}

recipe_sqlite3() {
    "$sources/configure" --disable-tcl
    make sqlite3.c
    # As Debian builds it, so that a query has the same limits and functions on both systems.
    one_dll sqlite3 sqlite3.c -DSQLITE_{SECURE_DELETE,USE_URI,LIKE_DOESNT_MATCH_BLOBS,SOUNDEX} \
        -DSQLITE_ENABLE_{COLUMN_METADATA,DBSTAT_VTAB,FTS5,MATH_FUNCTIONS} -DSQLITE_MAX_VARIABLE_NUMBER=250000
    install -m 644 sqlite3.h "$WINDOWS_PREFIX/include"
}

recipe_postgresql_15() {
    "$sources/configure" "--host=$host" "CC=$host-gcc-posix" "--prefix=$WINDOWS_PREFIX" --with-ssl=openssl \
        --without-{readline,zlib} "--with-includes=$WINDOWS_PREFIX/include" "--with-libraries=$WINDOWS_PREFIX/lib"
    make -j "$cores" -C src/interfaces/libpq
    make -C src/interfaces/libpq install
    install -m 644 "$sources/src/include/postgres_ext.h" src/include/pg_config_ext.h "$WINDOWS_PREFIX/include"
}

recipe_libxml2() {
    with_cmake -DLIBXML2_WITH_{ICONV,LZMA,ZLIB,PYTHON,PROGRAMS,TESTS,FTP,HTTP,MODULES,CATALOG,DEBUG,SCHEMATRON}=OFF
}

recipe_libzip() {
    with_cmake -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
}

recipe_libxlsxwriter() {
    with_cmake
}

recipe_libcsv() {
    one_dll csv "$sources/libcsv.c"
    install -m 644 "$sources/csv.h" "$WINDOWS_PREFIX/include"
}

recipe_xxhash() {
    sources=$sources/cmake_unofficial with_cmake -DXXHASH_BUILD_XXHSUM=OFF -DCMAKE_BUILD_TYPE=Release
}

recipe_openjpeg2() {
    with_cmake -DBUILD_{CODEC,STATIC_LIBS}=OFF
}

recipe_poppler() {
    with_cmake -DCMAKE_BUILD_TYPE=Release -DENABLE_{BOOST,UTILS,CPP,GLIB,QT5,LIBCURL}=OFF -DENABLE_CMS=none \
        -DWITH_{NSS3,Cairo,TIFF}=OFF -DBUILD_{GTK,QT5,QT6,CPP,MANUAL}_TESTS=OFF -DRUN_GPERF_IF_PRESENT=OFF
}

recipe_leptonlib() {
    # Qt reads the pictures, and Tesseract gets their pixels.
    with_cmake -DSW_BUILD=OFF -DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,PNG,JPEG,TIFF,GIF}=ON
}

recipe_tesseract() {
    # It asks for this library with a capital letter, which only Windows forgives.
    ln -sf "/usr/$host/lib/libws2_32.a" libWs2_32.a
    LDFLAGS=-L$PWD with_cmake -DSW_BUILD=OFF -DBUILD_TRAINING_TOOLS=OFF -DINSTALL_CONFIGS=OFF \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG -DTESSERACT_DISABLE_DEBUG_FONTS" \
        -D{GRAPHICS_DISABLED,DISABLED_LEGACY_ENGINE,DISABLE_ARCHIVE,DISABLE_CURL}=ON
}
