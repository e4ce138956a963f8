#include "support/serving/fake_index.h"

#include "base/hash.h"

#include <zip.h>

#include <array>

namespace verbena {
namespace {

constexpr const char* wheel_file = "my_torch-1.0-py3-none-any.whl";

/// Each member holds its own name.
std::string make_wheel(const fs::path& file) {
    constexpr std::array<std::string_view, 5> members{"torch/__init__.py", "torch/lib/libtorch_cpu.so",
                                                      "torch/lib/libtorch_cuda.so", "../../lib/libclimber.so.1",
                                                      "my_torch-1.0.dist-info/licenses/LICENSE"};
    zip_t* archive = zip_open(file.c_str(), ZIP_CREATE, nullptr);
    for (const std::string_view member : members) {
        zip_file_add(archive, std::string(member).c_str(), zip_source_buffer(archive, member.data(), member.size(), 0),
                     0);
    }
    zip_close(archive);
    return read_file(file);
}

} // namespace

FakeIndex::FakeIndex()
    : content(make_wheel(home / wheel_file)),
      wheel{.file = wheel_file,
            .bytes = content.size(),
            .sha256 = hex_digest(HashKind::sha256, {content}),
            .libraries = {"libtorch_cpu.so"}},
      index([this](const httplib::Request& request, httplib::Response& response) {
          if (request.path == "/simple/my-torch/") {
              // As mirrors do, it links by relative paths, and to other versions too.
              response.set_content("<a href='/files/my_torch-0.9-py3-none-any.whl'>old</a><a href=\"../../files/" +
                                       wheel.file + "#sha256=0\">new</a>",
                                   "text/html");
          } else if (request.path != "/files/" + wheel.file) {
              response.status = 404;
          } else if (file_override) {
              file_override(request, response);
          } else {
              response.set_content(content, "application/octet-stream");
          }
      }) {}

} // namespace verbena
