# Most of the time to compile or lint a file goes on Qt's and the JSON library's headers, so the files of a
# folder are compiled as one, in core with the folders below it, and in ui with its neighbours. Names in
# anonymous namespaces must therefore be unique among them.
option(COUNTERSIGN_UNITY "Compile the files of each folder as one" ON)

function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${COUNTERSIGN_UNITY} UNITY_BUILD_MODE GROUP)
    # GCC takes the included sources for headers, whose types must not be local.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    get_target_property(sources ${target} SOURCES)
    get_target_property(home ${target} SOURCE_DIR)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${home})
        cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} generated)
        if(source MATCHES "/windows/[^/]*$")
            # The macros of windows.h would reach the files after it.
            set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        elseif(NOT generated)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(REGEX REPLACE "^(core/[^/]+).*" "\\1" folder ${folder})
            string(REGEX REPLACE "^ui/(theme|widgets|context|team)$" "ui/parts" folder ${folder})
            string(REGEX REPLACE "^ui/(documents|payment|agents|investigation|intake|review)$" "ui/cases" folder ${folder})
            string(REGEX REPLACE "^ui/(invoices|history|overview|ask|record|settings|shell)$" "ui/screens" folder ${folder})
            string(MAKE_C_IDENTIFIER ${folder} group)
            set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()
