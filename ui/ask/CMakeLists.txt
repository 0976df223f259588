target_sources(ui PRIVATE
    AnswerBars.cpp
    AnswerView.cpp
    AskPage.cpp
)
