#include "labs/compile/listing.h"

#include "base/child_process.h"
#include "base/error.h"
#include "base/text.h"
#include "labs/compile/split_ptx.h"
#include "labs/compile/toolkit.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

namespace ridgepoint::labs {
namespace {

constexpr auto absent = std::string_view::npos;

int numberAfter(std::string_view text, std::string_view label) {
    const std::size_t at = text.find(label);
    if (at == absent) return 0;
    const std::string_view rest = text.substr(at + label.size());
    return parseNumber<int>(rest.substr(0, rest.find_first_not_of("0123456789"))).value_or(0);
}

std::string spaced(const std::string& line) { return std::string(trimmed(replaced(line, "\t", " "))); }

int userFileNumber(const std::vector<std::string>& lines, const std::string& sourceName) {
    for (const std::string& line : lines)
        if (const std::string text = spaced(line); text.starts_with(".file ") && text.find(sourceName + "\"") != absent)
            return numberAfter(text, ".file ");
    return 0;
}

// A header's line counts for the user's line that it was inlined at.
int lineAfterLocation(const std::string& location, int userFile, int before) {
    for (const char* label : {".loc", "inlined_at"})
        if (const std::string start = fmt::format("{} {} ", label, userFile); location.find(start) != absent)
            return numberAfter(location, start);
    return before;
}

// nvdisasm reads only files; this one has no name, so nothing is left to clean up.
class AnonymousFile {
public:
    explicit AnonymousFile(const Bytes& bytes) : m_descriptor(memfd_create("cubin", MFD_CLOEXEC)) {
        if (write(m_descriptor, bytes.data(), bytes.size()) == std::ssize(bytes)) return;
        close(m_descriptor);
        throw missing("Cannot hand the kernel to nvdisasm: this machine is out of memory or of files.");
    }
    ~AnonymousFile() { close(m_descriptor); }
    AnonymousFile(const AnonymousFile&) = delete;
    AnonymousFile& operator=(const AnonymousFile&) = delete;

    [[nodiscard]] std::string path() const { return fmt::format("/proc/{}/fd/{}", getpid(), m_descriptor); }

private:
    int m_descriptor;
};

std::string disassembled(const Bytes& cubin, const std::stop_token& stop) {
    const auto disassembler = findToolkit().disassembler;
    if (!disassembler)
        throw missing("SASS needs NVIDIA's nvdisasm, and none was found. Fetch it with \"ridgepoint install-cuda\", or "
                      "put the one from a CUDA toolkit on PATH.");
    const AnonymousFile file(cubin);
    ChildResult result = runChild(
        {.program = *disassembler, .arguments = {"--print-code", "--print-line-info-inline", file.path()}}, stop);
    if (!result.succeeded()) throw missing("nvdisasm {}: {}", result.endText(), trimmed(result.errors));
    return std::move(result.output);
}

}  // namespace

std::vector<ListingLine> ptxListing(const CompiledProgram& program) {
    const SplitPtx parts = splitPtx(program.ptx);
    const std::vector<std::string> lines = split(parts.header + parts.device, '\n');
    const int userFile = userFileNumber(lines, program.sourceName);
    std::vector<ListingLine> listing;
    int sourceLine = 0;
    for (const std::string& line : lines) {
        const std::string text = spaced(line.substr(0, line.find("//")));
        if (text.starts_with(".file ") || text.starts_with(".section")) break;
        if (text.find(".entry ") != absent || text.find(".func ") != absent) sourceLine = 0;
        const bool isFlush = text.ends_with(':') || (!line.starts_with('\t') && (sourceLine == 0 || text == "}"));
        if (text.starts_with(".loc "))
            sourceLine = lineAfterLocation(text, userFile, sourceLine);
        else if (!text.empty())
            listing.push_back(isFlush ? ListingLine{text} : ListingLine{"    " + text, sourceLine});
    }
    return listing;
}

std::vector<ListingLine> sassListing(const CompiledProgram& program, const std::stop_token& stop) {
    std::vector<ListingLine> listing;
    int sourceLine = 0;
    bool located = false;  // the comments before an instruction go from the innermost function outwards
    bool inHostCode = false;
    for (const std::string& line : split(disassembled(program.cubin, stop), '\n')) {
        const std::string text = spaced(line);
        if (text.starts_with(".text.")) {
            inHostCode = text.find(hostCodeMark) != absent;
            sourceLine = 0;
            if (!inHostCode) listing.push_back({text.substr(std::string_view(".text.").size())});
        } else if (text.starts_with("//## File") && !located) {
            sourceLine = numberAfter(text, program.sourceName + "\", line ");
            located = sourceLine > 0;
        } else if (text.starts_with("/*")) {
            if (!inHostCode) listing.push_back({"    " + spaced(text.substr(text.find("*/") + 2)), sourceLine});
            located = false;
        } else if (text.starts_with(".L_") && !inHostCode) {
            listing.push_back({text});
        }
    }
    return listing;
}

}  // namespace ridgepoint::labs
