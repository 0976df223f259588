# add_translations(TARGET) compiles the .ts files of this folder into the target.
function(add_translations target)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(GLOB catalogues CONFIGURE_DEPENDS ${here}/countersign_*.ts)
    qt_add_lrelease(${target} TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled
        OPTIONS -silent -nounfinished)

    # Every catalogue lists the same source texts.
    list(GET catalogues 0 sources)
    set_source_files_properties(${sources} PROPERTIES QT_RESOURCE_ALIAS sources.ts)
    qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
        FILES ${compiled} ${sources})
endfunction()
