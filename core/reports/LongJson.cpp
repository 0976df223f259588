#include "core/reports/LongJson.h"

#include <istream>
#include <map>

namespace countersign::reports {
namespace {

constexpr int deepest = 16;

class DeviceBuffer : public std::streambuf
{
public:
    explicit DeviceBuffer(QIODevice &device) : m_device(device) { device.seek(0); }

private:
    int_type underflow() override
    {
        m_part = m_device.read(1 << 16);
        setg(m_part.data(), m_part.data(), m_part.data() + m_part.size());
        return m_part.isEmpty() ? traits_type::eof() : traits_type::to_int_type(m_part.front());
    }

    QIODevice &m_device;
    QByteArray m_part;
};

} // namespace

LongJson readLongJson(QIODevice &file, const char *key, const std::function<void(const Json &)> &visit)
{
    using Step = Json::parse_event_t;
    LongJson read;
    std::array<size_t, deepest + 2> keysSeen{};
    std::string topKey;
    bool isInList = false;
    // With a callback, the parser goes through a list again after each element. So none stays in its list.
    std::map<std::string, Json> otherLists;
    const auto follow = [&](int depth, Step step, Json &parsed) {
        if (depth > deepest) {
            read.isTooDeep = true;
            return false;
        }
        if (step == Step::object_start) {
            keysSeen[depth + 1] = 0;
        } else if (step == Step::key) {
            ++keysSeen[depth];
            topKey = depth == 1 ? parsed.get<std::string>() : topKey;
        } else if (step == Step::object_end) {
            read.repeatsAKey |= keysSeen[depth + 1] != parsed.size();
        }
        if (depth == 1)
            isInList = step == Step::array_start;
        if (depth != 2 || !isInList || step == Step::object_start || step == Step::array_start)
            return true;
        if (topKey == key)
            visit(parsed);
        else
            otherLists[topKey].push_back(parsed);
        return false;
    };

    DeviceBuffer buffer(file);
    std::istream stream(&buffer);
    read.frame = Json::parse(stream, follow, false);
    for (auto &[name, list] : otherLists) {
        if (read.frame.is_object())
            read.frame[name] = std::move(list);
    }
    return read;
}

} // namespace countersign::reports
