# add_icons(TARGET) compiles in the app's icon, and the Bootstrap Icons (MIT) that the window uses.
function(add_icons target)
    find_path(BOOTSTRAP_ICONS check-circle.svg REQUIRED
        PATHS /usr/share /usr/local/share PATH_SUFFIXES bootstrap-icons/svg bootstrap-icons)
    set(icons
        arrow-counterclockwise arrow-left box-arrow-in-down chat-left-text check-circle chevron-down
        chevron-right clock-history cpu database download exclamation-octagon exclamation-triangle
        file-earmark-arrow-up gear inbox info-circle journal-check pause-circle pencil-square
        play-circle search send three-dots x-circle x-lg)
    list(APPEND icons
        bank bar-chart circle circle-half collection files folder2-open funnel funnel-fill hourglass-split
        layout-three-columns paperclip people piggy-bank receipt shield-check shop slash-circle telephone)
    list(TRANSFORM icons REPLACE .+ ${BOOTSTRAP_ICONS}/\\0.svg)
    qt_add_resources(${target} bootstrap PREFIX /icons BASE ${BOOTSTRAP_ICONS} FILES ${icons})

    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    qt_add_resources(${target} own PREFIX /icons BASE ${here} FILES ${here}/countersign.svg ${here}/drop-down.svg)
endfunction()
