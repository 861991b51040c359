#include "core/adventure/index_json.h"
#include "core/adventure/index_json_edits.h"
#include "tests/fuzz/fuzz.h"

namespace wolf::fuzz {
namespace {

Manifest readAgain(const QByteArray& bytes, const Manifest& before) {
    Diagnostics problems;
    const std::optional<Manifest> after = readIndexJson("index.json", bytes, problems);
    require(after && after->entries.size() == before.entries.size(), "an edit keeps every entry");
    return after.value_or(before);
}

void check(const QByteArray& bytes) {
    Diagnostics problems;
    const std::optional<Manifest> manifest = readIndexJson("index.json", bytes, problems);
    require(manifest || hasErrors(problems), "a refusal says why");
    if (!manifest || manifest->entries.empty())
        return;
    const std::vector<ManifestEntry>& entries = manifest->entries;
    const std::size_t chosen = static_cast<std::size_t>(bytes.size()) % entries.size();
    const auto requireOnly = [&](const QByteArray& edited, const Declaration& wanted) {
        const Manifest after = readAgain(edited, *manifest);
        for (std::size_t at = 0; at < entries.size(); ++at) {
            const ManifestEntry& entry = after.entries[at];
            require(entry.name == entries[at].name && entry.declared == (at == chosen ? wanted : entries[at].declared),
                    "an edit changes its own key, and nothing else");
        }
    };
    Declaration wanted = entries[chosen].declared;
    wanted.description = QStringLiteral("a \"b\" \\ \u00E9");
    requireOnly(withEntryField(bytes, chosen, "description", wanted.description), wanted);
    wanted.description.clear();
    requireOnly(withEntryField(bytes, chosen, "description", {}), wanted);
    wanted = entries[chosen].declared;
    wanted.task = !wanted.task;
    requireOnly(withEntryTask(bytes, chosen, wanted.task), wanted);
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
