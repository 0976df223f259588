#include "app/cli/Command.h"
#include "app/cli/Options.h"
#include "core/base/Files.h"

/// The manual page and the shell's completion come from the tables that the parser uses, so they cannot
/// drift.
namespace countersign::cli {
namespace {

QString roff(QString text)
{
    text.replace(u'\\', "\\e"_L1).replace(u'-', "\\-"_L1);
    text.replace(u'“', "\\(lq"_L1).replace(u'”', "\\(rq"_L1).replace(u'’', "\\(cq"_L1);
    // A line that starts with a dot or an apostrophe would be a request.
    return "\\&"_L1 + text;
}

QString roffEntry(const QString &name, const QString &operands, const QString &description)
{
    return u".TP\n\\fB%1\\fR \\fI%2\\fR\n%3\n"_s.arg(roff(name), roff(operands), roff(description));
}

QStringList spellingsOf(const QStringList &names)
{
    QStringList spellings;
    for (const QCommandLineOption &option : allOptions()) {
        if (names.contains(option.names().last()))
            std::ranges::transform(option.names(), std::back_inserter(spellings), dashed);
    }
    return spellings;
}

Result<void> printManual(Call & /*call*/)
{
    QString commands;
    for (const Command &command : allCommands()) {
        commands += roffEntry(command.name, command.usage, command.summary);
        if (!command.options.isEmpty())
            commands += u".br\nOptions: %1.\n"_s.arg(roff(spellingsOf(command.options).join(", "_L1)));
    }
    QString options;
    for (const QCommandLineOption &option : allOptions())
        options +=
            roffEntry(spellingsOf(option.names()).join(", "_L1), option.valueName(), option.description());
    const QString page = QString::fromUtf8(resource(u"manual/countersign-cli.1.in"_s));
    return print(page.arg(commands.trimmed(), options.trimmed()).toUtf8());
}

Result<void> printCompletion(Call &call)
{
    if (call.arguments().first() != "bash"_L1)
        return fail(ErrorCode::Usage, Tr::tr("There is completion for bash only."));
    const auto entry = [](const QString &key, const QStringList &words) {
        return u"        ['%1']='%2'\n"_s.arg(key, words.join(u' '));
    };
    QString commands;
    for (const Command &command : allCommands())
        commands += entry(command.name, spellingsOf(command.options));
    QString values;
    for (const QCommandLineOption &option : allOptions()) {
        if (option.valueName().isEmpty())
            continue;
        const QStringList choices = option.valueName().split(u'|');
        for (const QString &name : option.names())
            values += entry(dashed(name), choices.size() > 1 ? choices : QStringList());
    }
    const QString script = QString::fromUtf8(resource(u"manual/completion.bash.in"_s));
    return print(script.arg(commands, values, spellingsOf(commonOptions()).join(u' ')).toUtf8());
}

} // namespace

QList<Command> manualCommands()
{
    return {{u"manual"_s, {}, Tr::tr("Print the manual page, for man -l."), 0, 0, {}, printManual},
            {u"completion"_s,
             u"bash"_s,
             Tr::tr("Print the shell's completion script."),
             1,
             1,
             {},
             printCompletion}};
}

} // namespace countersign::cli
