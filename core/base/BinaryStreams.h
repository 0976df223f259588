#pragma once

#include <cstdio>
#include <initializer_list>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace countersign::system {

/// Makes the standard streams carry bytes as they are. Windows would change line ends, and end the input at
/// a Ctrl+Z. It is inline because countersign-reader links nothing of core.
inline void useBinaryStreams()
{
#ifdef _WIN32
    for (std::FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
#endif
}

} // namespace countersign::system
