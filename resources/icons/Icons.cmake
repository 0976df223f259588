find_program(RSVG_CONVERT rsvg-convert REQUIRED)

function(draw_icon source pixels picture)
    add_custom_command(OUTPUT ${picture} DEPENDS ${source} VERBATIM
        COMMAND ${RSVG_CONVERT} --width ${pixels} --height ${pixels} --output ${picture} ${source})
endfunction()

# add_icons(TARGET) compiles in the app's icon, and the Bootstrap Icons (MIT) that the window uses.
# They are drawn when building, so that the window needs no library for SVG.
function(add_icons target)
    find_path(BOOTSTRAP_ICONS check-circle.svg REQUIRED
        PATHS /usr/share /usr/local/share PATH_SUFFIXES bootstrap-icons/svg bootstrap-icons NO_CMAKE_FIND_ROOT_PATH)
    set(icons
        arrow-counterclockwise arrow-left box-arrow-in-down chat-left-text check-circle chevron-down
        chevron-right clock-history cpu database download exclamation-octagon exclamation-triangle
        file-earmark-arrow-up gear inbox info-circle journal-check pause-circle pencil-square
        play-circle search send three-dots x-circle x-lg)
    list(APPEND icons
        bank bar-chart circle circle-half collection files folder2-open funnel funnel-fill hourglass-split
        layout-three-columns paperclip people piggy-bank receipt shield-check shop slash-circle telephone)
    list(TRANSFORM icons REPLACE .+ ${BOOTSTRAP_ICONS}/\\0.svg)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    set(drawn ${CMAKE_CURRENT_BINARY_DIR}/icons)
    file(MAKE_DIRECTORY ${drawn})
    foreach(source IN LISTS icons ITEMS ${here}/countersign.svg ${here}/drop-down.svg)
        cmake_path(GET source STEM name)
        # Every usual size divides this one, so lines stay sharp when it is scaled down.
        draw_icon(${source} 192 ${drawn}/${name}.png)
        list(APPEND pictures ${drawn}/${name}.png)
    endforeach()
    qt_add_resources(${target} icons PREFIX /icons BASE ${drawn} FILES ${pictures})
endfunction()
