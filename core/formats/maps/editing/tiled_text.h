#pragma once

#include "core/formats/maps/editing/text_tree.h"

#include <QByteArray>

#include <optional>
#include <vector>

/// Edits any file of Tiled, in XML or JSON, and keeps every byte that it is not asked to change. All throws Failure.
namespace wolf {

/// The lists in Tiled's files, which XML and JSON spell differently.
enum class TiledList {
    Layers,
    Tilesets,
    Tiles,
    Objects,
    Properties,
    Frames,
    Chunks,
    WangSets,
    WangColours,
    WangTiles,
    Terrains
};

/// An element or a JSON object of a TiledText, which must outlive it. A key is an attribute or a member.
class TiledNode {
public:
    bool isXml() const { return m_node->shape == TextNode::Shape::Element; }
    /// The element's name, or the member "type".
    QString type() const;
    bool operator==(const TiledNode& other) const { return m_node == other.m_node; }

    bool has(const QString& key) const { return find(key) != nullptr; }
    QString text(const QString& key) const;
    double number(const QString& key, double otherwise = 0) const;
    int whole(const QString& key, int otherwise = 0) const;
    bool truth(const QString& key) const;
    /// "1,,2" or [1, -1, 2]. What is no number is -1.
    std::vector<int> numbers(const QString& key) const;

    /// Each leaves the text alone when it says the same already.
    void setText(const QString& key, const QString& text) const;
    void setNumber(const QString& key, double number) const;
    void setTruth(const QString& key, bool truth) const;
    void setNumbers(const QString& key, const std::vector<int>& numbers) const;
    /// `raw` is written as it is, so it has its quotes.
    void setRaw(const QString& key, QString raw) const;
    void unset(const QString& key) const;

    /// A child of which there is only one, such as "tileoffset".
    std::optional<TiledNode> child(const QString& name) const;
    TiledNode ensureChild(const QString& name) const;
    void removeChild(const QString& name) const;
    /// Makes it a copy of another, without the comments before that.
    void assign(const TiledNode& other) const;

    std::vector<TiledNode> list(TiledList list) const;
    /// A new, empty item at the end of a list. Only layers need an element's name.
    TiledNode add(TiledList list, const QString& element = {}) const;
    /// Comments stay. A list that may be left out goes with its last item.
    void remove(TiledList list, const TiledNode& item) const;
    /// Moves an item to this position among the others.
    void move(TiledList list, const TiledNode& item, std::size_t position) const;
    /// Whether it holds nothing but this key.
    bool hasOnly(const QString& key) const;

    /// What stands between an element's tags, after its children.
    const QString& content() const { return m_node->tail; }
    void setContent(QString raw) const;
    /// A key's value as it is written; empty when it is missing or no scalar.
    QString raw(const QString& key) const;
    /// The line end and the indentation before this node; empty in a file of one line.
    const QString& lineStart() const { return m_lineStart; }

private:
    friend class TiledText;
    TiledNode(TextNode& node, QString lineStart, bool asciiOnly);

    TiledNode inner(TextNode& node) const;
    TextNode* find(const QString& key) const;
    TextNode& ensure(const QString& key) const;
    TextNode& insert(std::list<TextNode>::iterator before, TextNode node) const;
    void erase(const TextNode& child) const;
    std::optional<TiledNode> holderOf(TiledList list) const;

    TextNode* m_node;
    QString m_lineStart;
    bool m_asciiOnly;
};

class TiledText {
public:
    explicit TiledText(const QByteArray& bytes);

    TiledNode root();
    /// In the encoding that it had.
    QByteArray bytes() const;

private:
    QByteArray m_original;
    TextTree m_tree;
    QString m_lineEnd;
};

/// A layer that is no group, with the map or the group that holds it.
struct TiledLayer {
    TiledNode node;
    TiledNode holder;
    bool isLocked = false; ///< itself or by a group
};

/// In the order of MapLevel::layers.
std::vector<TiledLayer> tiledLayersOf(const TiledNode& map);

} // namespace wolf
