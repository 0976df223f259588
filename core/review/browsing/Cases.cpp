#include "core/base/Json.h"
#include "core/payments/Risk.h"
#include "core/payments/Vendor.h"
#include "core/review/browsing/Browsing.h"

#include <QMap>

#include <numeric>

namespace countersign::review {
namespace {

bool holds(const Finding &finding)
{
    return finding.outcome != Outcome::Note;
}

bool isRoutine(const PaymentRecord &record)
{
    return record.officer.isEmpty() && areRoutine(record.findings);
}

bool isAboutVendor(const Finding &finding)
{
    return !finding.routine && hasTrait(finding.kind, AboutVendor);
}

/// Such as a budget's heading. Haste and secrecy need a look at each vendor.
bool isAboutEmptyWords(const Finding &finding)
{
    const QString id =
        finding.kind == FindingKind::VagueMemo ? textAt(finding.message.wording(), "id") : QString();
    return id == u"memo_vague" || id == u"memo_missing";
}

/// What its file says against it, or a memo that says nothing, where nothing else holds the line. One look
/// settles all lines of which the same is said.
std::optional<QString> onlyRemarkOn(const PaymentRecord &record)
{
    const auto finding = std::ranges::find_if(record.findings, holds);
    const bool isRemark = std::ranges::count_if(record.findings, holds) == 1 &&
                          (hasTrait(finding->kind, AboutFile) || isAboutEmptyWords(*finding));
    return isRemark ? std::optional(finding->message.text()) : std::nullopt;
}

/// Disjoint sets of places in a list.
class Groups
{
public:
    explicit Groups(qsizetype size) : m_parents(size) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    qsizetype of(qsizetype place)
    {
        while (m_parents[place] != place)
            place = m_parents[place] = m_parents[m_parents[place]];
        return place;
    }

    /// Joins `place` with the first place that was given the same key.
    template <typename Key>
    void join(QHash<Key, qsizetype> &firstWith, const Key &key, qsizetype place)
    {
        if (!firstWith.contains(key))
            firstWith.insert(key, place);
        const qsizetype first = of(firstWith.value(key));
        m_parents[of(place)] = first;
    }

private:
    QList<qsizetype> m_parents;
};

} // namespace

bool Case::isWaiting() const
{
    return std::ranges::all_of(payments,
                               [](const PaymentRecord &line) { return line.work.waiting.has_value(); });
}

qint64 Case::ageOn(QDate day) const
{
    qint64 days = 0;
    for (const PaymentRecord &line : payments)
        days = std::max(days, line.work.ageOn(day));
    return days;
}

QList<Case> casesOf(const QList<PaymentRecord> &payments)
{
    QList<PaymentRecord> held = payments;
    held.removeIf([](const PaymentRecord &record) { return record.status != Status::Held; });

    Groups groups(held.size());
    QHash<std::pair<BatchId, std::pair<QString, bool>>, qsizetype> routineOfBatch;
    QHash<std::pair<BatchId, PaymentId>, qsizetype> aboutPayment;
    QHash<std::pair<BatchId, quint64>, qsizetype> aboutVendor;
    QHash<std::pair<BatchId, QString>, qsizetype> aboutRemark;
    QHash<std::pair<std::pair<BatchId, quint64>, QStringList>, qsizetype> aboutSlip;
    for (qsizetype place = 0; place < held.size(); ++place) {
        const PaymentRecord &record = held.at(place);
        if (isRoutine(record)) {
            // One answer for all must not sweep up a line that someone has set aside.
            groups.join(routineOfBatch,
                        {record.batch, {record.work.assignedTo, record.work.waiting.has_value()}}, place);
            continue;
        }
        groups.join(aboutPayment, {record.batch, record.id}, place);
        if (const std::optional<QString> remark = onlyRemarkOn(record))
            groups.join(aboutRemark, {record.batch, *remark}, place);
        const PayeeKeys vendor = payeeOf(record.payment).keys();
        // Two vendors with one name are two questions.
        const quint64 vendorKey = vendor.name + vendor.number;
        for (const Finding &finding : record.findings) {
            for (const PaymentId related : holds(finding) ? finding.related : QList<PaymentId>())
                groups.join(aboutPayment, {record.batch, related}, place);
            if (holds(finding) && isAboutVendor(finding) && vendor.isPlaceholder == 0)
                groups.join(aboutVendor, {record.batch, vendorKey}, place);
            // One vendor's lines that repeat others in the same way raise one question.
            if (holds(finding) && isAboutDuplicates(finding.kind) && vendor.isPlaceholder == 0)
                groups.join(aboutSlip, {{record.batch, vendorKey}, finding.differing}, place);
        }
    }

    QMap<qsizetype, Case> byGroup;
    for (qsizetype place = 0; place < held.size(); ++place) {
        const PaymentRecord &record = held.at(place);
        Case &found = byGroup[groups.of(place)];
        found.payments << record;
        found.score = std::max(found.score, record.score());
        found.risk = std::max(found.risk, riskOf(record));
        if (found.payments.size() > 1)
            found.kind = isRoutine(record) ? Case::Kind::Routine : Case::Kind::Related;
    }
    QList<Case> cases = byGroup.values();
    for (Case &one : cases) {
        if (one.kind == Case::Kind::Routine)
            std::ranges::stable_sort(one.payments, std::greater(), [](const PaymentRecord &line) {
                return line.payment.amount.minorUnits;
            });
    }
    std::ranges::stable_sort(cases, std::greater(), [](const Case &one) {
        return std::tuple(!one.isWaiting(), one.risk, one.score,
                          one.payments.first().payment.amount.minorUnits);
    });
    return cases;
}

} // namespace countersign::review
