#pragma once

#include "core/document/parsed_file.h"

namespace schedlab {

/// Replaces `length` bytes at `offset` in the UTF-8 text of one file.
struct Splice {
    std::size_t file = 0;
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string text;

    bool changesNothing() const { return length == 0 && text.empty(); }
    bool operator==(const Splice&) const = default;
};

/// Where a manifest is written. The pointers last until the document changes.
struct ManifestPlace {
    std::size_t file = 0;
    const Piece* piece = nullptr;
    const Manifest* manifest = nullptr;

    /// Bytes of the file, from its first key to the end of its last value.
    std::size_t begin() const { return piece->begin + manifest->span.begin; }
    std::size_t end() const { return piece->begin + manifest->span.end; }
};

/// Runs work that takes long for a large file, and returns when that is done. The work only reads the document, so
/// a window may give it to another thread and go on drawing, as long as nothing changes the document meanwhile.
using Offload = std::function<void(const std::function<void()>& work)>;

/// The user's files, as text and as the list of the manifests in that text. The text is the truth: every change is a
/// Splice, and core/document/edits.h makes the splices for structured edits. For one thread at a time.
class Document {
public:
    /// One empty file with no path.
    Document();
    /// Files with errors open too, so that they can be mended. Nothing if the request was stopped.
    static std::optional<Document> open(LoadRequest request);
    Document(Document&&) = default;
    Document& operator=(Document&&) = default;

    /// At least 1.
    std::size_t fileCount() const { return m_files.size(); }
    const SourceFile& file(std::size_t index) const { return m_files[index].source; }
    std::span<const Piece> piecesOf(std::size_t file) const { return m_files[file].pieces; }
    ParsedFile::Use useOf(std::size_t file) const { return m_files[file].use; }
    /// Returns its index.
    std::size_t addFile(SourceFile source);
    /// Replaces LoadRequest::baseObjects, as when a live cluster has changed.
    void setBaseObjects(std::vector<ObjectPtr> objects);

    const LoadSettings& settings() const { return m_settings; }
    void setSettings(LoadSettings settings);

    /// In file order. An index holds until a splice adds or removes a manifest before it.
    std::size_t manifestCount() const { return m_places.size(); }
    const Manifest& manifest(std::size_t index) const { return *m_places[index].manifest; }
    const ManifestPlace& place(std::size_t index) const { return m_places[index]; }
    /// Also finds an object that has errors.
    std::optional<std::size_t> find(const ObjectRef& object) const;
    /// The first with that role.
    std::optional<std::size_t> find(Manifest::Role role) const;
    /// The last that starts at or before the offset in that file.
    std::optional<std::size_t> manifestAt(std::size_t file, std::size_t offset) const;
    std::string_view textOf(std::size_t index) const;
    /// As written, with aliases expanded and without defaults, for forms to read.
    Value valueOf(std::size_t index) const;
    /// The same with the apiVersion, kind and namespace that it takes from its surroundings, so that it can stand
    /// alone.
    Value typedValueOf(std::size_t index) const;

    /// Changes the text, decodes again only what it touches, and returns the splice that undoes it.
    /// Throws std::out_of_range for a splice outside the text.
    Splice apply(const Splice& splice);

    /// The inputs and all problems, as of now. Immutable, so a worker thread may keep it; objects are shared, not
    /// copied. Where an edit moves thousands of objects to other lines, their own `location` lags: the manifest's
    /// never does.
    std::shared_ptr<const LoadResult> snapshot() const;

    bool isModified(std::size_t file) const;
    /// Tells the file as it was last read or saved from other versions of it, in this process or another.
    std::string savedVersion(std::size_t file) const;
    /// The kinds of its manifests at that time.
    const std::vector<Symbol>& savedKinds(std::size_t file) const { return m_saved[file].kinds; }
    /// Someone else has changed or removed the file since it was read or saved.
    bool changedOnDisk(std::size_t file) const;
    /// These write atomically, in the file's own encoding, and return what went wrong, if anything did.
    std::optional<std::string> save(std::size_t file, const Offload& offload = {});
    std::optional<std::string> saveAs(std::size_t file, const std::filesystem::path& path, const Offload& offload = {});

private:
    /// A file as it was last read or saved.
    struct SavedState {
        /// Not kept for a large file, which counts as modified after any splice.
        std::optional<std::string> text;
        bool spliced = false;
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;
        std::vector<Symbol> kinds;

        static SavedState of(const ParsedFile& file);
    };

    void reindex();

    std::vector<ParsedFile> m_files;
    std::vector<SavedState> m_saved;
    std::vector<ObjectPtr> m_baseObjects;
    LoadSettings m_settings;
    Diagnostics m_unreadFiles;
    std::vector<ManifestPlace> m_places;
    mutable std::shared_ptr<const LoadResult> m_snapshot;
};

} // namespace schedlab
