target_sources(ui PRIVATE
    DecisionBar.cpp
    Evidence.cpp
    Queue.cpp
    QueueModel.cpp
    QueueView.cpp
    ReviewPage.cpp
    Welcome.cpp
)
