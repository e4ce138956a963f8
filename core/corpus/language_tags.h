// The language tags of one file.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace verbena {

/// Makes the tags in a file canonical, each only once, because that is slow.
class LanguageTags {
public:
    /// A blank tag is English.
    const std::string& canonical(std::string_view tag);

private:
    std::map<std::string, std::string, std::less<>> known_;
};

} // namespace verbena
