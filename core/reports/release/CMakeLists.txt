target_sources(core PRIVATE
    NachaWriter.cpp
    NewTotals.cpp
    Pain001Writer.cpp
    ReleaseFile.cpp
    TextWriters.cpp
    XlsxWriter.cpp
)
