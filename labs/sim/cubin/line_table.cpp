#include "labs/sim/cubin/line_table.h"

#include "base/as_text.h"

#include <elf.h>

#include <algorithm>
#include <map>
#include <string>

namespace ridgepoint::sim::cubin {
namespace {

class ElfFile {
public:
    explicit ElfFile(Bytes bytes) : m_bytes(bytes), m_header(ByteReader(bytes).read<Elf64_Ehdr>()) {}

    [[nodiscard]] Bytes section(std::string_view name) const {
        const std::string_view names = asText(contents(m_header.e_shstrndx));
        for (std::size_t index = 0; index < m_header.e_shnum; ++index) {
            const std::string_view rest = names.substr(std::min<std::size_t>(header(index).sh_name, names.size()));
            if (rest.substr(0, rest.find('\0')) == name) return contents(index);
        }
        return {};
    }

    // The code that each relocated address of a section points at, by the address's offset in the section.
    [[nodiscard]] std::map<std::size_t, Bytes> relocations(const std::string& name) const {
        std::map<std::size_t, Bytes> targets;
        for (const bool hasAddends : {false, true}) {
            const Bytes table = section((hasAddends ? ".rela" : ".rel") + name);
            for (ByteReader reader(table); reader.position() < table.size();) {
                const auto entry = reader.read<Elf64_Rel>();
                const std::uint64_t addend = hasAddends ? reader.read<std::uint64_t>() : 0;
                const auto symbol =
                    ByteReader(section(".symtab"), ELF64_R_SYM(entry.r_info) * sizeof(Elf64_Sym)).read<Elf64_Sym>();
                const Bytes code = contents(symbol.st_shndx);
                targets[entry.r_offset] = code.subspan(ByteReader(code, symbol.st_value + addend).position());
            }
        }
        return targets;
    }

private:
    [[nodiscard]] Elf64_Shdr header(std::size_t index) const {
        return ByteReader(m_bytes, m_header.e_shoff + index * sizeof(Elf64_Shdr)).read<Elf64_Shdr>();
    }
    [[nodiscard]] Bytes contents(std::size_t index) const {
        return ByteReader(m_bytes, header(index).sh_offset).take(header(index).sh_size);
    }

    Bytes m_bytes;
    Elf64_Ehdr m_header;
};

// Runs the line number program of DWARF 2 (section 6.2 of that standard), as far as ptxas uses it.
class LineProgram {
public:
    LineProgram(Bytes program, std::map<std::size_t, Bytes> functions)
        : m_reader(program), m_functions(std::move(functions)) {
        while (m_reader.position() < program.size()) runUnit();
    }

    std::vector<CodeOfLine> runs;

private:
    enum Opcode : std::uint8_t { Extended, Copy, AdvanceAddress, AdvanceLine, SetFile };
    enum ExtendedOpcode : std::uint8_t { EndSequence = 1, SetAddress };

    void runUnit() {
        const std::size_t length = m_reader.read<std::uint32_t>();
        const std::size_t end = m_reader.position() + length;
        if (m_reader.read<std::uint16_t>() != 2) throw Unreadable{};
        ByteReader header(m_reader.take(m_reader.read<std::uint32_t>()));
        const auto step = header.read<std::uint8_t>();
        header.take(1);
        const auto lineBase = header.read<std::int8_t>();
        const auto lineRange = header.read<std::uint8_t>();
        const auto firstSpecial = header.read<std::uint8_t>();
        if (lineRange == 0) throw Unreadable{};
        while (m_reader.position() < end) {
            const auto opcode = m_reader.read<std::uint8_t>();
            if (opcode < firstSpecial) {
                runStandard(opcode, step);
                continue;
            }
            m_address += std::size_t{step} * ((opcode - firstSpecial) / lineRange);
            m_line += lineBase + (opcode - firstSpecial) % lineRange;
            addRow();
        }
    }

    void runStandard(std::uint8_t opcode, std::size_t step) {
        switch (opcode) {
        case Extended: return runExtended();
        case Copy: return addRow();
        case AdvanceAddress: m_address += step * m_reader.readVariable(); return;
        case AdvanceLine: m_line += m_reader.readVariable(true); return;
        case SetFile: m_reader.readVariable(); return;
        default: throw Unreadable{};
        }
    }

    void runExtended() {
        const std::uint64_t length = m_reader.readVariable();
        const auto opcode = m_reader.read<std::uint8_t>();
        const auto function = m_functions.find(m_reader.position());
        ByteReader operand(m_reader.take(length - 1));
        if (opcode == EndSequence) {
            addRow();
            m_line = 1;
        } else if (opcode == SetAddress) {
            if (function == m_functions.end()) throw Unreadable{};
            m_code = function->second;
            m_rowAddress = m_address = operand.read<std::uint64_t>();
        }
    }

    // A row holds until the next one's address.
    void addRow() {
        const Bytes code = ByteReader(m_code, m_rowAddress).take(m_address - m_rowAddress);
        if (!code.empty()) runs.push_back({m_rowLine, code});
        m_rowAddress = m_address;
        m_rowLine = m_line;
    }

    ByteReader m_reader;
    std::map<std::size_t, Bytes> m_functions;
    Bytes m_code;
    std::size_t m_address = 0;
    std::size_t m_line = 1;
    std::size_t m_rowAddress = 0;
    std::size_t m_rowLine = 0;
};

}  // namespace

LineTable readLineTable(Bytes cubin) {
    try {
        const ElfFile file(cubin);
        const std::string name = ".nv_debug_line_sass";
        LineTable table{.ptxLines = {}, .runs = LineProgram(file.section(name), file.relocations(name)).runs};
        for (std::string_view text = asText(file.section(".nv_debug_ptx_txt")); !text.empty();) {
            table.ptxLines.push_back(text.substr(0, text.find('\0')));
            text.remove_prefix(std::min(table.ptxLines.back().size() + 1, text.size()));
        }
        return table;
    } catch (const Unreadable&) {
        return {};
    }
}

}  // namespace ridgepoint::sim::cubin
