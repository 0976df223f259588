target_sources(ui PRIVATE
    Desk.cpp
    Page.cpp
)
