target_sources(core PRIVATE
    AnswerFormats.cpp
    BatchJson.cpp
    FullExport.cpp
    OverviewJson.cpp
    InvestigationJson.cpp
    RejectedList.cpp
    ReportSheets.cpp
    Summary.cpp
)
add_subdirectory(sheets)
add_subdirectory(pdf)
add_subdirectory(release)
