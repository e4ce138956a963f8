// Which scripts texts are written in. Outputs in another script than the references' match almost nothing.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

namespace verbena {

/// Counts the letters of texts by their script.
class ScriptTally {
public:
    void add(std::span<const std::string> texts);

    /// The English name of the script that has the most letters, such as `Cyrillic`. Empty if there are no letters.
    std::string main_script() const;

    /// From 0 to 1.
    double share_of(std::string_view script) const;

private:
    /// By ICU's script code.
    std::map<int, std::size_t> letters_;
};

} // namespace verbena
