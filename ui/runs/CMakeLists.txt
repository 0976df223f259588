target_sources(ui PRIVATE
    BatchList.cpp
    BatchSteps.cpp
    Entries.cpp
    ReleaseDialogs.cpp
    ReleaseDoubts.cpp
    RunProgress.cpp
    RunSummary.cpp
    RunView.cpp
    RunsPage.cpp
)
