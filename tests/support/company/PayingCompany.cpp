#include "tests/support/company/PayingCompany.h"

#include "core/base/Files.h"

namespace countersign::test {

QByteArray PayingCompany::release(const review::Input &run, QDate executionDate)
{
    const Batch batch = must(review::reviewBatch(workspace(), {run}));
    for (const PaymentRecord &line : batch.payments) {
        if (line.status == Status::Held)
            must(decide(line.id, Status::Approved));
    }
    const QString file = path(u"release-%1"_s.arg(++m_releases));
    must(review::releaseBatch(workspace(), {batch.summary.id, file, {}, executionDate}));
    return must(readFile(file, std::numeric_limits<int>::max()));
}

review::ImportReport PayingCompany::hear(const review::Input &file)
{
    return must(review::importFromBank(workspace(), {file}));
}

QString PayingCompany::alarms()
{
    QMap<AlarmId, QString> open;
    for (const Alarm &alarm : must(review::listAlarms(workspace()))) {
        if (!alarm.closure)
            open.insert(alarm.id, u"%1:%2"_s.arg(nameOf(alarm.kind)).arg(alarm.payment));
    }
    return open.values().join(u' ');
}

QString PayingCompany::atBank(BatchId batch)
{
    QStringList states;
    for (const PaymentRecord &line : show(batch).payments)
        states << (line.bank.state == BankState::Unheard ? u"-"_s : nameOf(line.bank.state));
    return states.join(u' ');
}

QString PayingCompany::stopsOfPaying(Transfer transfer)
{
    transfer.day = u"2026-06-08"_s;
    transfer.id += u'9';
    const Batch batch = must(review::reviewBatch(workspace(), {pain001({transfer})}));
    must(review::withdrawBatch(workspace(), batch.summary.id, u"Only a trial"_s));
    return stopsOf(batch.payments.first());
}

} // namespace countersign::test
