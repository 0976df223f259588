#include "app/cli/Command.h"

#include "app/cli/Options.h"

namespace countersign::cli {
namespace {

bool isNamedBy(const Command &command, const QStringList &words)
{
    const QStringList name = command.name.split(u' ');
    return words.mid(0, name.size()) == name;
}

QString entry(const QString &head, const QString &description)
{
    return u"  %1\n      %2\n"_s.arg(head, description);
}

QString optionEntries(const QStringList &names)
{
    QString text;
    for (const QCommandLineOption &option : allOptions()) {
        if (!names.contains(option.names().last()))
            continue;
        QStringList spellings;
        for (const QString &name : option.names())
            spellings << dashed(name);
        text += entry((spellings.join(", "_L1) + u' ' + option.valueName()).trimmed(), option.description());
    }
    return text;
}

} // namespace

QList<Command> allCommands()
{
    return fileCommands() + reviewCommands() + caseCommands() + recordCommands() + auditCommands() +
           peopleCommands() + bankCommands() + recoveryCommands() + invoiceCommands() + watchCommands() +
           logCommands() + insightCommands() + policyCommands() + vendorCommands() + sanctionsCommands() +
           proposalCommands() + modelCommands() + investigationCommands() + manualCommands();
}

Result<Command> commandFor(const QCommandLineParser &parser)
{
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("Name a command."));
    const QList<Command> commands = allCommands();
    const auto command =
        std::ranges::find_if(commands, [&](const Command &one) { return isNamedBy(one, words); });
    if (command == commands.end()) {
        QStringList related;
        for (const Command &one : commands) {
            if (one.name.startsWith(words.first() + u' '))
                related << one.name;
        }
        return fail(ErrorCode::Usage, related.isEmpty()
                                          ? Tr::tr("There is no command “%1”.").arg(words.first())
                                          : Tr::tr("Choose one of: %1.").arg(related.join(", "_L1)));
    }

    const qsizetype given = words.size() - command->name.count(u' ') - 1;
    if (given < command->leastArguments || given > command->mostArguments)
        return fail(ErrorCode::Usage,
                    Tr::tr("Usage: countersign-cli %1 %2").arg(command->name, command->usage).trimmed());
    const QStringList allowed = command->options + commonOptions();
    for (const QCommandLineOption &option : allOptions()) {
        if (parser.isSet(option) && !allowed.contains(option.names().last()))
            return fail(ErrorCode::Usage,
                        Tr::tr("“%1” does not take %2.").arg(command->name, dashed(option.names().last())));
    }
    return *command;
}

QString helpFor(const QStringList &words)
{
    QList<Command> commands = allCommands();
    const auto keepOnly = [&](auto matches) {
        if (std::ranges::any_of(commands, matches))
            commands.removeIf(std::not_fn(matches));
    };
    keepOnly([&](const Command &one) { return one.name.section(u' ', 0, 0) == words.value(0); });
    keepOnly([&](const Command &one) { return isNamedBy(one, words); });

    QString text = Tr::tr("Usage: countersign-cli [--workspace FILE] COMMAND [--json]\n"
                          "Reviews outgoing payments before the money leaves.\n\nCommands:\n");
    QStringList options = commonOptions();
    for (const Command &command : std::as_const(commands)) {
        text += entry((command.name + u' ' + command.usage).trimmed(), command.summary);
        options += command.options;
    }
    return text + Tr::tr("\nOptions:\n") + optionEntries(options) +
           Tr::tr("\nExit codes: 0 done; 1 failed or refused, and nothing changed; 2 wrong usage; 3 the file "
                  "is ambiguous; 4 the step is stored, but its output was not delivered.\n");
}

} // namespace countersign::cli
