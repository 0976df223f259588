#include "app/cli/Options.h"

#include "core/base/Text.h"
#include "core/intake/values/Answers.h"
#include "core/llm/providers/Provider.h"
#include "core/payments/Roster.h"

namespace countersign::cli {
namespace {

using Options = QList<QCommandLineOption>;

Options common()
{
    return {
        {u"workspace"_s,
         Tr::tr("The ledger, which the first command that writes creates. The default is the window's."),
         u"FILE"_s},
        {u"json"_s, Tr::tr("Print the result, or the error, as JSON.")},
        {{u"h"_s, u"help"_s}, Tr::tr("Show the help, for one command if it is named.")},
        {u"version"_s, Tr::tr("Show the version.")},
    };
}

Options reading()
{
    return {
        {u"date"_s,
         Tr::tr("The date for input without dates. For a review the default is today. For a release, the day "
                "on which the bank is to pay."),
         u"YYYY-MM-DD"_s},
        {u"currency"_s, Tr::tr("The currency for rows that name none. The default is the policy's."),
         u"CODE"_s},
        {u"date-order"_s, Tr::tr("The order of day, month and year."), u"dmy|mdy|ymd"_s},
        {u"decimal"_s, Tr::tr("The decimal mark."), u".|,"_s},
        {u"outgoing"_s, Tr::tr("The sign of money that leaves."), u"positive|negative"_s},
        {u"encoding"_s, Tr::tr("The text's encoding, if it is not detected rightly."), u"NAME"_s},
        {u"sheet"_s, Tr::tr("The workbook's sheet to read."), u"NAME"_s},
        {u"column"_s,
         Tr::tr("A field's column, by name or counted from 1. Repeatable. Fields: %1.")
             .arg(intake::fieldNames().join(", "_L1)),
         u"FIELD=COLUMN"_s},
    };
}

Options model()
{
    return {
        {u"provider"_s,
         Tr::tr("The model's API. The key comes from COUNTERSIGN_API_KEY, the provider's usual variable, or "
                "the keychain."),
         llm::providerIds().join(u'|')},
        {u"base-url"_s, Tr::tr("The API's address, such as the part before /chat/completions."), u"URL"_s},
        {u"allow-http"_s, Tr::tr("Reach the model on another machine without TLS.")},
        {u"model"_s, Tr::tr("The model for every agent."), u"NAME"_s},
        {u"output-model"_s, Tr::tr("A model that restates an answer that came as prose."), u"NAME"_s},
        {u"timeout"_s, Tr::tr("For one whole request. The default is 120."), u"SECONDS"_s},
        {u"temperature"_s, Tr::tr("From 0 to 2. The default is the model's."), u"NUMBER"_s},
        {u"parallel"_s,
         Tr::tr("The most requests at once. By default it adapts to the server, and is 1 for a local one."),
         u"NUMBER"_s},
        {u"max-output-tokens"_s,
         Tr::tr("The longest reply, reasoning included. By default it suits each question."), u"NUMBER"_s},
        {u"effort"_s, Tr::tr("How long the model may reason. The default is the model's."),
         llm::effortNames.join(u'|')},
        {u"retries"_s,
         Tr::tr("How often a failed request or a rejected answer is tried again. The default is 2."),
         u"NUMBER"_s},
        {u"structured"_s,
         Tr::tr("The strongest way in which an answer's form is asked for. The default is native."),
         llm::enforcementNames.join(u'|')},
        {u"rules-only"_s, Tr::tr("Use no model, whatever the settings say.")},
    };
}

Options others()
{
    return {
        {u"reason"_s, Tr::tr("Why, for the record."), u"TEXT"_s},
        {u"message"_s, Tr::tr("What accounts payable is told of a rejection. They never see the reason."),
         u"TEXT"_s},
        {u"overrule"_s, Tr::tr("Change a payment that is not held.")},
        {u"revises"_s, Tr::tr("The batch that this file corrects and replaces."), u"BATCH"_s},
        {u"format"_s,
         Tr::tr("The risk team's summary, the whole record, or a report. A log is json, csv or xlsx."),
         u"summary|full|json|csv|xlsx|pdf"_s},
        {{u"o"_s, u"output"_s}, Tr::tr("The file to write."), u"FILE"_s},
        {u"again"_s, Tr::tr("Write this earlier release once more, byte for byte."), u"NUMBER"_s},
        {u"against"_s, Tr::tr("An earlier full export, all of which the workspace must still hold."),
         u"FILE"_s},
        {u"schema"_s, Tr::tr("The JSON Schema that the answer must fit."), u"FILE"_s},
        {u"question"_s, Tr::tr("What else the team is to find out. It gets the earlier reports too."),
         u"TEXT"_s},
        {u"code"_s, Tr::tr("Ask for one block of code in this language."), u"LANGUAGE"_s},
        {u"from"_s, Tr::tr("The first day that counts."), u"YYYY-MM-DD"_s},
        {u"to"_s, Tr::tr("The last day that counts."), u"YYYY-MM-DD"_s},
        {u"by"_s, Tr::tr("Whether the day of the verdict or of the payment places a line in the period."),
         u"decided|paid"_s},
        {u"status"_s, Tr::tr("Only the lines with this status."), u"approved|held|rejected"_s},
        {u"cause"_s, Tr::tr("What a rejection is put down to. By default its findings say."),
         u"duplicate|fraud|error|other"_s},
        {u"finding"_s, Tr::tr("Only the lines that this kind of finding stopped."), u"KIND"_s},
        {u"search"_s, Tr::tr("Only the lines with this amount, or with this text in a field or the account."),
         u"TEXT"_s},
        {u"brief"_s, Tr::tr("Have the summary agent write the sentences that head the log.")},
        {u"phone"_s, Tr::tr("The number that was rung."), u"NUMBER"_s},
        {u"spoke-to"_s, Tr::tr("Who answered."), u"NAME"_s},
        {u"phone-source"_s, Tr::tr("Where the number came from, if it was not on file before the account."),
         u"TEXT"_s},
        {u"days"_s, Tr::tr("How long the exception lasts. The default is 180."), u"NUMBER"_s},
    };
}

Options ofBank()
{
    return {
        {u"amount"_s, Tr::tr("What came back, in the payment's currency, such as 1900.00."), u"AMOUNT"_s},
        {u"credit"_s, Tr::tr("The credit or the refund in the ledger that brought it back."), u"ID"_s},
        {u"once"_s, Tr::tr("Take what is there, and end.")},
    };
}

Options ofTeam()
{
    return {
        {u"role"_s, Tr::tr("What the member may do."), teamRoleNames.join(u'|')},
        {u"limit"_s, Tr::tr("The most that an approver may approve, in the policy's currency."), u"AMOUNT"_s},
        {u"until"_s, Tr::tr("The last day."), u"YYYY-MM-DD"_s},
        {u"mine"_s, Tr::tr("Only the cases that are assigned to you.")},
        {u"waiting"_s, Tr::tr("Only the cases that wait.")},
        {u"entity"_s, Tr::tr("Only the payments of this company."), u"NAME"_s},
        {u"lost"_s, Tr::tr("The key is not at hand, and cannot sign its own retirement.")},
        {u"signers"_s, Tr::tr("What “key list” printed earlier, kept apart from the workspace."), u"FILE"_s},
        {u"kind"_s, Tr::tr("Only the events of this kind, such as decision."), u"KIND"_s},
        {u"sample"_s, Tr::tr("How many payments are drawn. The default is 25."), u"NUMBER"_s},
        {u"seed"_s, Tr::tr("Any text. The same one draws the same sample. The default is random."),
         u"TEXT"_s},
    };
}

QStringList namesOf(const Options &options)
{
    QStringList names;
    for (const QCommandLineOption &option : options)
        names << option.names().last();
    return names;
}

} // namespace

const QList<QCommandLineOption> &allOptions()
{
    static const Options options = common() + others() + ofBank() + ofTeam() + reading() + model();
    return options;
}

QStringList commonOptions()
{
    return namesOf(common());
}

QStringList readingOptions()
{
    return namesOf(reading());
}

QStringList modelOptions()
{
    return namesOf(model());
}

QString dashed(const QString &name)
{
    return (name.size() == 1 ? "-"_L1 : "--"_L1) + name;
}

} // namespace countersign::cli
