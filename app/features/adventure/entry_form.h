#pragma once

#include "core/adventure/index_json_edits.h"

#include <QWidget>

#include <functional>
#include <map>

class QFormLayout;

namespace wolf {

struct JsonNode;
struct ManifestEntry;

/// The keys of one index.json entry. Text is reported on Enter, and when its field loses the focus.
class EntryForm : public QWidget {
public:
    using Edited = std::function<void(const QString& key, const FieldValue& value)>;

    explicit EntryForm(Edited edited);

    /// With `keepTyping`, text that has not been reported yet stays.
    void display(const ManifestEntry& entry, const JsonNode& node, bool keepTyping);
    /// Forgets text that has not been reported.
    void dropTyping();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Content { Required, Text, Number };

    void addField(const QString& key, const QString& label, QWidget* field);
    void addLine(const QString& key, const QString& label, Content content);
    void addParagraph(const QString& key, const QString& label);
    void addChoice(const QString& key, const QString& label, const std::vector<QString>& names);
    void addFlag(const QString& key, const QString& label, std::optional<bool> byDefault);

    Edited m_edited;
    QFormLayout* m_form;
    std::map<QString, QWidget*> m_fields;
};

} // namespace wolf
