<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.wolfasset.WolfAsset</id>
  <name>WolfAsset</name>
  <summary>Edit palettes and sprites for WolfEngine games</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      WolfAsset shows the art of a WolfEngine game exactly as the device draws it, in RGB565. Assign and edit
      palettes, fix pixels, play animations, and export the same C++ that the game's build makes.
    </p>
  </description>
  <launchable type="desktop-id">app.wolfasset.WolfAsset.desktop</launchable>
  <provides>
    <binary>wolfasset</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
