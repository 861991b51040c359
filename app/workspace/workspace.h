#pragma once

#include "app/workspace/builds.h"
#include "app/workspace/document.h"
#include "app/workspace/reviews.h"
#include "app/workspace/view_state.h"

namespace wolf {

/// What the window works on. It lives as long as the window; with no project open it holds an empty one. Assets are
/// known by Asset::id. Pointers and references into it last until the next edit or the next return to the event loop.
class Workspace {
public:
    /// `dataFolder` lies outside all projects, and holds unsaved work in case of a crash.
    explicit Workspace(QString dataFolder)
        : m_document(std::move(dataFolder), [this](const QString& id) {
              return id == m_view.currentId() ? std::optional(m_view.currentFrame()) : std::nullopt;
          }) {}

    /// The project, including its unsaved changes.
    const Project& project() const { return m_document.project(); }

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    Builds& builds() { return m_builds; }
    const Builds& builds() const { return m_builds; }
    const Reviews& reviews() const { return m_reviews; }
    ViewState& view() { return m_view; }
    const ViewState& view() const { return m_view; }

private:
    Document m_document;
    Builds m_builds{m_document};
    Reviews m_reviews{m_document, m_builds};
    ViewState m_view{m_document, m_builds};
};

} // namespace wolf
