target_sources(core PRIVATE
    BatchJson.cpp
    FullExport.cpp
    RejectedList.cpp
    ReportSheets.cpp
    Summary.cpp
)
add_subdirectory(sheets)
add_subdirectory(pdf)
add_subdirectory(release)
