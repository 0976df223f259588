target_sources(core PRIVATE
    Answers.cpp
)
