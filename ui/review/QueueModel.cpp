#include "ui/review/QueueModel.h"

#include "core/payments/Vendor.h"
#include "ui/payment/GraveFindings.h"
#include "ui/review/Queue.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/Wording.h"

#include <QSet>

namespace countersign::ui {
namespace {

using Kind = review::Case::Kind;

/// Who has it, and its age unless that is nothing.
QString workOn(const PaymentRecord &record, QDate today)
{
    const auto days = int(record.work.ageOn(today));
    return dotted(
        {record.work.assignedTo, days > 0 ? QueueModel::tr("%Ln day(s)", nullptr, days) : QString()});
}

Chip gravestChipOf(const PaymentRecord &record)
{
    if (isOpen(record) && record.work.waiting)
        return {QueueModel::tr("Waiting"), Tone::Neutral, u"hourglass-split"_s};
    return isOpen(record) && !record.findings.isEmpty() ? chipOf(gravestFirst(record.findings).first())
                                                        : chipOf(record);
}

QueueModel::Summary summaryOfPayment(const PaymentRecord &record, QDate today)
{
    const auto stops = [](const Finding &finding) { return finding.outcome != Outcome::Note; };
    const int others = int(std::ranges::count_if(record.findings, stops)) - 1;
    const Payment &payment = record.payment;
    const QString more = others > 0                    ? QueueModel::tr("+%Ln more", nullptr, others)
                         : payment.reference.isEmpty() ? payment.memo
                                                       : payment.reference;
    const QString label =
        record.advice.label.isEmpty() ? QString() : QueueModel::tr("Agent: %1").arg(record.advice.label);
    const QString detail =
        isOpen(record)
            ? dotted({workOn(record, today), label, record.work.waiting ? record.work.waiting->reason : more})
            : dotted({record.officer, reasonOf(record)});
    return {record.payment.vendor, textOf(record.payment.amount), gravestChipOf(record), detail,
            isDue(record)};
}

QueueModel::Summary summaryOfGroup(const review::Case &group, QDate today)
{
    QList<PaymentRecord> counted = group.payments;
    counted.removeIf(std::not_fn(isOpen));
    const bool open = !counted.isEmpty();
    const Tally tally = tallyOf(open ? counted : group.payments);
    const int currencies = int(tally.totals.sums().size());
    // A duplicate under another name is still about the first vendor.
    const bool hasSeveralVendors = std::ranges::any_of(group.payments, [&](const PaymentRecord &record) {
        return std::ranges::none_of(record.findings, isAboutDuplicates, &Finding::kind) &&
               payeeOf(record.payment).keys().name != payeeOf(group.payments.first().payment).keys().name;
    });
    return {group.kind == Kind::Routine ? QueueModel::tr("Usual for their vendors")
            : hasSeveralVendors         ? QueueModel::tr("Several vendors")
                                        : group.payments.first().payment.vendor,
            currencies > 1 ? QueueModel::tr("%1 currencies").arg(currencies) : textOf(tally.totals),
            open ? gravestChipOf(std::ranges::max(
                       counted, {},
                       [](const PaymentRecord &line) { return std::pair(isDue(line), line.score()); }))
                 : Chip{QueueModel::tr("Decided"), Tone::Neutral, u"check-circle"_s},
            dotted({QueueModel::tr("%Ln payment(s)", nullptr, tally.count),
                    open ? workOn(counted.first(), today) : QString()}),
            std::ranges::any_of(counted, isDue)};
}

} // namespace

// A payment's index carries its case's row plus one, and a case's index carries zero.
QModelIndex QueueModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex QueueModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex() : index(int(child.internalId()) - 1, 0);
}

int QueueModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return int(m_cases.size());
    return kindOf(parent) == Kind::Single ? 0 : int(m_cases[parent.row()].payments.size());
}

QVariant QueueModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    const Summary summary = summaryOf(index);
    return role == Qt::DisplayRole
               ? summary.title
               : dotted({summary.title, summary.amount, summary.chip.text, summary.detail});
}

void QueueModel::setCases(const QList<review::Case> &cases)
{
    beginResetModel();
    m_cases.clear();
    m_places.clear();
    for (const review::Case &each : cases)
        append(each);
    endResetModel();
}

