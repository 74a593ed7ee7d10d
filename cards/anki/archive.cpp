#include "cards/anki/archive.h"

#include "base/error.h"
#include "cards/limits.h"

#include <protozero/pbf_reader.hpp>
#include <zip.h>
#include <zstd.h>

#include <array>
#include <memory>
#include <vector>

namespace ridgepoint::cards {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

constexpr std::array<const char*, 3> collectionNames{"collection.anki2", "collection.anki21", "collection.anki21b"};
constexpr std::uint64_t compressedVersion = 3;
constexpr std::size_t chunkBytes = 128 << 10;

void checkSize(std::size_t bytes) {
    if (bytes > limit::collectionBytes)
        throw badInput("It unpacks to more than {} MiB. Export one deck at a time.", limit::collectionBytes >> 20);
}

bool holds(zip_t* archive, const char* name) { return zip_name_locate(archive, name, 0) >= 0; }

// The size that the archive states gives a quick refusal, but it may lie.
std::string member(zip_t* archive, const char* name) {
    zip_stat_t stated;
    if (zip_stat(archive, name, 0, &stated) != 0) throw damagedPackage(fmt::format("it has no {}", name));
    checkSize(stated.size);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(archive, name, 0), zip_fclose);
    if (!file) throw damagedPackage(zip_strerror(archive));
    std::string bytes;
    std::vector<char> chunk(chunkBytes);
    while (const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size())) {
        if (count < 0) throw damagedPackage(zip_file_strerror(file.get()));
        if (bytes.size() + count > stated.size) throw damagedPackage("a part is larger than it says");
        bytes.append(chunk.data(), count);
    }
    return bytes;
}

std::string decompressed(const std::string& frames) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_inBuffer input{frames.data(), frames.size(), 0};
    std::string bytes;
    std::vector<char> chunk(chunkBytes);
    for (std::size_t awaited = 1; awaited != 0 || input.pos < input.size;) {
        ZSTD_outBuffer output{chunk.data(), chunk.size(), 0};
        awaited = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_isError(awaited) != 0) throw damagedPackage(ZSTD_getErrorName(awaited));
        if (awaited != 0 && input.pos == input.size && output.pos == 0) throw damagedPackage("it is cut short");
        checkSize(bytes.size() + output.pos);
        bytes.append(chunk.data(), output.pos);
    }
    return bytes;
}

std::uint64_t versionOf(zip_t* archive) {
    if (!holds(archive, "meta")) {
        for (std::size_t version = collectionNames.size(); version > 0; --version)
            if (holds(archive, collectionNames.at(version - 1))) return version;
        if (holds(archive, "[Content_Types].xml") || holds(archive, "mimetype"))
            throw badInput("It is a workbook or a document. Save the sheet as CSV, and import that.");
        throw badInput("It is a zip file with no Anki collection in it. Unpack it, and import what it holds.");
    }
    const std::string meta = member(archive, "meta");
    try {
        protozero::pbf_reader reader(meta);
        return reader.next(1, protozero::pbf_wire_type::varint) ? reader.get_uint64() : 0;
    } catch (const protozero::exception&) {
        throw damagedPackage("its version cannot be read");
    }
}

}  // namespace

Error damagedPackage(std::string_view cause) {
    return badInput("The package is damaged ({}). Export it again.", cause);
}

Unpacked unpack(const std::filesystem::path& package) {
    if (std::error_code absent; !is_regular_file(package, absent))
        throw badInput("{}.", absent ? absent.message() : "It is not a regular file");
    const Archive archive(zip_open(package.c_str(), ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) throw badInput("It is not a zip file, as a package is, or it is cut short. Export it again.");
    const std::uint64_t version = versionOf(archive.get());
    if (version < 1 || version > collectionNames.size())
        throw badInput("The package has version {}; 1 to 3 can be read. Export it again with \"Support older Anki "
                       "versions\".",
                       version);
    // Later versions also hold a collection.anki2, whose one note asks for an update.
    std::string bytes = member(archive.get(), collectionNames.at(version - 1));
    return {static_cast<int>(version), version == compressedVersion ? decompressed(bytes) : std::move(bytes)};
}

std::string pack(const std::string& collection) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    Archive archive(zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    const auto require = [](bool succeeded) {
        if (!succeeded) throw missing("Not saved: there is too little memory to make the package.");
    };
    require(archive != nullptr);
    zip_source_keep(buffer.get());
    const auto add = [&](const char* name, std::string_view bytes) {
        zip_source_t* source = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), name, source, 0);
        require(index >= 0 && zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, 3) == 0);
    };
    add(collectionNames.front(), collection);
    add("media", "{}");
    require(zip_close(archive.release()) == 0);

    zip_stat_t made;
    require(zip_source_stat(buffer.get(), &made) == 0 && zip_source_open(buffer.get()) == 0);
    std::string bytes(made.size, '\0');
    require(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

}  // namespace ridgepoint::cards
