<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-verbena-project">
    <comment>Verbena project</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.verbena.Verbena"/>
    <glob pattern="project.db"/>
    <magic priority="60">
      <match type="string" offset="68" value="VRBN"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-verbena-batch">
    <comment>Batch of texts for Verbena</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.verbena.Verbena"/>
    <glob pattern="*.verbena-batch"/>
  </mime-type>
  <mime-type type="application/x-webnlg+xml">
    <comment>WebNLG corpus</comment>
    <sub-class-of type="application/xml"/>
    <root-XML namespaceURI="" localName="benchmark"/>
    <magic priority="60">
      <match type="string" offset="0:128" value="&lt;benchmark&gt;">
        <match type="string" offset="0:192" value="&lt;entries&gt;"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
