#pragma once

#include <QByteArray>
#include <QList>

#include <QString>
#include <QStringList>

namespace countersign::test {

/// An invoice in euros from Fenwick Paper, unless it says otherwise.
struct Bill {
    QString number;
    QString due;
    QString account = QStringLiteral("DE12500105170648489890");
    QString seller = QStringLiteral("Fenwick Paper GmbH");
    QString day = QStringLiteral("2026-05-25");
    QString type = QStringLiteral("380");
    QString means = QStringLiteral("58");
    QString reference;
    /// Empty for the same as `due`.
    QString total;
    /// Further elements below the root.
    QString more;
};

QByteArray ubl(const Bill &bill);

/// A4 pages in Helvetica. A row's cells have "|" between them, and "\f" alone begins a page. `embedded` is
/// attached.
QByteArray pdf(const QStringList &rows, const QByteArray &embedded = {});
/// The page that goes with the bill.
QStringList rowsOf(const Bill &bill);

/// Writes the files into a new folder of this name, and returns its path.
QString folderWith(const QString &path, const QList<QByteArray> &files);

} // namespace countersign::test
