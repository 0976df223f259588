#pragma once

#include "core/payments/Batch.h"
#include "ui/theme/Theme.h"

#include <QPushButton>

namespace countersign::ui {

/// A headline figure that is a button: a count of payments, and their sum in each currency.
class Tile : public QPushButton
{
    Q_OBJECT

public:
    Tile(QString title, QIcon picture);

    /// The sum in `leading` is the large one.
    void setTally(const Tally &tally, Currency leading);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
    QIcon m_picture;
    QString m_count;
    QString m_leadingSum;
    QStringList m_otherSums;
};

} // namespace countersign::ui
