#include "fake_hub.h"

#include "base/hash.h"
#include "base/json.h"

namespace verbena {

FakeHub::FakeHub()
    : files{{"config.json", R"({"model_type": "t5"})"},
            {"tokenizer.json", "{}"},
            {"tokenizer_config.json", ""},
            {"README.md", ""},
            {"tf_model.h5", "not needed"},
            {"flax_model.msgpack", "not needed"},
            {"pytorch_model.bin", "not needed"}},
      storage([this](const httplib::Request& request, httplib::Response& response) {
          if (storage_override) {
              storage_override(request, response);
          } else {
              response.set_content(files.at(request.path.substr(1)), "application/octet-stream");
          }
      }),
      hub([this](const httplib::Request& request, httplib::Response& response) {
          if (hub_override) {
              hub_override(request, response);
          } else {
              answer_as_hub(request, response);
          }
      }) {
    for (int number = 0; number < 50'000; ++number) {
        files["model.safetensors"] += std::to_string(number);
    }
}

void FakeHub::answer_as_hub(const httplib::Request& request, httplib::Response& response) const {
    const std::string name = fs::path(request.path).filename();
    if (request.path == "/api/models/acme/t5/revision/main") {
        response.set_content(Json{{"sha", commit}}.dump(), "application/json");
    } else if (request.path == "/api/models/acme/t5/tree/" + commit) {
        response.set_content(listing(), "application/json");
    } else if (request.path != "/acme/t5/resolve/" + commit + "/" + name) {
        response.status = 401;
    } else if (name.ends_with(".safetensors")) {
        response.set_redirect(storage.url() + "/" + name);
    } else {
        response.set_content(files.at(name), "text/plain");
    }
}

std::string FakeHub::listing() const {
    Json entries = Json::array({{{"type", "directory"}, {"path", "onnx"}}});
    for (const auto& [name, content] : files) {
        const std::string git_header = "blob " + std::to_string(content.size()) + '\0';
        Json entry{{"type", "file"},
                   {"path", name},
                   {"size", content.size()},
                   {"oid", hex_digest(HashKind::sha1, {git_header, content})}};
        if (name.ends_with(".safetensors")) {
            entry["lfs"] = {{"oid", listed_checksum.value_or(hex_digest(HashKind::sha256, {content}))},
                            {"size", listed_size.value_or(content.size())}};
        }
        entries.push_back(entry);
    }
    return entries.dump();
}

} // namespace verbena
