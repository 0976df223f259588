#include "app/cli/Command.h"

#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/intake/Reading.h"
#include "core/reports/VendorJson.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/policy/Sanctions.h"

namespace countersign::cli {
namespace {

struct ListedLists {
    Json json;
    QString text;
};

/// Also warns of those that are old.
ListedLists listed(const QList<SanctionsList> &lists, QDate today)
{
    Json entries = Json::array();
    qint64 names = 0;
    QList<QStringList> rows{
        {Tr::tr("List"), Tr::tr("Names"), Tr::tr("Date"), Tr::tr("Imported"), Tr::tr("File")}};
    for (const SanctionsList &list : lists) {
        const Message age = list.warningOfAge(today);
        if (!age.isEmpty())
            warn({age.text()});
        names += list.names;
        entries.push_back({{"title", list.title},
                           {"file", list.fileName},
                           {"names", list.names},
                           {"imported", list.importedAt.toString(Qt::ISODate)},
                           {"date", list.date.isValid() ? Json(isoDate(list.date)) : Json()},
                           {"old", !age.isEmpty()}});
        rows.append({list.title, QString::number(list.names), isoDate(list.date),
                     isoDate(list.importedAt.date()), list.fileName});
    }
    return {{{"names", names}, {"lists", entries}},
            lists.isEmpty() ? Tr::tr("No list is loaded, so vendors are not screened.") : table(rows, {1})};
}

Result<void> importSanctions(Call &call)
{
    QList<intake::Source> sources;
    for (const QString &path : call.arguments()) {
        CS_LET(source, intake::loadSource(path));
        sources << source;
    }
    CS_LET(imported, call.wait(review::importSanctions(call.workspace(), sources)));
    for (const Proposal &proposal : std::as_const(imported.proposed))
        call.noteProposed(proposal);
    warn(imported.warnings + warningOfNewlyHeld(imported.newlyHeld));
    ListedLists answer = listed(imported.lists, call.workspace().now().date());
    answer.json.update(
        {{"newly_held", imported.newlyHeld}, {"warnings", imported.warnings}, {"findings", Json::array()}});
    for (const RegisterFinding &hit : std::as_const(imported.hits))
        answer.json["findings"].push_back(reports::toJson(hit));
    return call.answer([&] { return answer.json; },
                       [&] {
                           return paragraphs({answer.text, describe(imported.hits)});
                       });
}

Result<void> listSanctions(Call &call)
{
    CS_LET(lists, call.wait(review::listSanctions(call.workspace())));
    const ListedLists answer = listed(lists, call.workspace().now().date());
    return call.answer([&] { return answer.json; }, [&] { return answer.text; });
}

Result<void> removeList(Call &call)
{
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(proposed,
           call.wait(review::removeSanctionsList(call.workspace(), call.arguments().first(), reason)));
    call.noteProposed(proposed);
    return listSanctions(call);
}

Result<void> clearHits(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(proposed, call.wait(review::clearHits(call.workspace(), id, reason)));
    call.noteProposed(proposed);
    if (!proposed)
        warn({Tr::tr("The match is remembered as false. That decides no payment.")});
    CS_LET(records, call.wait(review::showPayments(call.workspace(), {id})));
    return call.answer(records.first());
}

} // namespace

QList<Command> sanctionsCommands()
{
    const QStringList reason{u"reason"_s};
    return {
        {u"sanctions import"_s,
         u"FILE..."_s,
         Tr::tr("Load official lists or your own, and screen the register and all that has not left."),
         1,
         Command::many,
         {},
         importSanctions,
         Effect::Creates},
        {u"sanctions list"_s,
         {},
         Tr::tr("Show the lists that vendors are screened against."),
         0,
         0,
         {},
         listSanctions},
        {u"sanctions clear"_s, u"ID --reason TEXT"_s,
         Tr::tr("Remember a payment's match as false, until its entry changes."), 1, 1, reason, clearHits,
         Effect::Changes},
        {u"sanctions remove"_s, u"LIST --reason TEXT"_s, Tr::tr("Take out the list with this title."), 1, 1,
         reason, removeList, Effect::Changes},
    };
}

} // namespace countersign::cli
