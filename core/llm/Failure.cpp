#include "core/llm/Failure.h"

#include "core/base/Recorded.h"
#include "core/base/Text.h"

namespace countersign::llm {

Failure Failure::cancellation()
{
    return {Kind::Cancelled, Recorded::tr("The request to the model was cancelled.")};
}

Error Failure::toError() const
{
    return {kind == Kind::Cancelled ? ErrorCode::Cancelled : ErrorCode::Model, message, lastOutput,
            validationErrors};
}

} // namespace countersign::llm
