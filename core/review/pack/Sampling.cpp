#include "core/review/pack/Sampling.h"

#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/payments/Wording.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/invoices/Documents.h"

namespace countersign::review {

QList<PaymentId> drawSample(const QList<PaymentId> &ids, int size, const QString &seed)
{
    std::map<QString, PaymentId> lowest;
    for (const PaymentId id : ids) {
        lowest.emplace(Sha256::of(seed.toUtf8() + ':' + QByteArray::number(id)), id);
        if (std::ssize(lowest) > size)
            lowest.erase(std::prev(lowest.end()));
    }
    QList<PaymentId> sample;
    for (const auto &[lot, id] : lowest)
        sample << id;
    std::ranges::sort(sample);
    return sample;
}

Result<QList<reports::PackTable>> writeSample(ledger::Ledger &ledger, const QList<PaymentId> &sample,
                                              const QDir &pack)
{
    reports::PackTable table{u"Sample"_s,
                             Tr::tr("The sample"),
                             {{u"payment"_s, Tr::tr("Payment")},
                              {u"date"_s, Tr::tr("Date")},
                              {u"vendor"_s, Tr::tr("Vendor"), 1},
                              {u"reference"_s, Tr::tr("Reference")},
                              {u"amount"_s, Tr::tr("Amount")},
                              {u"currency"_s},
                              {u"account"_s},
                              {u"memo"_s},
                              {u"status"_s, Tr::tr("Status")},
                              {u"documents"_s, Tr::tr("Documents"), 1}}};
    reports::PackTable trails{u"Sample trails"_s,
                              Tr::tr("What happened to each payment of the sample"),
                              {{u"payment"_s, Tr::tr("Payment")},
                               {u"event"_s},
                               {u"time_utc"_s, Tr::tr("Time")},
                               {u"actor"_s, Tr::tr("Officer")},
                               {u"kind"_s},
                               {u"text"_s, Tr::tr("Step"), 1}}};
    CS_LET(lines, ledger::paymentsWithIds(ledger, sample));
    CS_LET(documents, documentsOfLines(ledger, lines));
    for (qsizetype place = 0; place < lines.size(); ++place) {
        const PaymentRecord &line = lines[place];
        QList<Document> own;
        std::ranges::transform(documents[place], std::back_inserter(own), &PaymentDocument::document);
        CS_LET(paths, own.isEmpty()
                          ? QStringList()
                          : writeDocuments(ledger, own, pack.filePath(u"sample/%1"_s.arg(line.id))));
        for (QString &path : paths)
            path = pack.relativeFilePath(path);
        paths.removeDuplicates();
        const Payment &payment = line.payment;
        table.rows.append({line.id,
                           payment.date,
                           payment.vendor,
                           payment.reference,
                           payment.amount,
                           payment.amount.currency.code(),
                           payment.account.text(),
                           payment.memo,
                           {nameOf(line.status), textOf(line.status)},
                           paths.join(u'\n')});
        CS_LET(steps, trailOf(ledger, line.id));
        for (const Step &step : std::as_const(steps))
            trails.rows.append({line.id, step.event, step.time, step.actor, step.kind, step.text});
    }
    return QList{table, trails};
}

} // namespace countersign::review
