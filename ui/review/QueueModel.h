#pragma once

#include "core/review/browsing/Browsing.h"
#include "ui/widgets/Painting.h"

#include <QAbstractItemModel>

namespace countersign::ui {

/// One row for each case, with a group's payments below it. Only setCases() ever moves a row: decided
/// payments keep their place, and new cases join at the end.
class QueueModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    /// What a row says.
    struct Summary {
        QString title;
        QString amount;
        Chip chip;
        QString detail;
        bool open = false;
    };

    using QAbstractItemModel::QAbstractItemModel;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;

    /// For the age of each case.
    void setToday(QDate today) { m_today = today; }
    void setCases(const QList<review::Case> &cases);
    /// Takes in the queue as it now stands. Returns the listed payments that it lacks, to be looked up.
    QList<PaymentId> absorb(const QList<review::Case> &cases);
    void update(const QList<PaymentRecord> &records);

    Summary summaryOf(const QModelIndex &index) const;
    review::Case::Kind kindOf(const QModelIndex &index) const;
    /// All that a row stands for.
    QList<PaymentRecord> paymentsAt(const QModelIndex &index) const;
    QModelIndex indexOf(PaymentId id) const;
    bool isDueAt(const QModelIndex &index) const;
    /// The open ones that do not wait.
    int dueCases() const;
    int openCases() const;

private:
    struct Place {
        int caseRow = 0;
        int paymentRow = 0;
    };

    void append(review::Case added);
    void notePlaces(int caseRow);
    void removeFromGroup(PaymentId id);

    QDate m_today;
    QList<review::Case> m_cases;
    QHash<PaymentId, Place> m_places;
};

} // namespace countersign::ui
