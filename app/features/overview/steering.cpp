#include "app/features/overview/steering.h"

#include "app/features/overview/card_pictures.h"
#include "app/shell/progress.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/widgets/images.h"
#include "app/widgets/palette_views.h"
#include "app/widgets/pixel_view.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/changes/assets/asset_edits.h"
#include "core/convert/matcher.h"
#include "core/model/hex_text.h"
#include "core/review/causes.h"
#include "core/review/shades.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPushButton>

#include <algorithm>

namespace wolf {
namespace {

constexpr std::size_t mostListedColours = 64;
constexpr QSize steeringCell(30, 30);

/// None when the asset can have no `map`.
const Palette* steerablePalette(const Project& project, const Asset& asset) {
    return asset.hasFile() && asset.isForTheGame() && !asset.settings().keepIndices ? project.paletteOf(asset)
                                                                                    : nullptr;
}

class SteeringForm : public FormDialog {
public:
    SteeringForm(Shell& shell, LoadedSprite sprite, Palette palette)
        : FormDialog(&shell, "Steer the Colours of " + sprite.asset.symbol), m_sprite(std::move(sprite)),
          m_palette(std::move(palette)), m_frame(shell.workspace().view().currentFrame()),
          m_converting(shell.workspace().document()) {
        m_source->setObjectName("steer.source");
        m_source->setAccessibleName("Source picture");
        m_source->setImage(imageOf(sourcePicture()));
        m_source->setToolCursor(Qt::CrossCursor);
        m_source->installEventFilter(this);
        m_result->setObjectName("steer.result");
        m_result->setAccessibleName("In-game picture");
        m_result->setViewport(m_source->viewport());
        auto* pictures = new QHBoxLayout;
        for (PixelView* view : {m_source, m_result}) {
            view->setMinimumHeight(200);
            view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
            pictures->addWidget(view);
        }
        listColours();
        std::vector<SwatchCell> cells = slotCells(m_palette);
        for (int slot = 1; slot < slotCount; ++slot)
            cells[slot].label = QString::number(slot);
        m_slots->setCells(std::move(cells));
        rows().addRow(pictures);
        rows().addRow(m_figure);
        rows().addRow("Source colour:", m_colourView->scrolled(3));
        rows().addRow("Goes to slot:", m_slots);
        rows().addRow(QString(), makeButtons());

        connect(m_colourView, &SwatchView::chosen, this, &SteeringForm::showMap);
        connect(m_slots, &SwatchView::chosen, this, [this] {
            const int slot = m_slots->selection().value(0);
            if (const auto colour = chosenColour(); colour && slot > 0 && m_palette.entries[slot])
                editedMap()[*colour] = slot;
            convert();
        });
        connect(this, &QDialog::finished, &m_converting, &Job::cancel);
        convert();
    }

    const std::map<Rgb, int>& map() const { return m_sprite.asset.settings().map; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched != m_source || event->type() != QEvent::MouseButtonPress)
            return FormDialog::eventFilter(watched, event);
        const auto* press = static_cast<QMouseEvent*>(event);
        const Point pixel = m_source->pixelAt(press->position());
        if (press->button() == Qt::LeftButton && sourcePicture().size.contains(pixel) &&
            sourcePicture().at(pixel).a > 0) {
            const int place = placeOf(sourcePicture().at(pixel).rgb());
            showMap(); // The colour may be new to the list.
            m_colourView->setSelection({place});
            showMap();
        }
        return false;
    }

private:
    std::map<Rgb, int>& editedMap() { return m_sprite.asset.table.settings.map; }
    const Picture& sourcePicture() const { return m_sprite.artwork->frames[m_frame].picture; }

    std::optional<Rgb> chosenColour() const {
        const QList<int>& chosen = m_colourView->selection();
        return chosen.isEmpty() ? std::nullopt : std::optional(m_colours[chosen.front()]);
    }

    /// A colour that is not listed yet is added.
    int placeOf(Rgb colour) {
        const auto place = std::ranges::find(m_colours, colour) - m_colours.begin();
        if (place == std::ssize(m_colours))
            m_colours.push_back(colour);
        return static_cast<int>(place);
    }

    /// The commonest, with those that share a slot side by side.
    void listColours() {
        std::vector<WeightedColour> colours = coloursOf(m_sprite);
        std::ranges::stable_sort(colours, std::greater(), &WeightedColour::weight);
        colours.resize(std::min(colours.size(), mostListedColours));
        const Matcher matcher(m_palette, m_sprite.asset.settings().distance);
        std::ranges::stable_sort(colours, {},
                                 [&](const WeightedColour& entry) { return matcher.nearest(entry.colour); });
        for (const WeightedColour& entry : colours)
            placeOf(entry.colour);
        for (const auto& entry : map())
            placeOf(entry.first);
        showMap();
    }

