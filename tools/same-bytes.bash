# shellcheck shell=bash
# Checks that another system's exporter writes what this machine's does. For tools/windows and tools/arm64.

# The sample project, and from the corpus all kinds of source, each converted in several ways.
make_comparison_project() {
    local project=$1 corpus=${WOLFASSET_CORPUS:-} way
    mkdir -p "$project/tools"
    cp -r Images "$project/"
    cp -r tools/palettes "$project/tools/"
    cp Images/scenes/moonrise.png "$project/Images/Волк 狼.png"
    # Neither link may give an asset.
    ln -s .. "$project/Images/up"
    ln -s scenes "$project/Images/again"
    cp Images/scenes/moonrise.png "$project/stray.png"
    [[ -n $corpus ]] || return 0
    cp -r --no-preserve=mode "$corpus"/{sprites,pngsuite,aseprite,sheets,gif,packs,maps,fonts} "$project/Images/"
    for way in plain matched resized effects; do
        cp -r --no-preserve=mode "$corpus/manycolour" "$project/Images/$way"
    done
    cat >>"$project/Images/assets.toml" <<'END'

["matched/**"]
palette = "PALETTE_SUNSET"
distance = "oklab"
dither = "floyd-steinberg"

["resized/**"]
resize = "23x23"
alpha = "dither"
dither = "ordered"
trim = true

["effects/**".effects.dusk]
hue = -110
saturation = 35
lightness = -20
tint = "#203080"
amount = 30
steps = 4
END
}

# Arguments: a scratch folder, then the other exporter's command.
require_same_bytes() {
    local scratch=$1 side preset=${WOLFASSET_PRESET:-release}
    configure "$preset"
    cmake --build --preset "$preset" --target wolfasset-export
    # shellcheck disable=SC2034 # Both are read through `exporter`.
    local here=("$PWD/build/$preset/bin/wolfasset-export") there=("${@:2}")
    for side in here there; do
        make_comparison_project "$scratch/$side"
        local -n exporter=$side
        # The corpus has files that must be refused, so the status is recorded, not required.
        (
            cd "$scratch/$side" || exit
            set +e
            "${exporter[@]}" suggest --apply --quiet
            [[ -d Images/plain ]] && "${exporter[@]}" palette build Images/plain --name PALETTE_GROUP --count 3 --assign
            "${exporter[@]}" --no-cache --json
            echo "status $?"
            "${exporter[@]}" report --json
            echo "status $?"
            printf '[engine]\ntarget = "c"\n' >wolfasset.toml
            "${exporter[@]}" --no-cache --json --out c
            echo "status $?"
        ) >"$scratch/$side.log" 2>&1
        mv "$scratch/$side.log" "$scratch/$side/printed.txt"
    done
    diff -r --no-dereference "$scratch/here" "$scratch/there"
    test -s "$scratch/there/src/GeneratedAssets/WE_Assets.hpp"
    test -s "$scratch/there/c/assets.h"
    echo "The same bytes and messages, for $(find "$scratch"/there/{src,c} -type f | wc -l) generated files."
}
