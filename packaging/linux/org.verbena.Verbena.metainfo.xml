<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.verbena.Verbena</id>
  <name>Verbena</name>
  <summary>Workbench for turning RDF triples into text</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Verbena is a workbench for multilingual RDF-to-text generation on the WebNLG corpus. It is made for linguists,
      annotators and teachers, and has a command line for scripts.
    </p>
    <ul>
      <li>Browse and edit triples, texts and prompts</li>
      <li>Train T5 models in the background, on this computer, a server or a cluster</li>
      <li>Compare systems by five metrics, and by the facts that they leave out</li>
      <li>Correct machine translations and rate outputs, alone or as a team</li>
      <li>Hand a project and a model to a class on a USB stick</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.verbena.Verbena.desktop</launchable>
  <provides>
    <binary>verbena</binary>
    <binary>verbena-cli</binary>
    <mediatype>application/x-verbena-project</mediatype>
    <mediatype>application/x-verbena-batch</mediatype>
    <mediatype>application/x-webnlg+xml</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
