<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.sidemind.Sidemind</id>
  <name>Sidemind</name>
  <summary>Break a code while you wait</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Sidemind is a small code-breaking game that floats over your work while a build, a download or
      a render finishes. It brings back two Amiga games, WBMind by Sophocles Metsis and MasterBrain
      by Dana McPhee.
    </p>
  </description>
  <launchable type="desktop-id">sidemind.desktop</launchable>
  <provides>
    <binary>sidemind</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
