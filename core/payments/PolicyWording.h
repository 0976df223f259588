#pragma once

#include "core/payments/Policy.h"

namespace countersign {

struct PolicyField {
    QString key;
    QString title;
    /// What it does, in a sentence that names its unit.
    QString meaning;
    /// A currency can have a figure of its own.
    bool isLimit = false;
};

/// The settings that every policy has, in the order to show them.
QList<PolicyField> policyFields();

/// What a setting is about, such as "Hold payments above (JPY)" or "Limit for Acme Corp (EUR)".
QString titleOfSetting(const QString &key);

} // namespace countersign
