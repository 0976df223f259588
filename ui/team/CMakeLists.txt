target_sources(ui PRIVATE
    ColleagueNote.cpp
    ServerDialog.cpp
)
