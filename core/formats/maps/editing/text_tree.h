#pragma once

#include <QString>

#include <list>

namespace wolf {

/// A part of an XML or JSON text with all its spaces and comments, so that a tree gives back exactly the text that it
/// was parsed from. An edit changes some nodes and writes the tree.
struct TextNode {
    enum class Shape { Scalar, Object, Array, Element };

    Shape shape = Shape::Scalar;
    QString name;    ///< of an element, an attribute or a member
    QString lead;    ///< the spaces, comments and text before it
    QString head;    ///< `name=` or `"name": `, as it is written
    QString raw;     ///< a scalar, with its quotes. A JSON array of numbers counts as one.
    QString trail;   ///< the spaces before the comma that follows it, or before the end of its start tag
    QString tail;    ///< what stands between its last child and its end
    QString closing; ///< the end tag; empty for an element that closes itself
    std::list<TextNode> attributes;
    std::list<TextNode> children;
};

struct TextTree {
    TextNode root;
    QString rest; ///< after the root

    bool isXml() const { return root.shape == TextNode::Shape::Element; }
};

/// It checks only the structure. The cells in Tiled's <data> and <chunk> stay text, in `tail`. Throws Failure.
TextTree parseTextTree(const QString& text);

QString textOfTree(const TextTree& tree);

/// A scalar without its quotes and escapes.
QString plainText(const TextNode& scalar, bool isXml);

} // namespace wolf
