#include "core/base/System.h"

#include "core/base/Text.h"

#include <array>
#include <clocale>
#include <csignal>

#include <pwd.h>
#include <unistd.h>

namespace countersign::system {

QString accountName()
{
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 16384> buffer{};
    getpwuid_r(geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? QString::fromLocal8Bit(found->pw_name) : u"uid %1"_s.arg(geteuid());
}

bool isTerminal(std::FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

void reportQuotasAsErrors()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

PlainLocale::PlainLocale() : m_previous(uselocale(newlocale(LC_ALL_MASK, "C", nullptr))) {}

PlainLocale::~PlainLocale()
{
    freelocale(uselocale(static_cast<locale_t>(m_previous)));
}

} // namespace countersign::system
