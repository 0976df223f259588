#include "tests/support/SharedData.h"

#include "core/base/Text.h"

#include <QDir>

namespace countersign::test {

QString projectPath(const QString &relative)
{
    return QDir::cleanPath(QString::fromUtf8(PROJECT_FOLDER) + u'/' + relative);
}

QString sharedDataPath(const QString &relative)
{
    return projectPath("../shared/data/"_L1 + relative);
}

} // namespace countersign::test
