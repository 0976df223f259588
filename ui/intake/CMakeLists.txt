target_sources(ui PRIVATE
    FolderWatcher.cpp
    ImportDialog.cpp
    IntakeFlow.cpp
    ReadingChoices.cpp
    ReadingView.cpp
)
