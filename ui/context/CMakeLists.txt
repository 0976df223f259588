target_sources(ui PRIVATE
    Page.cpp
    ScreenContext.cpp
)
