#pragma once

#include "core/payments/PeriodLog.h"

#include <QWidget>

namespace countersign::ui {

class Tile;

/// The money that was stopped, in all and by cause. Each figure leads to its lines.
class StoppedTiles : public QWidget
{
    Q_OBJECT

public:
    StoppedTiles();

    void setLog(const PeriodLog &log);

signals:
    void chosen(const countersign::LogFilter &filter);

private:
    Tile *addTile(const QString &name, const QString &title, const QIcon &picture,
                  std::optional<Cause> cause);

    Tile *m_all;
    QMap<Cause, Tile *> m_byCause;
};

} // namespace countersign::ui
