#pragma once

#include "core/model/manifest.h"

#include <QByteArray>

#include <map>

class QJsonObject;

namespace wolf::pages {

/// Text made safe for an element's content and for an attribute in quotes.
QString escaped(const QString& text);

/// `<name attributes>content</name>`. Both are markup, escaped already.
QString element(const QString& name, const QString& attributes, const QString& content);

/// A whole page. The `{{key}}`s of resources/pages/NAME.html become the markup given for them, and NAME.css and
/// NAME.js are put inside it.
QByteArray page(const QString& name, const QString& heading, const std::vector<Manifest>& manifests,
                const std::map<QString, QString>& markup);

/// With `<` escaped, so that it can be put inside a page.
QByteArray jsonText(const QJsonObject& object);

} // namespace wolf::pages
