target_sources(ui PRIVATE
    Agents.cpp
    KeyDialog.cpp
)
