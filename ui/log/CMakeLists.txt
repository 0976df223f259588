target_sources(ui PRIVATE
    LogFilterBar.cpp
    LogPage.cpp
    LogTable.cpp
    StoppedTiles.cpp
)
