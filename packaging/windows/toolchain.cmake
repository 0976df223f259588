# Builds for 64-bit Windows with Debian's MinGW-w64. WINDOWS_PREFIX names the folder of the built libraries.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

set(CMAKE_FIND_ROOT_PATH $ENV{WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind IN ITEMS LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} $ENV{WINDOWS_PREFIX}/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig)

# moc, rcc and lrelease are Debian's, which is the same version of Qt.
file(GLOB hostQt /usr/lib/*/cmake/Qt6HostInfo)
cmake_path(GET hostQt PARENT_PATH hostPackages)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${hostPackages} CACHE PATH "")
set(Qt6LinguistTools_DIR ${hostPackages}/Qt6LinguistTools CACHE PATH "")

set(CMAKE_CROSSCOMPILING_EMULATOR wine)
