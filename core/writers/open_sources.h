// The XML files that entries came from, unpacked and read again for an export.
#pragma once

#include "corpus/source_file.h"
#include "writers/outline.h"

#include <set>
#include <span>

namespace verbena {

struct OpenSource {
    std::shared_ptr<const SourceFile> file;
    std::string text;
    /// Points into `text`, so an open source stays where it is.
    XmlElement document;
    /// The entries as the file has them, and the element of each.
    Corpus entries;
    std::vector<const XmlElement*> elements;
};

/// What one file says of an entry.
struct FileVersion {
    const OpenSource* source = nullptr;
    std::size_t position = 0;

    const Entry& entry() const { return source->entries[position]; }
    const XmlElement& element() const { return *source->elements[position]; }
};

/// The one with the most markup. There is at least one.
const FileVersion& fullest_of(std::span<const FileVersion> versions);

/// Opens each file when it is first asked for.
class OpenSources {
public:
    /// One for each of the entry's origins that is still kept.
    std::vector<FileVersion> versions_of(const Entry& entry);

private:
    const OpenSource& open(const std::shared_ptr<const SourceFile>& file);

    std::map<SourceId, OpenSource> sources_;
};

/// The names of elements, as `<template>`, and of attributes in `entry` that Verbena does not read.
std::set<std::string> unknown_markup_in(const XmlElement& entry);

} // namespace verbena
