target_sources(core PRIVATE
    NachaWriter.cpp
    NewTotals.cpp
    Pain001Writer.cpp
    ReleaseFile.cpp
    TextWriters.cpp
    XlsxWriter.cpp
)
target_link_libraries(core PRIVATE PkgConfig::xlsxwriter)
