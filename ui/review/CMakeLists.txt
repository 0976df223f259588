target_sources(ui PRIVATE
    CaseBar.cpp
    DecisionBar.cpp
    Evidence.cpp
    FilterBar.cpp
    ProposalNotices.cpp
    Queue.cpp
    QueueKeys.cpp
    QueueModel.cpp
    QueueView.cpp
    ReasonChoices.cpp
    ReasonField.cpp
    ReviewPage.cpp
    SavedReasons.cpp
    UndoButton.cpp
    Welcome.cpp
)
