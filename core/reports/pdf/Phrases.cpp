#include "core/reports/pdf/Phrases.h"

#include "core/base/Text.h"
#include "core/payments/PolicyWording.h"
#include "core/payments/Wording.h"

namespace countersign::reports {

QString utcText(const QDateTime &time)
{
    const QDateTime utc = time.toUTC();
    return textOf(utc.date()) + utc.toString(u" HH:mm 'UTC'");
}

QString countText(qint64 count)
{
    QLocale grouping;
    grouping.setNumberOptions(QLocale::DefaultNumberOptions);
    return grouping.toString(count);
}

QList<QStringList> settingRows(const QList<PolicySetting> &settings)
{
    QList<QStringList> rows;
    for (const PolicySetting &setting : settings) {
        const std::optional<Money> figure = Money::fromDecimal(setting.value, Currency());
        rows.append({titleOfSetting(setting.key), setting.value == "off"_L1 ? Tr::tr("Off")
                                                  : !figure                 ? setting.value
                                                  : figure->minorUnits % 100 == 0
                                                      ? countText(figure->minorUnits / 100)
                                                      : figure->toLocalised()});
    }
    return rows;
}

QString deciderOf(const PaymentRecord &record)
{
    if (record.status == Status::Held)
        return {};
    return record.officer.isEmpty() ? Tr::tr("Policy") : record.officer;
}

QString standingOf(const PaymentRecord &record)
{
    const QString since = record.withdrawn      ? Tr::tr("Withdrawn")
                          : record.returned     ? Tr::tr("Returned")
                          : record.paid != 0    ? Tr::tr("Paid")
                          : record.release != 0 ? Tr::tr("Released")
                                                : QString();
    return since.isEmpty() ? textOf(record.status) : u"%1 · %2"_s.arg(textOf(record.status), since);
}

} // namespace countersign::reports
