#include "exporters/pages/html.h"

#include "core/base/files.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace wolf::pages {
namespace {

QString resource(const QString& name) {
    return QString::fromUtf8(readFile(":/pages/" + name));
}

/// Fills in the template in one pass, so that braces in users' text are never taken for a key.
QString filled(const QString& pattern, const std::map<QString, QString>& markup) {
    QString text;
    qsizetype done = 0;
    for (qsizetype open = pattern.indexOf("{{"); open >= 0; open = pattern.indexOf("{{", done)) {
        const qsizetype close = pattern.indexOf("}}", open);
        text += pattern.mid(done, open - done) + markup.at(pattern.mid(open + 2, close - open - 2));
        done = close + 2;
    }
    return text + pattern.mid(done);
}

} // namespace

QString escaped(const QString& text) {
    return text.toHtmlEscaped().replace('\'', "&#39;").replace(QChar(0), QChar::ReplacementCharacter);
}

QString element(const QString& name, const QString& attributes, const QString& content) {
    return '<' + name + (attributes.isEmpty() ? "" : " ") + attributes + '>' + content + "</" + name + '>';
}

QByteArray page(const QString& name, const QString& heading, const std::vector<Manifest>& manifests,
                const std::map<QString, QString>& markup) {
    QStringList titles;
    for (const Manifest& manifest : manifests)
        titles << manifest.title;
    return filled(resource("page.html"), {{"heading", escaped(heading)},
                                          {"subject", escaped(titles.join(" · "))},
                                          {"style", resource("page.css") + resource(name + ".css")},
                                          {"body", filled(resource(name + ".html"), markup)},
                                          {"script", resource(name + ".js")}})
        .toUtf8();
}

QByteArray jsonText(const QJsonObject& object) {
    return QJsonDocument(object).toJson().replace('<', "\\u003c").trimmed();
}

} // namespace wolf::pages
