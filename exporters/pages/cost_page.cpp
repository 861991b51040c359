#include "exporters/pages/cost_page.h"

#include "core/base/text.h"
#include "exporters/pages/html.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

#include <cmath>

namespace wolf::pages {
namespace {

QString rateInputs(const Rates& rates) {
    QString inputs;
    for (const RateField& field : rateFields()) {
        inputs +=
            QString(R"(<label>%1 <input id="%2" type="number" min="0" step="any" required value="%3"></label>)")
                .arg(field.label, field.key, QString::number(rates.*field.value, 'f', QLocale::FloatingPointShortest)) +
            '\n';
    }
    return inputs;
}

QString workRow(const QString& name, const Workload& work, const Rates& rates) {
    QString cells = element("th", "scope=\"row\"", escaped(name));
    for (const qint64 count : {work.backgrounds, work.props, work.frames})
        cells += element("td", "class=\"count\"", QString::number(count));
    return element("tr", "class=\"work\"",
                   cells + element("td", "class=\"hours\"", amountText(productionHours(work, rates)))) +
           '\n';
}

QString groupRows(const Estimate& estimate, bool withTitles) {
    QString rows;
    QString title;
    for (const auto& [manifest, group, work] : estimate.groups) {
        if (work.backgrounds + work.props + work.frames == 0)
            continue;
        if (withTitles && std::exchange(title, manifest) != manifest)
            rows += element("tr", "class=\"title\"", element("th", "colspan=\"5\"", escaped(manifest)));
        rows += workRow(group, work, estimate.rates);
    }
    return rows;
}

QString sumRows(const Estimate& estimate) {
    const auto row = [&](const QString& key, const QString& label, double hours) {
        return element("tr", "data-sum=\"" + key + '"',
                       element("th", "scope=\"row\"", label) + element("td", {}, amountText(hours)) +
                           element("td", {}, amountText(hours * estimate.rates.hourlyRate))) +
               '\n';
    };
    return row("style", "Style design", estimate.rates.styleHours) +
           row("production", "Production", estimate.production) + row("revisions", "Revisions", estimate.revisions) +
           row("subtotal", "Subtotal", estimate.subtotal) + row("overhead", "Overhead", estimate.overhead) +
           row("total", "Total", estimate.hours);
}

QString countingRule(const std::vector<Manifest>& manifests, const Workload& work) {
    QStringList screens;
    for (const Manifest& manifest : manifests)
        screens << sizeText(manifest.screen);
    screens.removeDuplicates();
    return QString("A still picture of %1 is a background, any other a prop. The frames are those of %2.%3")
        .arg(screens.join(" or "), counted(work.animations, "animation"),
             work.sounds > 0 ? " Not priced: " + counted(work.sounds, "sound") + '.' : QString());
}

/// Without the noise of binary fractions: 240.6375, not 240.63749999999999.
double tidy(double value) {
    return std::round(value * 1e6) / 1e6;
}

QJsonObject workJson(const Workload& work, const Rates& rates) {
    return {{"backgrounds", work.backgrounds}, {"props", work.props},
            {"animations", work.animations},   {"frames", work.frames},
            {"sounds", work.sounds},           {"production", tidy(productionHours(work, rates))}};
}

} // namespace

QByteArray costPage(const std::vector<Manifest>& manifests, const Rates& rates) {
    const Estimate estimate = estimateOf(manifests, rates);
    return page("cost", "Cost estimate", manifests,
                {{"cost", amountText(estimate.cost)},
                 {"hours", amountText(estimate.hours)},
                 {"currency", escaped(rates.currency)},
                 {"rates", rateInputs(rates)},
                 {"sums", sumRows(estimate)},
                 {"groups", groupRows(estimate, manifests.size() > 1)},
                 {"all", workRow("All groups", estimate.work, rates)},
                 {"rule", countingRule(manifests, estimate.work)}});
}

QByteArray costJson(const Estimate& estimate) {
    QJsonObject rates;
    for (const RateField& field : rateFields())
        rates[QString(field.key).replace('-', '_')] = estimate.rates.*field.value;
    QJsonArray groups;
    for (const GroupWorkload& group : estimate.groups) {
        QJsonObject object = workJson(group.work, estimate.rates);
        object["manifest"] = group.manifest;
        object["group"] = group.group;
        groups << object;
    }
    QJsonObject top = workJson(estimate.work, estimate.rates);
    top["revisions"] = tidy(estimate.revisions);
    top["subtotal"] = tidy(estimate.subtotal);
    top["overhead"] = tidy(estimate.overhead);
    top["hours"] = tidy(estimate.hours);
    top["cost"] = tidy(estimate.cost);
    top["currency"] = estimate.rates.currency;
    top["rates"] = rates;
    top["groups"] = groups;
    return jsonText(top);
}

} // namespace wolf::pages
