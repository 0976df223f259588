target_sources(core PRIVATE
    AuditReport.cpp
    Document.cpp
    Typeface.cpp
)
target_link_libraries(core PRIVATE Qt6::Gui)
