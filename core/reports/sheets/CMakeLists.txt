target_sources(core PRIVATE
    Csv.cpp
    NewWorkbook.cpp
    Xlsx.cpp
)
target_link_libraries(core PRIVATE PkgConfig::xlsxwriter)
