// Snowball's stems.
#pragma once

#include <memory>
#include <string>
#include <string_view>

struct sb_stemmer;

namespace verbena {

/// For one thread at a time.
class Stemmer {
public:
    /// `language` is `english` or `russian`.
    explicit Stemmer(const std::string& language);

    std::string stem_of(std::string_view word);

private:
    std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> snowball_;
};

} // namespace verbena
