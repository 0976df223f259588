target_sources(core PRIVATE
    BatchJson.cpp
    FullExport.cpp
    RejectedList.cpp
    Summary.cpp
)
add_subdirectory(sheets)
add_subdirectory(release)
