#pragma once

#include <QString>

/// Every call that differs between operating systems is behind this header.
namespace countersign::system {

/// The account that runs this process. The environment has no say, since anyone can set it.
QString accountName();

/// Makes a write past a file-size quota fail like a full disk, where it would kill the process.
void reportQuotasAsErrors();

} // namespace countersign::system
