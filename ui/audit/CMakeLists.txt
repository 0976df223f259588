target_sources(ui PRIVATE
    AuditPage.cpp
    BatchList.cpp
    BatchSteps.cpp
    Entries.cpp
    LogSummary.cpp
    LogView.cpp
)
