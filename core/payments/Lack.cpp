#include "core/payments/Lack.h"

#include "core/base/Text.h"

namespace countersign {
namespace {

struct CheckNotRun {
    Lack lack;
    QString name;
    Message words;
};

const std::array<CheckNotRun, 4> &checksNotRun()
{
    static const std::array<CheckNotRun, 4> all{{
        {Lack::SanctionsList, u"sanctions"_s, Message::tr("sanctions (no list)", "not_checked_sanctions")},
        {Lack::History, u"history"_s, Message::tr("the vendor's past (no history)", "not_checked_history")},
        {Lack::Account, u"account"_s, Message::tr("the bank account (none given)", "not_checked_account")},
        {Lack::Invoice, u"invoice"_s,
         Message::tr("the invoice (not among those loaded)", "not_checked_invoice")},
    }};
    return all;
}

} // namespace

QStringList namesOfChecksNotRun(Lacks lacks)
{
    QStringList names;
    for (const CheckNotRun &check : checksNotRun()) {
        if (lacks.testFlag(check.lack))
            names << check.name;
    }
    return names;
}

Message sentenceOfChecksNotRun(Lacks lacks)
{
    QList<Message> clauses;
    for (const CheckNotRun &check : checksNotRun()) {
        if (lacks.testFlag(check.lack))
            clauses << check.words;
    }
    return clauses.isEmpty() ? Message()
                             : Message::tr("Not checked: %1", "not_checked").arg(Message::list(clauses));
}

} // namespace countersign
