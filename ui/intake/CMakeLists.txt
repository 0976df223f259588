target_sources(ui PRIVATE
    ImportDialog.cpp
    IntakeFlow.cpp
    ReadingChoices.cpp
    ReadingView.cpp
)
