# The component "Programs": the executables, and what a desktop and a shell need to offer them.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Programs)
set(data ${CMAKE_INSTALL_DATADIR})
set(documents ${data}/doc/countersign)

add_custom_command(OUTPUT countersign-cli.1.gz countersign.1.gz completion.bash
    COMMAND countersign-cli manual > countersign-cli.1
    COMMAND countersign-cli completion bash > completion.bash
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/countersign.1 .
    COMMAND gzip -9nf countersign-cli.1 countersign.1
    DEPENDS countersign-cli countersign.1)
add_custom_target(programs ALL DEPENDS countersign countersign-cli.1.gz)

set(made ${CMAKE_CURRENT_BINARY_DIR})
install(TARGETS countersign countersign-cli)
if(TARGET countersign-reader)
    install(TARGETS countersign-reader)
endif()
install(FILES ${made}/countersign.1.gz ${made}/countersign-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/completion.bash DESTINATION ${data}/bash-completion/completions RENAME countersign-cli)
install(FILES countersign.desktop DESTINATION ${data}/applications)
install(FILES org.countersign.Countersign.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/countersign.svg DESTINATION ${data}/icons/hicolor/scalable/apps)

install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/sample DESTINATION ${documents}/resources)
# The notices of what is compiled in, as Debian ships them.
foreach(package bootstrap-icons libexpected-dev libvalijson-dev nlohmann-json3-dev qcoro-qt6-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${documents}/third-party RENAME ${package} OPTIONAL)
endforeach()
