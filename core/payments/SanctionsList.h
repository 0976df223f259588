#pragma once

#include <QDateTime>
#include <QList>

namespace countersign {

struct ListedName {
    QString name;
    /// Where it stands, such as "OFAC SDN, entry 173, CUBA".
    QString listing;
};

struct SanctionsList {
    /// "OFAC SDN", "OFAC aliases", "UN consolidated list", or the name of the user's own file.
    QString title;
    QString fileName;
    int names = 0;
    QDateTime importedAt;
    QString importedBy;
};

} // namespace countersign
