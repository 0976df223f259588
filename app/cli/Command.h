#pragma once

#include "app/cli/Call.h"

#include <limits>

namespace countersign::cli {

struct Command {
    static constexpr int many = std::numeric_limits<int>::max();

    /// One or two words, such as "history import".
    QString name;
    /// What follows the name, for the help.
    QString usage;
    QString summary;
    int leastArguments = 0;
    int mostArguments = 0;
    /// Besides those that every command takes.
    QStringList options;
    Result<void> (*run)(Call &call) = nullptr;
    Effect effect = Effect::Reads;
};

// Each is in the file of its name.
QList<Command> fileCommands();
QList<Command> reviewCommands();
QList<Command> recordCommands();
QList<Command> caseCommands();
QList<Command> peopleCommands();
QList<Command> auditCommands();
QList<Command> bankCommands();
QList<Command> recoveryCommands();
QList<Command> invoiceCommands();
QList<Command> watchCommands();
QList<Command> logCommands();
QList<Command> policyCommands();
QList<Command> vendorCommands();
QList<Command> sanctionsCommands();
QList<Command> proposalCommands();
QList<Command> insightCommands();
QList<Command> modelCommands();
QList<Command> investigationCommands();
QList<Command> manualCommands();

QList<Command> allCommands();

/// Whether `log` is to ask the summary agent, which is then recorded. Otherwise it only reads.
bool asksForBriefing(const QCommandLineParser &parser);

/// The command that the arguments name, if they give it the right number of arguments and only its options.
Result<Command> commandFor(const QCommandLineParser &parser);

/// For the commands that start with these words, or for all.
QString helpFor(const QStringList &words);

} // namespace countersign::cli
