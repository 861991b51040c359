#include "app/features/scenes/scene_session.h"

#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/changes/scenes/scene_edits.h"
#include "core/project/engine_toml.h"

#include <algorithm>

namespace wolf {
namespace {

/// A variant that is looked at has a symbol of its own, so it leaves the sprite's other items alone.
std::optional<EffectColours> effectOverScene(const ShownEffect& shown, const Figure& figure) {
    if (!figure.art)
        return std::nullopt;
    return shown.overrideOf(figure.id, *figure.art, figure.variant());
}

} // namespace

SceneSession::SceneSession(Shell& shell) : m_shell(shell), m_clock(shell.workspace().document()) {
    m_restaging.setSingleShot(true);
    connect(&m_restaging, &QTimer::timeout, this, &SceneSession::restage);
    connect(&m_clock, &TickClock::passed, this, [this](std::int64_t ticks) { setTick(m_tick + ticks); });
    const auto restageSoon = [this] {
        if (m_scene)
            m_restaging.start();
    };
    const Document* document = &workspace().document();
    connect(&workspace().view(), &ViewState::shownSceneChanged, this, [this] {
        m_selected = -1;
        m_tick = 0;
        takeScene();
    });
    for (const auto signal : {&Document::structureChanged, &Document::opened})
        connect(document, signal, this, [this] { m_art.reset(); });
    connect(document, &Document::projectChanging, this, [this] { m_lastEdited.clear(); });
    connect(document, &Document::structureChanged, this, &SceneSession::readFile);
    connect(document, &Document::projectChanged, this, restageSoon);
    connect(document, &Document::opened, this, [this] {
        readFile();
        show(m_file.scenes.empty() ? QString() : m_file.scenes.front().scene.name);
    });
    connect(document, &Document::revisited, this, [this](const Subject& subject) {
        if (m_lastEdited.isEmpty() || !subject.name.isEmpty())
            return;
        m_shell.showView("scene");
        show(m_lastEdited);
    });
    connect(&workspace().builds(), &Builds::assetsBuilt, this, &SceneSession::restageIfUsed);
    connect(&workspace().builds(), &Builds::buildFinished, this, restageSoon);
    connect(&workspace().view().effect(), &ShownEffect::coloursChanged, this, restageSoon);
    connect(&workspace().view().effect(), &ShownEffect::changed, this, [this] { setTick(0); });
    // An asset with a page of its own in this workspace empties the name while it is current.
    connect(&workspace().view(), &ViewState::currentAssetChanged, this, [this] {
        if (shownName().isEmpty() && !m_file.scenes.empty())
            show(m_file.scenes.front().scene.name);
    });
    connect(&workspace().view(), &ViewState::shownMapChanged, this, &SceneSession::takeScene);
    connect(&shell, &Shell::viewChanged, this, &SceneSession::takeScene);
}

Workspace& SceneSession::workspace() const {
    return m_shell.workspace();
}

const SceneArt& SceneSession::art() const {
    const auto converter = [this](const Asset& asset) {
        if (!m_used.contains(asset.id)) {
            const BuiltAsset* built = workspace().builds().built(asset.id);
            m_used.insert(asset.id, {.converted = workspace().builds().recoloured(asset),
                                     .product = built ? built->product : nullptr});
        }
        return m_used.value(asset.id);
    };
    const auto effects = [this](const QString& name, const Figure& figure) {
        return workspace().view().effect().named(name, figure.id, *figure.art, figure.variant());
    };
    return m_art ? *m_art : m_art.emplace(workspace().project(), converter, effects);
}

void SceneSession::readFile() {
    const ProjectSnapshot& snapshot = workspace().project().snapshot;
    const auto entry = snapshot.files.find(engineTomlPath(snapshot));
    const QByteArray bytes = entry == snapshot.files.end() ? QByteArray() : entry->second.bytes.value_or(QByteArray());
    if (std::exchange(m_bytes, bytes) == bytes)
        return;
    const SceneFile before = std::exchange(m_file, readScenes(snapshot));
    for (const WrittenScene& written : m_file.scenes) {
        if (const WrittenScene* was = before.find(written.scene.name); !was || was->scene != written.scene)
            m_lastEdited = written.scene.name;
    }
    // A renamed scene stays in view. So does the name of one that a half-typed file lacks.
    if (!m_file.find(shownName()) && !m_file.scenes.empty() && (!shownName().isEmpty() || before.scenes.empty()))
        show(m_file.find(m_lastEdited) ? m_lastEdited : m_file.scenes.front().scene.name);
    takeScene();
}

void SceneSession::show(const QString& name) {
    workspace().view().showScene(name);
}

const QString& SceneSession::shownName() const {
    return workspace().view().shownScene();
}

void SceneSession::takeScene() {
    const WrittenScene* written = m_shell.currentView() == "scene" && workspace().view().shownMap().isEmpty()
                                      ? m_file.find(shownName())
                                      : nullptr;
    m_scene = written ? std::optional(written->scene) : std::nullopt;
    m_selected = std::min(m_selected, m_scene ? static_cast<int>(m_scene->items.size()) - 1 : -1);
    emit itemsReplaced();
    restage();
}

void SceneSession::restageIfUsed(const QStringList& ids) {
    if (std::ranges::any_of(ids, [this](const QString& id) { return m_used.contains(id); }))
        m_restaging.start();
}

void SceneSession::restage() {
    m_restaging.stop();
    m_used.clear();
    m_stage = m_scene ? stageScene(*m_scene, art(), m_file.engineClips) : Stage();
    const auto isWaiting = [](const Actor& actor) { return !actor.figure.isExported() && !actor.figure.id.isEmpty(); };
    const bool isBuilt = workspace().builds().isIdle() || std::ranges::none_of(m_stage.actors, isWaiting);
    m_faults = m_scene && isBuilt ? faultsOf(*m_scene, m_stage, art()) : std::vector<SceneFault>();
    for (Actor& actor : m_stage.actors) {
        if (auto shown = effectOverScene(workspace().view().effect(), actor.figure))
            actor.effect = std::move(shown);
    }
    if (!m_playing || m_stage.playLength().ticks() == 1) {
        m_clock.stop();
    } else if (!m_clock.isRunning()) {
        m_clock.start();
    }
    emit changed();
}

std::int64_t SceneSession::tick() const {
    const PlayLength length = m_stage.playLength();
    return length.ends() ? m_tick % length.ticks() : m_tick;
}

void SceneSession::setTick(std::int64_t tick) {
    m_tick = tick;
    emit ticked();
}

void SceneSession::setPlaying(bool playing) {
    m_playing = playing;
    restage();
}

const Actor* SceneSession::selectedActor() const {
    return m_selected >= 0 && m_selected < std::ssize(m_stage.actors) ? &m_stage.actors[m_selected] : nullptr;
}

void SceneSession::select(int item) {
    if (std::exchange(m_selected, item) == item)
        return;
    emit changed();
}

int SceneSession::tile() const {
    return hasTilesSelected() ? selectedActor()->item.tile : 0;
}

void SceneSession::chooseTile(int tile) {
    if (hasTilesSelected())
        change("Change tile", [tile](SceneItem& item) { item.tile = tile; });
}

void SceneSession::tryOutCamera(Point camera) {
    if (m_scene && std::exchange(m_scene->camera, camera) != camera)
        restage();
}

void SceneSession::tryOut(const SceneItem& item) {
    if (selectedActor() && std::exchange(m_scene->items[m_selected], item) != item)
        restage();
}

void SceneSession::keepTryOut(const QString& label) {
    if (m_scene)
        edit(label, [scene = *m_scene](const Project& project) { return changeScene(project, scene); });
}

void SceneSession::dropTryOut() {
    takeScene();
}

bool SceneSession::edit(const QString& label, const std::function<Edit(const Project&)>& change) {
    const bool done = workspace().document().edit(label, meansScenes(), change);
    takeScene();
    return done;
}

void SceneSession::change(const QString& label, const std::function<void(SceneItem&)>& change) {
    if (!selectedActor())
        return;
    change(m_scene->items[m_selected]);
    keepTryOut(label);
}

void SceneSession::add(std::vector<SceneItem> items, Point pixel) {
    if (!m_scene || items.empty())
        return;
    bool areBackgrounds = true;
    for (SceneItem& item : items) {
        const Figure figure = art().figureOf(item.sprite);
        if (figure.font() && !item.text)
            item.text = StyledText{"Text"};
        const Actor actor{item, figure, m_stage.renderer};
        const Asset* asset = workspace().project().find(actor.figure.id);
        areBackgrounds = areBackgrounds && asset && asset->kind().fillsScreen;
        if (!actor.hasBounds())
            continue;
        item = droppedItem(actor, m_stage.device.screen, pixel, m_snap);
        pixel.x += actor.bounds().width;
    }
    const int position = areBackgrounds ? 0 : static_cast<int>(m_scene->items.size());
    if (edit("Add to scene",
             [&](const Project& project) { return insertItems(project, shownName(), position, items); }))
        select(position + static_cast<int>(items.size()) - 1);
}

void SceneSession::duplicate() {
    constexpr int aside = 8;
    SceneItem copy = selectedActor()->item;
    copy.at.x += copy.at.x < m_stage.device.screen.width / 2 ? aside : -aside;
    const int position = m_selected + 1;
    if (edit("Duplicate item",
             [&](const Project& project) { return insertItems(project, shownName(), position, {copy}); }))
        select(position);
}

void SceneSession::remove() {
    if (edit("Remove item", [this](const Project& project) { return removeItem(project, shownName(), m_selected); }))
        select(-1);
}

void SceneSession::reorder(int to) {
    if (edit("Reorder item", [&](const Project& project) { return reorderItem(project, shownName(), m_selected, to); }))
        select(to);
}

} // namespace wolf
