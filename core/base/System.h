#pragma once

#include <QString>

#include <cstdio>

/// Every call that differs between operating systems is behind this header.
namespace countersign::system {

/// The account that runs this process. The environment has no say, since anyone can set it.
QString accountName();

/// Whether a person, and not a pipe or a file, is at the other end.
bool isTerminal(std::FILE *stream);

/// Makes a write past a file-size quota fail like a full disk, where it would kill the process.
void reportQuotasAsErrors();

} // namespace countersign::system
