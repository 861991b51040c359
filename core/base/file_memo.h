#pragma once

#include <QByteArrayList>
#include <QString>

#include <algorithm>
#include <functional>
#include <future>
#include <list>
#include <memory>
#include <mutex>

namespace wolf {

/// Remembers the last results of a pure function of some files, so that all who need one share the work on it.
/// A result is found by the files' content, so none is ever stale. Threads that ask for the same one wait for the
/// first.
template <class Value>
class FileMemo {
public:
    using Result = std::shared_ptr<const Value>;

    explicit FileMemo(std::size_t mostEntries) : m_mostEntries(mostEntries) {}
    /// `bytesOf` weighs a result; without it only the files count.
    explicit FileMemo(std::function<std::size_t(const Value&)> bytesOf = {}) : m_bytesOf(std::move(bytesOf)) {}

    /// `question` must hold everything besides the files that `compute` depends on. If `compute` throws, every caller
    /// gets the exception.
    Result get(const QString& question, const QByteArrayList& files, const std::function<Value()>& compute) {
        std::unique_lock lock(m_mutex);
        const auto known = std::ranges::find_if(m_entries, [&](const std::shared_ptr<Entry>& entry) {
            return entry->question == question && std::ranges::equal(entry->files, files, isSameContent);
        });
        if (known != m_entries.end()) {
            m_entries.splice(m_entries.begin(), m_entries, known);
            const std::shared_future<Result> result = (*known)->result;
            lock.unlock();
            return result.get();
        }
        std::packaged_task<Result()> task([&compute] { return std::make_shared<const Value>(compute()); });
        const std::shared_future<Result> result = task.get_future().share();
        const auto entry = m_entries.emplace_front(std::make_shared<Entry>(Entry{question, files, result}));
        for (const QByteArray& file : files)
            entry->bytes += static_cast<std::size_t>(file.size());
        forgetOldest();
        lock.unlock();
        task();
        Result value = result.get();
        lock.lock();
        entry->bytes += m_bytesOf ? m_bytesOf(*value) : 0;
        return value;
    }

private:
    static constexpr std::size_t mostBytes = 64 << 20; ///< besides the newest entry

    struct Entry {
        QString question;
        QByteArrayList files;
        std::shared_future<Result> result;
        std::size_t bytes = 0;
    };

    static bool isSameContent(const QByteArray& one, const QByteArray& other) {
        return one.isSharedWith(other) || one == other;
    }

    void forgetOldest() {
        std::size_t bytes = 0;
        std::size_t kept = 1;
        auto entry = std::next(m_entries.begin());
        for (; entry != m_entries.end() && bytes < mostBytes && kept < m_mostEntries; ++entry, ++kept)
            bytes += (*entry)->bytes;
        m_entries.erase(entry, m_entries.end());
    }

    std::size_t m_mostEntries = 64;
    std::function<std::size_t(const Value&)> m_bytesOf;
    std::mutex m_mutex;
    std::list<std::shared_ptr<Entry>> m_entries; ///< the last used first
};

} // namespace wolf
