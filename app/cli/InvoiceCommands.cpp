#include "app/cli/Command.h"

#include "app/cli/ModelUse.h"
#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Wording.h"
#include "core/reports/BatchJson.h"
#include "core/review/advice/InvoiceGaps.h"
#include "core/review/invoices/Documents.h"
#include "core/review/invoices/Invoices.h"

#include <ranges>

namespace countersign::cli {

namespace {

Json jsonOfInvoice(const Invoice &invoice, const ProposedValues &proposed)
{
    Json json = countersign::toJson(withProposed(invoice, proposed));
    if (!proposed.isEmpty())
        json["proposed_by_model"] = proposed.keys();
    return json;
}

Json jsonOfUnreadable(const QList<UnreadableDocument> &all)
{
    Json list = Json::array();
    for (const auto &[document, cause] : all)
        list.push_back({{"name", document.name}, {"message", cause}});
    return list;
}

QString describeUnreadable(const QList<UnreadableDocument> &all)
{
    QList<QStringList> rows{{Tr::tr("Unreadable"), Tr::tr("Why")}};
    for (const auto &[document, cause] : all)
        rows.append({document.name, cause});
    return all.isEmpty() ? QString() : table(rows);
}

QString describeInvoice(const Invoice &read, const ProposedValues &proposed)
{
    const Invoice invoice = withProposed(read, proposed);
    QList<QStringList> rows{
        {invoice.isCreditNote ? Tr::tr("Credit note") : Tr::tr("Invoice"), titleOf(invoice.readFrom)}};
    const auto add = [&](const QString &title, const QString &field, const QString &value) {
        rows.append({title, value.isEmpty()            ? Tr::tr("(not certain)")
                            : proposed.contains(field) ? Tr::tr("%1 (proposed by the model)").arg(value)
                                                       : value});
    };
    add(Tr::tr("Seller"), u"seller"_s, invoice.seller);
    add(Tr::tr("Number"), u"number"_s, invoice.number);
    add(Tr::tr("Date"), u"issue_date"_s, isoDate(invoice.issueDate));
    add(Tr::tr("Total"), u"total"_s, textOfSum(invoice.total, invoice));
    add(Tr::tr("Due"), u"due"_s, textOfSum(invoice.due, invoice));
    for (const BankAccount &account : invoice.accounts + invoice.domesticAccounts)
        rows.append({Tr::tr("Account"), account.inGroups()});
    if (!invoice.payee.isEmpty())
        rows.append({Tr::tr("Payee"), invoice.payee});
    if (invoice.isCollected)
        rows.append({Tr::tr("Note"), Tr::tr("The seller collects it by direct debit or from a card.")});
    for (const Message &disagreement : invoice.disagreements)
        rows.append({Tr::tr("Disagrees"), disagreement.text()});
    return table(rows);
}

/// A model that fails leaves the gaps as they are.
Result<QList<ProposedValues>> proposalsFor(Call &call, const settings::ModelSettings &settings,
                                           const QList<review::InvoiceWithGaps> &invoices,
                                           review::Workspace *workspace)
{
    if (settings.rulesOnly() || invoices.isEmpty() || invoices.first().text.isEmpty())
        return {};
    CS_TRY(disclose(call, settings));
    const Result<QList<ProposedValues>> values = call.wait(review::fillGaps(workspace, settings, invoices));
    if (!values)
        warn({Tr::tr("The model proposed no values. %1").arg(values.error().message)});
    return values.value_or(QList<ProposedValues>());
}

Result<void> readInvoice(Call &call)
{
    CS_LET(settings, modelSettings(call));
    CS_LET(found, call.wait(review::readInvoices(call.arguments().first())));
    CS_LET(proposed, proposalsFor(call, settings, found, nullptr));
    Json list = Json::array();
    QStringList texts;
    for (qsizetype place = 0; place < found.size(); ++place) {
        list.push_back(jsonOfInvoice(found[place].invoice, proposed.value(place)));
        texts << describeInvoice(found[place].invoice, proposed.value(place));
    }
    return call.answer([&] { return Json{{"invoices", list}}; }, [&] { return paragraphs(texts); });
}

Result<void> importInvoices(Call &call)
{
    CS_LET(settings, modelSettings(call));
    const Result<review::InvoiceImport> imported =
        call.wait(review::importInvoices(call.workspace(), call.arguments()));
    if (call.workspace().hasWritten())
        call.noteStored(Tr::tr("Invoices have been stored. See them with “invoice list”."));
    CS_LET(report, imported);
    CS_TRY(proposalsFor(call, settings, report.withGaps, &call.workspace()));
    warn(report.warnings() + warningOfNewlyHeld(report.newlyHeld));
    return call.answer(
        [&] {
            return Json{{"added", report.added},
                        {"already_loaded", report.alreadyLoaded},
                        {"unreadable", jsonOfUnreadable(report.unreadable)},
                        {"newly_held", report.newlyHeld}};
        },
        [&] {
            return paragraphs(
                {describeUnreadable(report.unreadable), Tr::tr("Added %1, already loaded %2, unreadable %3.")
                                                            .arg(report.added)
                                                            .arg(report.alreadyLoaded)
                                                            .arg(report.unreadable.size())});
        });
}

Result<void> listInvoices(Call &call)
{
    CS_LET(all, call.wait(review::listInvoices(call.workspace())));
    Json list = Json::array();
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("Seller"), Tr::tr("Number"), Tr::tr("Date"),
                             Tr::tr("Payable"), Tr::tr("Still owed"), Tr::tr("Status"), Tr::tr("File")}};
    for (const review::InvoiceStanding &one : std::as_const(all.invoices) | std::views::reverse) {
        const Invoice invoice = withProposed(one.kept.invoice, one.kept.proposed);
        Json &json = list.emplace_back(Json{{"id", one.kept.id}});
        json.update(jsonOfInvoice(one.kept.invoice, one.kept.proposed));
        json.update({{"name", one.kept.document.name},
                     {"sha256", one.kept.document.sha256},
                     {"state", nameOf(one.state)},
                     {"owed", one.owed ? Json(one.owed->toDecimal()) : Json()},
                     {"payments", one.payments},
                     {"same_debt_as", one.sameDebtAs != 0 ? Json(one.sameDebtAs) : Json()}});
        rows.append({QString::number(one.kept.id), invoice.seller, invoice.number, isoDate(invoice.issueDate),
                     textOfSum(invoice.payable(), invoice),
                     one.sameDebtAs != 0 ? Tr::tr("same debt as %1").arg(one.sameDebtAs)
                                         : textOfSum(one.owed, invoice),
                     titleOf(one.state), one.kept.document.name});
    }
    return call.answer(
        [&] {
            return Json{{"invoices", list},
                        {"owed", reports::toJson(all.owed)},
                        {"unreadable", jsonOfUnreadable(all.unreadable)}};
        },
        [&] {
            return paragraphs({list.empty() ? Tr::tr("No invoice is loaded.") : table(rows, {0, 4, 5}),
                               describeUnreadable(all.unreadable)});
        });
}