QList<PaymentId> QueueModel::absorb(const QList<review::Case> &cases)
{
    QList<PaymentRecord> held;
    QSet<PaymentId> heldIds;
    for (const review::Case &each : cases)
        held << each.payments;
    for (const PaymentRecord &record : std::as_const(held))
        heldIds << record.id;
    update(held);

    QList<review::Case> arrivals = cases;
    for (review::Case &each : arrivals)
        each.payments.removeIf([this](const PaymentRecord &record) { return m_places.contains(record.id); });
    arrivals.removeIf([](const review::Case &each) { return each.payments.isEmpty(); });
    if (!arrivals.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(arrivals.size()) - 1);
        for (const review::Case &each : std::as_const(arrivals))
            append(each);
        endInsertRows();
    }

    QList<PaymentId> gone;
    for (const auto &[id, place] : std::as_const(m_places).asKeyValueRange()) {
        // A colleague may overrule a decided row. Reading large groups again and again would cost too much.
        constexpr qsizetype largestFollowed = 100;
        const QList<PaymentRecord> &group = m_cases.at(place.caseRow).payments;
        if (!heldIds.contains(id) && (group.size() <= largestFollowed || isOpen(group.at(place.paymentRow))))
            gone << id;
    }
    return gone;
}

void QueueModel::update(const QList<PaymentRecord> &records)
{
    QSet<int> groups;
    for (const PaymentRecord &record : records) {
        if (!m_places.contains(record.id))
            continue;
        const Place place = m_places.value(record.id);
        review::Case &owner = m_cases[place.caseRow];
        if (owner.kind != Kind::Single)
            groups << place.caseRow;
        // A new finding must never hide in the group that is approved at a glance.
        if (owner.kind == Kind::Routine && isOpen(record) && !isRoutine(record))
            removeFromGroup(record.id);
        else
            owner.payments[place.paymentRow] = record;
    }
    if (!m_cases.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
    for (const int row : std::as_const(groups)) {
        if (const QModelIndex group = index(row, 0); rowCount(group) > 0)
            emit dataChanged(index(0, 0, group), index(rowCount(group) - 1, 0, group));
    }
}

QueueModel::Summary QueueModel::summaryOf(const QModelIndex &index) const
{
    return kindOf(index) == Kind::Single ? summaryOfPayment(paymentsAt(index).first(), m_today)
                                         : summaryOfGroup(m_cases[index.row()], m_today);
}

Kind QueueModel::kindOf(const QModelIndex &index) const
{
    return index.internalId() == 0 ? m_cases[index.row()].kind : Kind::Single;
}

QList<PaymentRecord> QueueModel::paymentsAt(const QModelIndex &index) const
{
    if (index.internalId() == 0)
        return m_cases[index.row()].payments;
    return {m_cases[index.parent().row()].payments[index.row()]};
}

QModelIndex QueueModel::indexOf(PaymentId id) const
{
    const auto place = m_places.constFind(id);
    if (place == m_places.cend())
        return {};
    const QModelIndex owner = index(place->caseRow, 0);
    return kindOf(owner) == Kind::Single ? owner : index(place->paymentRow, 0, owner);
}

bool QueueModel::isDueAt(const QModelIndex &index) const
{
    const QList<PaymentRecord> payments = paymentsAt(index);
    return std::ranges::any_of(payments, isDue);
}

int QueueModel::dueCases() const
{
    return int(std::ranges::count_if(
        m_cases, [](const review::Case &each) { return std::ranges::any_of(each.payments, isDue); }));
}

int QueueModel::openCases() const
{
    return int(std::ranges::count_if(
        m_cases, [](const review::Case &each) { return std::ranges::any_of(each.payments, isOpen); }));
}

void QueueModel::append(review::Case added)
{
    if (added.payments.size() == 1)
        added.kind = Kind::Single;
    m_cases << std::move(added);
    notePlaces(int(m_cases.size()) - 1);
}

void QueueModel::notePlaces(int caseRow)
{
    const QList<PaymentRecord> &payments = m_cases.at(caseRow).payments;
    for (int row = 0; row < payments.size(); ++row)
        m_places.insert(payments[row].id, {caseRow, row});
}

void QueueModel::removeFromGroup(PaymentId id)
{
    const Place place = m_places.take(id);
    beginRemoveRows(index(place.caseRow, 0), place.paymentRow, place.paymentRow);
    m_cases[place.caseRow].payments.removeAt(place.paymentRow);
    notePlaces(place.caseRow);
    endRemoveRows();
}

} // namespace countersign::ui
