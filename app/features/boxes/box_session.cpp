#include "app/features/boxes/box_session.h"

#include "app/shell/shell.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/changes/animation/box_edits.h"
#include "core/changes/drawing/drawing_intent.h"
#include "core/changes/layers/layered_file.h"
#include "core/changes/toml_file_edit.h"

#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace wolf {
namespace {

QColor colourOfBox(std::size_t place) {
    constexpr QRgb colours[] = {0x00d0ff, 0xff5fa8, 0xffb000, 0x6fe05a, 0xb990ff, 0xff7a50};
    return colours[place % std::size(colours)];
}

QString hintOfKind(BoxSetting::Kind kind, bool isDrawn) {
    switch (kind) {
    case BoxSetting::Kind::Fixed:
        return "One rectangle for all frames, as for a body.";
    case BoxSetting::Kind::ByFrame:
        return isDrawn ? "It is in this frame only, until you draw it in others, as for a sword."
                       : "Drag on the sprite in each frame that has it, as for a sword.";
    case BoxSetting::Kind::Auto:
        return "It holds the visible pixels of all frames, and follows the art.";
    case BoxSetting::Kind::Slice:
        break;
    }
    return "It follows the slice of this name, with its keys.";
}

} // namespace

QStringList BoxSession::kindNames() const {
    const QStringList names{"Fixed", "By frame", "Around the pixels"};
    const Asset* asset = workspace().view().currentAsset();
    const bool hasSlices = (m_artwork && !m_artwork->slices.empty()) || (asset && isLayered(*asset));
    return hasSlices ? names + QStringList{"The file's slice"} : names;
}

BoxSession::BoxSession(Shell& shell) : m_shell(shell) {
    const ViewState* view = &shell.workspace().view();
    connect(view, &ViewState::currentAssetChanged, this, [this] { m_selected.clear(); });
    connect(view, &ViewState::currentBuiltChanged, this, &BoxSession::reload);
    connect(view, &ViewState::currentFrameChanged, this, [this] {
        if (m_artwork)
            emit changed();
    });
    connect(&shell.workspace().document(), &Document::structureChanged, this, &BoxSession::reload);
}

Workspace& BoxSession::workspace() const {
    return m_shell.workspace();
}

void BoxSession::setActive(bool active) {
    m_active = active;
    reload();
}

void BoxSession::reload() {
    const ViewState& view = workspace().view();
    const Asset* asset = m_active ? view.currentAsset() : nullptr;
    if (!asset && !m_artwork)
        return;
    m_artwork = asset && asset->isForTheGame() ? view.currentBuilt().artwork : nullptr;
    m_boxes.clear();
    if (m_artwork) {
        for (const BoxSetting& box : asset->settings().boxes)
            m_boxes.push_back({box, colourOfBox(m_boxes.size()), areasOfBox(*m_artwork, box)});
    }
    emit changed();
}

int BoxSession::frame() const {
    return workspace().view().frameAmong(m_artwork ? m_artwork->frames.size() : 0);
}

const ShownBox* BoxSession::selected() const {
    const auto found = std::ranges::find(m_boxes, m_selected, [](const ShownBox& box) { return box.setting.name; });
    return found == m_boxes.end() ? nullptr : &*found;
}

Rect BoxSession::area() const {
    return selected() ? selected()->areas[frame()] : Rect{};
}

Rect BoxSession::earlierArea() const {
    const ShownBox* box = selected();
    for (int earlier = frame() - 1; box && earlier >= 0; --earlier) {
        if (box->areas[earlier] != Rect{})
            return box->areas[earlier];
    }
    return {};
}

void BoxSession::select(const QString& name) {
    if (std::exchange(m_selected, name) != name)
        emit changed();
}

// Another program may remove the asset while a form is open.
FileChanges BoxSession::tried(const QString& id, const Change& change) const {
    const Asset* asset = workspace().project().find(id);
    if (!asset)
        refuseEdit({}, "the sprite is gone");
    return change(workspace().project(), *asset);
}