    QLayout* makeButtons() {
        auto* row = new QHBoxLayout;
        const auto add = [&](const QString& id, const QString& text, const std::function<void()>& change) {
            auto* button = new QPushButton(text);
            button->setObjectName(id);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, change] {
                change();
                convert();
            });
            row->addWidget(button);
        };
        add("steer.apart", "&Keep Shades Apart", [this] { editedMap() = mapKeepingShadesApart(m_sprite, m_palette); });
        add("steer.release", "Use the &Nearest Slot", [this] {
            if (const auto colour = chosenColour())
                editedMap().erase(*colour);
        });
        add("steer.clear", "&Reset All", [this] { editedMap().clear(); });
        row->addStretch();
        return row;
    }

    void showMap() {
        const Matcher matcher(m_palette, m_sprite.asset.settings().distance, map());
        std::vector<SwatchCell> cells;
        cells.reserve(m_colours.size());
        for (const Rgb colour : m_colours) {
            const QString slot = QString::number(matcher.slotFor(colour));
            cells.push_back({opaque(colour),
                             hexText(colour).toUpper() + " goes to slot " + slot,
                             {},
                             slot,
                             matcher.isMapped(colour) ? SwatchCell::Mark::Dot : SwatchCell::Mark::None});
        }
        m_colourView->setCells(std::move(cells));
        const auto chosen = chosenColour();
        m_slots->setSelection({chosen ? matcher.slotFor(*chosen) : -1});
    }

    void convert() {
        showMap();
        m_converting.start([this, sprite = m_sprite](const Job::Run& run) {
            run.deliver([this, trial = trialOf(sprite, &m_palette)] {
                if (!trial.converted)
                    return m_figure->setText(sentence(trial.refusal));
                m_result->setImage(imageOf(untrimmedPicture(*trial.converted, m_frame, sourcePicture().size)));
                const std::vector<QString> causes = causesOf(trial.damage);
                m_figure->setText("Damage " + damageText(trial.damage.figure) +
                                  (causes.empty() ? QString() : ": " + causes.front()));
            });
        });
    }

    LoadedSprite m_sprite;
    const Palette m_palette;
    const int m_frame;
    std::vector<Rgb> m_colours;
    PixelView* m_source = new PixelView;
    PixelView* m_result = new PixelView;
    QLabel* m_figure = plainLabel("steer.figure");
    SwatchView* m_colourView =
        new SwatchView("steer.colours", "The source's colours", SwatchView::Choice::One, 16, steeringCell);
    SwatchView* m_slots =
        new SwatchView("steer.slots", "The palette's slots", SwatchView::Choice::One, 16, steeringCell);
    Job m_converting;
};

void steerColours(Shell& shell) {
    Workspace& workspace = shell.workspace();
    const Asset asset = *workspace.view().currentAsset();
    SteeringForm form(shell, {asset, workspace.view().currentBuilt().artwork}, *workspace.project().paletteOf(asset));
    if (!form.ask([] {
            return Verdict{.note = "Click a colour in the source, then a slot. Each colour shows its slot, and a dot "
                                   "if you chose it."};
        }))
        return;
    workspace.document().edit("Steer colours", meansAssets({asset.id}, Aspect::Colours), [&](const Project& project) {
        return changeSettings(project, {asset.id}, [&](AssetSettings& settings) { settings.map = form.map(); });
    });
}

void keepShadesApart(Shell& shell) {
    const QStringList ids = shell.workspace().view().selection();
    int changed = 0;
    const auto change = [&](const Project& project, const Progress& progress) {
        FileChanges changes;
        Project grown = project;
        changed = 0;
        const std::vector<LoadedSprite> sprites = loadSelectedSprites(project, {ids.begin(), ids.end()}, progress);
        for (std::size_t at = 0; at < sprites.size(); ++at) {
            progress(at, sprites.size());
            const Asset& asset = sprites[at].asset;
            const Palette* palette = steerablePalette(project, asset);
            const auto map = palette ? mapKeepingShadesApart(sprites[at], *palette) : asset.settings().map;
            if (map == asset.settings().map)
                continue;
            changes = changeSettings(grown, {asset.id}, [&](AssetSettings& settings) { settings.map = map; });
            grown = resolveProject(withChanges(grown.snapshot, changes));
            ++changed;
        }
        return changes;
    };
    if (editWithProgress(shell, "Keep shades apart", meansAssets(ids, Aspect::Colours), change))
        shell.showStatus(changed > 0 ? "Steered the shades of " + counted(changed, "sprite") + '.'
                                     : "No shades can be parted.");
}

} // namespace

QAction* addSteeringCommands(Shell& shell) {
    const auto steerable = [&workspace = shell.workspace()] {
        const Asset* asset = workspace.view().currentAsset();
        return asset && steerablePalette(workspace.project(), *asset) && workspace.view().currentBuilt().artwork;
    };
    shell.menu(Menu::Sprite)->addSeparator();
    QAction* steer =
        shell.addCommand(Menu::Sprite, {"sprite.steer", "S&teer Colours…", {}, {}, Needs::Asset, steerable},
                         [&shell] { steerColours(shell); });
    steer->setIconText("Steer Colours…");
    steer->setToolTip("Send a colour of the art to a slot of your choice. It needs a named palette.");
    shell.addCommand(Menu::Sprite, {"sprite.shadesApart", "Keep S&hades Apart", {}, {}, Needs::Asset, steerable},
                     [&shell] { keepShadesApart(shell); });
    return steer;
}

} // namespace wolf
