set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()

option(COUNTERSIGN_SANITIZE "Check addresses, undefined behaviour and the standard library's preconditions" OFF)
if(COUNTERSIGN_SANITIZE)
    # The checks that are left out double the time to compile, and most of what they find is a crash anyway.
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-sanitize-address-use-after-scope
        -fno-sanitize=null,alignment,vptr,pointer-overflow,object-size)
    # GCC loses track of initialisation in instrumented code.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(MSVC)
    add_compile_options(/W3 /WX /utf-8 /bigobj /Zc:preprocessor)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers)
endif()
if(MINGW)
    # A folder that is compiled as one has more sections than the plain format can number.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    # As much stack as Linux gives, which the readers' limits on nesting were tried with.
    add_link_options(LINKER:--stack,8388608)
endif()
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