Json jsonOfDocument(const Document &document)
{
    return {{"name", document.name}, {"sha256", document.sha256}, {"size", document.size}};
}

Result<void> attachFile(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(document, call.wait(review::attachFile(call.workspace(), id, call.arguments().last())));
    call.noteStored(Tr::tr("The file is attached. See it with “documents %1”.").arg(id));
    return call.answer(
        [&] {
            return Json{{"payment", id}, {"document", jsonOfDocument(document)}};
        },
        [&] { return printable(Tr::tr("Attached: %1").arg(document.name)); });
}

Result<void> listDocuments(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(lists, call.wait(review::documentsOf(call.workspace(), {id})));
    const QList<review::PaymentDocument> &all = lists.first();
    QList<Document> documents;
    std::ranges::transform(all, std::back_inserter(documents), &review::PaymentDocument::document);
    CS_LET(paths, call.has(u"output"_s)
                      ? call.wait(review::saveDocuments(call.workspace(), documents, call.value(u"output"_s)))
                      : QStringList());
    Json list = Json::array();
    QList<QStringList> rows{{Tr::tr("File"), Tr::tr("Is"), u"SHA-256"_s}};
    for (qsizetype place = 0; place < all.size(); ++place) {
        const auto &[document, invoice] = all[place];
        Json &json = list.emplace_back(jsonOfDocument(document));
        json.update({{"kind", invoice ? "invoice" : "attachment"},
                     {"invoice", invoice ? Json(invoice->id) : Json()}});
        if (!paths.isEmpty())
            json["file"] = paths[place];
        rows.append({paths.value(place, document.name),
                     invoice ? Tr::tr("Invoice %1").arg(labelOf(*invoice)) : Tr::tr("Attachment"),
                     document.sha256});
    }
    return call.answer(
        [&] {
            return Json{{"documents", list}};
        },
        [&] { return all.isEmpty() ? Tr::tr("Payment %1 has no documents.").arg(id) : table(rows); });
}

} // namespace

QList<Command> invoiceCommands()
{
    return {
        {u"invoice read"_s, u"FILE"_s, Tr::tr("Show how an invoice would be read. Stores nothing."), 1, 1,
         modelOptions(), readInvoice},
        {u"invoice import"_s, u"FILE_OR_FOLDER..."_s,
         Tr::tr("Keep invoices, and check the payments that have not left against them."), 1, Command::many,
         modelOptions(), importInvoices, Effect::Creates},
        {u"invoice list"_s,
         {},
         Tr::tr("List the invoices, with what is still owed."),
         0,
         0,
         {},
         listInvoices},
        {u"attach"_s,
         u"ID FILE"_s,
         Tr::tr("Keep any file with a payment."),
         2,
         2,
         {},
         attachFile,
         Effect::Changes},
        {u"documents"_s,
         u"ID [-o FOLDER]"_s,
         Tr::tr("List a payment's invoices and attachments, or write them out."),
         1,
         1,
         {u"output"_s},
         listDocuments},
    };
}

} // namespace countersign::cli
