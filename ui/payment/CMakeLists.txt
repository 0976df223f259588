target_sources(ui PRIVATE
    Columns.cpp
    Comparison.cpp
    PaymentActions.cpp
    PaymentDialogs.cpp
    PaymentView.cpp
)
