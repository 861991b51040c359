#pragma once

#include "app/widgets/card_list.h"

namespace wolf {

class Workspace;

/// The current sprite beside its variants. A click shows one; with no variants the strip is hidden.
class VariantStrip : public CardList {
public:
    explicit VariantStrip(Workspace& workspace);

private:
    void showVariants();

    Workspace& m_workspace;
    QStringList m_names; ///< by card; empty for the sprite itself
};

} // namespace wolf
