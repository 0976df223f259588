target_sources(ui PRIVATE
    BarChart.cpp
    FigureTables.cpp
    OverviewPage.cpp
    SliceDialog.cpp
)
# Qt Charts is under the GPL, version 3. Only BarChart.cpp uses it.
target_link_libraries(ui PRIVATE Qt6::Charts)
