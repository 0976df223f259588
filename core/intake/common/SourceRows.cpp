#include "core/intake/common/SourceRows.h"

#include "core/base/Unicode.h"

#include <QStringBuilder>

namespace countersign::intake {
namespace {

/// Where the row stands, and what an officer saw of what the bank will do with it. The payee's bank is in the
/// row, though not every version has read it.
QString bindingOf(const Payment &payment, bool withHash)
{
    constexpr QChar apart = u'\x1f';
    return storable(QString::number(payment.line) % apart % (withHash ? payment.rowHash : QString()) % apart %
                    payment.vendor % apart % QString::number(payment.amount.minorUnits) %
                    payment.amount.currency.code() % payment.account.number());
}

} // namespace

QList<std::optional<qsizetype>> placesIn(const Reading &reading, const QList<Payment> &stored)
{
    const bool withHash =
        std::ranges::any_of(stored, [](const Payment &one) { return !one.rowHash.isEmpty(); });
    QHash<QString, std::vector<qsizetype>> placesByBinding;
    for (qsizetype place = 0; place < reading.payments.size(); ++place)
        placesByBinding[bindingOf(reading.payments[place], withHash)].push_back(place);

    QList<std::optional<qsizetype>> places;
    std::vector<bool> isTaken(reading.payments.size());
    for (const Payment &payment : stored) {
        const std::vector<qsizetype> &alike = placesByBinding[bindingOf(payment, withHash)];
        // Equal rows can share a line, and then only their order tells them apart.
        const qsizetype place = alike.size() == 1 ? alike.front() : payment.ordinal - 1;
        const bool isFound =
            payment.ordinal != 0 && std::ranges::binary_search(alike, place) && !isTaken[place];
        if (isFound)
            isTaken[place] = true;
        places << (isFound ? std::optional(place) : std::nullopt);
    }
    return places;
}

} // namespace countersign::intake
