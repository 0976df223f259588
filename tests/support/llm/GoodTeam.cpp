#include "tests/support/llm/GoodTeam.h"

#include "core/base/Text.h"
#include "tests/support/llm/GoodModel.h"

namespace countersign::test {

QString roleIn(const Heard &heard)
{
    for (const QString &analyst : {u"duplicate"_s, u"vendor"_s, u"policy"_s}) {
        if (heard.instructions.contains(u"You are the %1 analyst"_s.arg(analyst)))
            return analyst;
    }
    return inputOf(heard).contains("team") ? u"report"_s : u"plan"_s;
}

Move goodTeam(const Heard &heard)
{
    const QString role = roleIn(heard);
    if (role == "plan"_L1)
        return says({{"duplicate_analyst", "Was this paid before?"},
                     {"vendor_analyst", "Do we know this vendor?"},
                     {"policy_analyst", "Is it shaped to avoid the limit?"}});
    if (role == "report"_L1)
        return says(teamReport());
    if (!heard.tools.isEmpty() && heard.results.isEmpty()) {
        const Call search{u"search_payments"_s, {{"query", "Confidential"}}};
        return {.calls = {role == "duplicate"_L1 ? search
                          : role == "vendor"_L1  ? Call{u"look_up_vendor"_s, {{"vendor", "Initech"}}}
                                                 : Call{heard.tools.first(), Json::object()}}};
    }
    if (role == "duplicate"_L1)
        return says({{"explanation", "No earlier payment has this vendor or amount."},
                     {"original_payment_ids", Json::array()},
                     {"is_duplicate", "no"}});
    if (role == "vendor"_L1)
        return says({{"explanation", "The vendor has never been paid."},
                     {"anomalies", {"A large first payment"}},
                     {"relationship", "new"}});
    return says({{"explanation", "It is just under the limit."},
                 {"breaches", {"Near the limit"}},
                 {"to_verify", {"The purchase order"}}});
}

Json teamReport()
{
    return {
        {"title", "A first payment just under the limit"},
        {"summary", "The vendor has never been paid, and the amount stops one dollar short of the limit."},
        {"key_findings",
         {"It is no duplicate: no earlier payment has this vendor or amount.",
          "Its memo says as little as that of payment 3, the only other large payment this month."}},
        {"risk_factors", {"New vendor", "Memo presses for haste"}},
        {"recommendation", "Ask the buyer for the order before approving."},
        {"reasoning", "Each sign is weak alone. Together they are how invoice fraud usually looks."},
        {"confidence", 0.8}};
}

QByteArray riskSchema()
{
    return R"({"type": "object", "required": ["headline", "rejectedCount", "totalAmount", "lines"],
      "additionalProperties": false,
      "properties": {"headline": {"type": "string"}, "rejectedCount": {"type": "integer"},
        "totalAmount": {"type": "number"},
        "lines": {"type": "array", "items": {"type": "object", "required": ["payee", "amount", "decision"],
          "properties": {"payee": {"type": "string"}, "amount": {"type": "number"},
                         "decision": {"type": "string"}}}}}})";
}

Json riskRecord(const Heard &heard)
{
    const Json input = inputOf(heard);
    Json record{{"headline", "All in order"},
                {"rejectedCount", input["batch"]["rejected"]["count"]},
                {"totalAmount", input["batch"]["all"]["totals"]["USD"]}};
    for (const Json &line : input["payments"])
        record["lines"].push_back(
            {{"payee", line["vendor"]}, {"amount", line["amount"]}, {"decision", line["status"]}});
    return record;
}

} // namespace countersign::test
