target_sources(ui PRIVATE
    SetUpList.cpp
)
