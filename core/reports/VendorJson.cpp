#include "core/reports/VendorJson.h"

#include "core/base/Json.h"
#include "core/reports/BatchJson.h"

namespace countersign::reports {

Json toJson(const Vendor &vendor)
{
    Json accounts = Json::array();
    for (const VendorAccount &one : vendor.accounts) {
        Json &json = accounts.emplace_back(
            Json{{"account", one.account.isIban() ? one.account.key().toUpper() : one.account.text()},
                 {"state", nameOf(one.state)},
                 {"payments", one.payments},
                 {"last_paid", dayOrNull(one.lastPaid)}});
        if (!one.nameCheck.isEmpty())
            json["name_check"] = {{"code", one.nameCheck}, {"message", one.nameCheckInWords.text()}};
        if (!one.story.isEmpty())
            json["story"] = textsOf(one.story);
    }
    Json json{{"name", vendor.payee.name},
              {"number", vendor.payee.number},
              {"names", vendor.names},
              {"accounts", accounts},
              {"blocked", vendor.block.has_value()},
              {"payments", vendor.payments},
              {"last_paid", dayOrNull(vendor.lastPaid)}};
    for (const MasterField &field : masterFields)
        json.emplace(field.name.data(), vendor.contact.*field.text);
    return json;
}

Json toJson(const MasterChange &change)
{
    return {{"vendor", change.vendor.name},
            {"number", change.vendor.number},
            {"field", change.field},
            {"from", change.from},
            {"to", change.to}};
}

Json toJson(const RegisterFinding &finding)
{
    QStringList names;
    QStringList numbers;
    for (const Payee &vendor : finding.vendors) {
        names << vendor.name;
        numbers << vendor.number;
    }
    return {{"kind", nameOf(finding.kind)},
            {"vendors", names},
            {"numbers", numbers},
            {"message", finding.message.text()}};
}

} // namespace countersign::reports