bool BoxSession::edit(const QString& label, const QString& id, const Change& change) {
    const Asset* asset = workspace().project().find(id);
    const bool done =
        workspace().document().edit(label, asset ? intentOfFileEdit(*asset, {}, Aspect::Boxes) : meansNothing(),
                                    [&](const Project&) { return tried(id, change); });
    reload();
    return done;
}

void BoxSession::put(const QString& label, const std::vector<BoxSetting>& boxes) {
    edit(label, workspace().view().currentId(),
         [&](const Project& project, const Asset& asset) { return putBoxes(project, asset, boxes); });
}

void BoxSession::add(std::optional<Rect> drawn) {
    const QString id = workspace().view().currentId();
    const std::shared_ptr<const Artwork> artwork = m_artwork;
    const int shown = frame();
    FormDialog form(&m_shell, "New Box", "Create");
    QLineEdit* name = form.addText("box.name", "&Name:", freeBoxName(workspace().view().currentAsset()->settings()));
    name->selectAll();
    QComboBox* kind = form.addField("box.kind", "&Kind:", new QComboBox);
    kind->addItems(kindNames().mid(0, drawn ? 2 : 3));
    BoxSetting box;
    const Change change = [&](const Project& project, const Asset& asset) { return addBox(project, asset, box); };
    const auto check = [&] {
        const BoxSetting start{name->text().trimmed(), drawn ? BoxSetting::Kind::Fixed : BoxSetting::Kind::Auto,
                               drawn.value_or(Rect{})};
        box = withBoxKind(*artwork, start, shown, boxKinds[kind->currentIndex()]);
        if (box.kind == BoxSetting::Kind::ByFrame && !drawn)
            box.byFrame.clear();
        tried(id, change);
        return Verdict{.note = hintOfKind(box.kind, drawn.has_value())};
    };
    if (form.ask(check) && edit("New box", id, change))
        select(box.name);
}

bool BoxSession::hasSlicesToAdd() const {
    const Asset* asset = workspace().view().currentAsset();
    return m_artwork && asset && !boxesForSlices(*m_artwork, asset->settings()).empty();
}

void BoxSession::addSlices() {
    const std::vector<BoxSetting> boxes = boxesForSlices(*m_artwork, workspace().view().currentAsset()->settings());
    put("Boxes from slices", boxes);
    select(boxes.front().name);
}

void BoxSession::rename() {
    const QString id = workspace().view().currentId();
    const QString old = m_selected;
    FormDialog form(&m_shell, "Rename Box", "Rename");
    QLineEdit* name = form.addText("box.name", "&Name:", old);
    name->selectAll();
    const Change change = [&](const Project& project, const Asset& asset) {
        return renameBox(project, asset, old, name->text().trimmed());
    };
    const auto check = [&] {
        tried(id, change);
        return Verdict();
    };
    if (form.ask(check) && edit("Rename box", id, change))
        select(name->text().trimmed());
}

void BoxSession::remove() {
    edit("Delete box", workspace().view().currentId(),
         [this](const Project& project, const Asset& asset) { return deleteBox(project, asset, m_selected); });
}

void BoxSession::setArea(Rect wanted) {
    if (!selected() || wanted == area())
        return;
    const BoxSetting::Kind kind = selected()->setting.kind;
    const BoxSetting box = selected()->setting;
    edit(wanted == Rect{} ? "Take box from frame" : "Place box", workspace().view().currentId(),
         [&](const Project& project, const Asset& asset) {
             return placeBox(project, asset, *m_artwork, box, frame(), wanted);
         });
    if ((kind == BoxSetting::Kind::Auto || kind == BoxSetting::Kind::Slice) && selected() &&
        selected()->setting.kind != kind)
        m_shell.showStatus('"' + m_selected + "\" no longer follows the " +
                           (kind == BoxSetting::Kind::Auto ? "pixels." : "slice."));
}

void BoxSession::setKind(BoxSetting::Kind kind) {
    if (!selected())
        return;
    const BoxSetting box = selected()->setting;
    if (kind != BoxSetting::Kind::Slice)
        return put("Change box", {withBoxKind(*m_artwork, box, frame(), kind)});
    edit("Change box", workspace().view().currentId(),
         [&](const Project& project, const Asset& asset) { return followSlice(project, asset, *m_artwork, box); });
}

} // namespace wolf
