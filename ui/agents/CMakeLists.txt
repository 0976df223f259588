target_sources(ui PRIVATE
    Agents.cpp
)
