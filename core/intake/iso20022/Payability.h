#pragma once

#include "core/intake/common/XmlStream.h"
#include "core/payments/Payment.h"

namespace countersign::intake {

/// What a <PmtInf> says for all of its transfers.
struct GroupTerms {
    bool isSepa = false;
    bool isCheque = false;
    /// The first of its own fields that the schema does not allow.
    Message fault;

    void take(const XmlElement &element);
};

/// Why a bank would refuse the file for this <CdtTrfTxInf>. Empty if it would not.
Message faultOfPain001(const Payment &payment, const XmlElement &transfer, const GroupTerms &terms);

} // namespace countersign::intake
