#include "actions/installing/wheel_source.h"

#include "base/hash.h"
#include "base/mapped_file.h"
#include "text/unicode.h"

#include <fmt/format.h>

namespace verbena {
namespace {

constexpr std::chrono::seconds index_patience(120);
constexpr std::size_t largest_index_page = 50'000'000;

/// A mirror's address may hold a password, which no message should.
std::string without_login(std::string url) {
    const std::size_t start = url.find("//") + 2;
    if (const std::size_t at = url.rfind('@', url.find('/', start)); at != std::string::npos && at >= start) {
        url.erase(start, at + 1 - start);
    }
    return url;
}

/// A page of the "simple repository API" is a list of links, each of which ends in a file's name.
std::optional<std::string> link_to(std::string_view file, std::string_view page) {
    constexpr std::string_view attribute = "href=";
    for (std::size_t at = page.find(attribute); at != std::string_view::npos; at = page.find(attribute)) {
        page.remove_prefix(std::min(page.size(), at + attribute.size() + 1));
        const std::string_view link = page.substr(0, page.find_first_of("\"'#"));
        if (link.substr(0, link.find('?')).ends_with(file)) {
            return replace_all(link, "&amp;", "&");
        }
        page.remove_prefix(link.size());
    }
    return std::nullopt;
}

std::string address_of(const Wheel& wheel, const std::string& index, const Monitor& monitor) {
    std::string page;
    const auto collect = [&](std::string_view bytes, std::uint64_t /*offset*/) {
        if (page.append(bytes).size() > largest_index_page) {
            throw Error(phrase("%1 is not a package index; check its address."), without_login(index));
        }
    };
    const std::string url = fmt::format("{}/{}/", index.substr(0, index.find_last_not_of('/') + 1), wheel.project());
    const HttpOutcome outcome = http_get({.url = url, .patience = index_patience}, collect, monitor);
    if (!outcome.network_failure.empty()) {
        throw Error(phrase("Cannot reach %1 (%2); check the network, or name a mirror (--from)."), without_login(index),
                    outcome.network_failure);
    }
    if (outcome.is_refused()) {
        throw Error(phrase("%1 answered with HTTP status %2; check the address, or name another mirror (--from)."),
                    without_login(url), outcome.status);
    }
    const std::optional<std::string> link = link_to(wheel.file, page);
    if (!link) {
        throw Error(phrase("%1 does not offer %2; name another mirror (--from)."), without_login(index), wheel.file);
    }
    return resolve_link(outcome.url, *link);
}

std::string ask_index(const std::string& index, const Wheel& wheel, std::uint64_t offset, const HttpReceiver& receive,
                      const Monitor& monitor) {
    const HttpOutcome outcome = http_get(
        {.url = address_of(wheel, index, monitor), .offset = offset, .patience = index_patience}, receive, monitor);
    // The index's file ends before the pinned one does, so asking again would not help.
    constexpr long range_past_end = 416;
    if (outcome.status == range_past_end) {
        return {};
    }
    return outcome.is_refused() ? fmt::format("HTTP {}", outcome.status) : outcome.network_failure;
}

void read_from_folder(const fs::path& folder, const Wheel& wheel, const HttpReceiver& receive) {
    if (std::error_code missing; !fs::is_regular_file(folder / wheel.file, missing)) {
        throw Error(phrase("There is no %1 in %2; put it there, or give the address of a package index."), wheel.file,
                    folder);
    }
    receive(map_file(folder / wheel.file).bytes, 0);
}

} // namespace

RemoteFile wheel_from(const std::string& source, const Wheel& wheel, const Monitor& monitor) {
    const auto ask = [&](std::uint64_t offset, const HttpReceiver& receive) {
        if (source.find("://") != std::string::npos) {
            return ask_index(source, wheel, offset, receive, monitor);
        }
        read_from_folder(source, wheel, receive);
        return std::string();
    };
    const auto is_genuine = [&wheel](std::string_view content) {
        return hex_digest(HashKind::sha256, {content}) == wheel.sha256;
    };
    return {.name = wheel.file, .size = wheel.bytes, .ask = ask, .is_genuine = is_genuine};
}

} // namespace verbena
