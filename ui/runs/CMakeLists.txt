target_sources(ui PRIVATE
    BatchList.cpp
    BatchSteps.cpp
    Entries.cpp
    ReleaseDoubts.cpp
    RunSummary.cpp
    RunView.cpp
    RunsPage.cpp
)
