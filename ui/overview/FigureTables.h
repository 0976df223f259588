#pragma once

#include "core/payments/Overview.h"
#include "ui/widgets/Table.h"

/// The overview's tables. Each cell leads to the payments that it counts.
namespace countersign::ui {

/// `slice` has no period yet.
using OpenSlice = std::function<void(const QString &title, Slice slice)>;

/// `field` is Slice::vendor or Slice::label.
Table<Ranked> *rankingTable(const char *name, const QString &heading, std::optional<QString> Slice::*field,
                            const OpenSlice &open);
Table<CheckRecord> *checksTable(const OpenSlice &open);

struct AgentFigure {
    QString title;
    QString value;
    std::optional<AgentOutcome> outcome;
};
QList<AgentFigure> figuresOf(const AgentRecord &agent);
Table<AgentFigure> *agentTable(const OpenSlice &open);

/// A titled table that is as tall as its rows, or a sentence in its place while it has none.
QWidget *tableSection(const QString &title, TableView *table, const QString &whenEmpty);

} // namespace countersign::ui
