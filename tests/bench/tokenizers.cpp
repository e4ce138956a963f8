// Verbena's side of tests/oracles/real_tokenizers.py: bench-tokenizers FOLDER TEXTS [EXTENDED]
// Prints the ids of a JSON list of texts, what they decode to, and processor times. With EXTENDED, the tokenizer is
// first extended for the texts and saved there.

#include "base/json.h"
#include "tokenizers/extend_tokenizer.h"

#include <ctime>
#include <iostream>

namespace verbena {
namespace {

double processor_seconds(const auto& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

Json measure_tokenizer(std::span<char*> arguments) {
    const auto texts = read_json(arguments[1]).get<std::vector<std::string>>();
    Json report;
    std::unique_ptr<Tokenizer> tokenizer;
    report["load"] = processor_seconds([&] { tokenizer = load_tokenizer(arguments[0]); });
    if (arguments.size() > 2) {
        const std::vector<std::string> markers{"<subject>", "<extra_id_2>"};
        Extension extension;
        report["extend"] = processor_seconds([&] { extension = extend_tokenizer(*tokenizer, texts, markers); });
        tokenizer = std::move(extension.tokenizer);
        tokenizer->save(arguments[2]);
        for (const NewToken& token : extension.added) {
            report["added"][token.text] = tokenizer->decode(token.like);
        }
    }

    std::vector<Tokens> ids;
    ids.reserve(texts.size());
    report["encode"] = processor_seconds([&] {
        for (const std::string& text : texts) {
            ids.push_back(tokenizer->encode(text));
        }
    });
    for (const Tokens& tokens : ids) {
        report["decoded"].push_back(tokenizer->decode(tokens));
    }
    report["ids"] = ids;
    return report;
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    if (argc < 3) {
        std::cerr << "Usage: bench-tokenizers FOLDER TEXTS [EXTENDED]\n";
        return 2;
    }
    try {
        std::cout << verbena::measure_tokenizer(std::span(argv + 1, argv + argc));
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        return 1;
    }
}
