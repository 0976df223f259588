#include "ui/runs/RunSummary.h"

#include "core/base/Message.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/Wording.h"

namespace countersign::ui {
namespace {

QWidget *tile(const QString &title, const Tally &tally, const char *name)
{
    QBoxLayout *content = column({row({withRole(label(title), "muted"), Stretch(),
                                       named(label(QLocale().toString(tally.count), Type::Title), name)})},
                                 0);
    for (const Sum &sum : tally.totals.sums())
        content->addWidget(label(textOf(sum), Type::Caption), 0, Qt::AlignRight);
    content->addStretch(1);
    return frame("card", padded(content, space::m, space::s));
}

QWidget *explained(const Chip &chip, const QString &meaning)
{
    QWidget *view = chipView(chip);
    view->setToolTip(plainToolTip(meaning));
    return view;
}

QLayout *assurances(const AuditLog &log)
{
    QBoxLayout *chips = row({}, space::xs);
    if (log.batch.summary.held.count > 0) {
        chips->addWidget(
            chipView({Tr::tr("No summary while payments are held"), Tone::Warning, u"pause-circle"_s}));
    } else {
        chips->addWidget(explained(log.validated ? Chip{Tr::tr("Validated"), Tone::Good}
                                                 : Chip{Tr::tr("Not valid"), Tone::Bad},
                                   Tr::tr("Whether the summary fits its JSON Schema.")));
        chips->addWidget(explained(
            log.reconciled ? Chip{Tr::tr("Agrees with the ledger"), Tone::Good}
                           : Chip{Tr::tr("Differs from the ledger"), Tone::Bad},
            Tr::tr("Whether every count, vendor, amount, memo and status agrees with the ledger.")));
        const LogAuthor author = log.draft.author;
        chips->addWidget(
            chipView(author == LogAuthor::Agent
                         ? Chip{Tr::tr("Drafted by %1").arg(log.draft.model), Tone::Info, u"cpu"_s}
                     : author == LogAuthor::Ledger
                         ? Chip{Tr::tr("Written from the ledger"), Tone::Neutral, u"database"_s}
                         : Chip{Tr::tr("Agent failed: written from the ledger"), Tone::Warning}));
    }
    chips->addWidget(chipView({log.fourEyes ? Tr::tr("Four eyes") : Tr::tr("Single reviewer")}));
    if (log.batch.summary.superseded) {
        chips->addWidget(
            explained({Tr::tr("Export superseded"), Tone::Warning},
                      Tr::tr("A decision has changed this batch since its summary was exported.")));
    }
    chips->addStretch(1);
    return chips;
}

} // namespace

QWidget *summaryOf(const AuditLog &log)
{
    const BatchSummary &batch = log.batch.summary;
    QBoxLayout *content = column({row({{tile(Tr::tr("Payments"), batch.readable, "readableCount"), 1},
                                       {tile(textOf(Status::Approved), batch.approved, "approvedCount"), 1},
                                       {tile(textOf(Status::Rejected), batch.rejected, "rejectedCount"), 1},
                                       {tile(textOf(Status::Held), batch.held, "heldCount"), 1}}),
                                  assurances(log)});
    QStringList notes = translationsOf(batch.notices);
    if (batch.revises != 0)
        notes << Tr::tr("It replaces batch %1.").arg(batch.revises);
    if (batch.withdrawn)
        notes << (batch.replacedBy != 0 ? Tr::tr("Batch %1 replaced it.").arg(batch.replacedBy)
                                        : Tr::tr("It was withdrawn."));
    if (!log.draft.failure.isEmpty())
        notes << log.draft.failure.translated();
    if (!notes.isEmpty())
        content->addWidget(withRole(paragraph(notes.join(u' '), Type::Caption), "muted"));
    return widgetOf(content);
}

} // namespace countersign::ui
